"""The cards of a pool that the scenario's decks leave out of every game."""

from __future__ import annotations

from simcli.analysis.result import Finding
from simcli.analysis.wording import counted, listed
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import cards_in_use


def _playing_cards(scenario: Scenario) -> list[str]:
    """Without the types that these rules never play."""
    spec = scenario.spec
    unused = {zone.name for zone in spec.zones if not zone.plays}
    return [name for name, card in scenario.pool.items() if spec.card_type(card.type).zone not in unused]


def cards_in_no_deck(scenario: Scenario) -> list[str]:
    in_use = cards_in_use(scenario)
    return [name for name in _playing_cards(scenario) if name not in in_use]


def never_played(scenario: Scenario) -> list[Finding]:
    """One finding or none. Its `brief` is a sentence for the answer."""
    cards, names = _playing_cards(scenario), cards_in_no_deck(scenario)
    if not names:
        return []
    was, them = ("was", "it") if len(names) == 1 else ("were", "them")
    brief = f"{len(names):,} of the pool's {counted(len(cards), 'card')} {was} never played."
    message = f"No deck holds {listed(names, 4)}, so these games say nothing of {them}."
    return [Finding("info", "never_played", message, ("rate",), len(names) / len(cards), brief=brief)]
