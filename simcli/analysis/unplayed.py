"""The cards of a pool that the scenario's decks leave out of every game."""

from __future__ import annotations

from simcli.analysis.result import Finding
from simcli.analysis.wording import counted, listed
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import needed_cards, shared_cards


def never_played(scenario: Scenario) -> list[Finding]:
    """One finding or none. Its `brief` is a sentence for the answer. Types that never play are omitted."""
    spec = scenario.spec
    unused = {zone.name for zone in spec.zones if not zone.plays}
    cards = [name for name, card in scenario.pool.items() if spec.card_type(card.type).zone not in unused]
    held = (name for deck in scenario.decks.values() for name in deck.counts())
    in_play = needed_cards(scenario, [*held, *shared_cards(scenario)])
    names = [name for name in cards if name not in in_play]
    if not names:
        return []
    was, them = ("was", "it") if len(names) == 1 else ("were", "them")
    brief = f"{len(names):,} of the pool's {counted(len(cards), 'card')} {was} never played."
    message = f"No deck holds {listed(names, 4)}, so these games say nothing of {them}."
    return [Finding("info", "never_played", message, ("rate",), len(names) / len(cards), brief=brief)]
