"""What differs between two scenarios of one game, as the paths that a patch would use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import TypeAlias

import pandas as pd

from simcli.analysis.experiments.pairing import plays_alike
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Card
from simcli.runs.seating import player_label

Edit: TypeAlias = tuple[str, object, object]

# A deck that is gone and one that is new are the same deck renamed if they share this much.
LEAST_OVERLAP = 0.5


def renamed_cards(old: Scenario, new: Scenario) -> dict[str, str]:
    """The new name of each card that changed in nothing else."""

    def decks_holding(scenario: Scenario, card: str) -> set[tuple[str, int]]:
        return {(name, count) for name, deck in scenario.decks.items() if (count := deck.counts()[card])}

    def likeness(gone: str, come: str) -> float:
        if not plays_alike(old.pool[gone], new.pool[come]):
            return 0
        return 1 + len(decks_holding(old, gone) & decks_holding(new, come))

    return _matched(list(old.pool), list(new.pool), likeness, least=1)


def matched_decks(old: Scenario, new: Scenario) -> dict[str, str]:
    """Each old deck that is still there, with its name now."""
    cards = renamed_cards(old, new)

    def overlap(gone: str, come: str) -> float:
        before = Counter(cards.get(name, name) for name in old.decks[gone].counts().elements())
        after = new.decks[come].counts()
        return (before & after).total() / max(1, before.total(), after.total())

    kept = {name: name for name in old.decks if name in new.decks}
    kept |= _matched(list(old.decks), list(new.decks), overlap, LEAST_OVERLAP)
    if len(kept) == 1 and len(old.decks) == len(new.decks) == 2:
        # Two decks met, and one was exchanged for quite another. That is the only comparison to be meant.
        kept |= _matched(list(old.decks), list(new.decks), overlap, least=0)
    return {name: kept[name] for name in old.decks if name in kept}


def _matched(
    old: Sequence[str], new: Sequence[str], likeness: Callable[[str, str], float], least: float
) -> dict[str, str]:
    """Joins names that are only old to names that are only new, the likest first."""
    gone, come = sorted(set(old) - set(new)), sorted(set(new) - set(old))
    scores = {names: score for names in product(gone, come) if (score := likeness(*names)) >= least}
    matched: dict[str, str] = {}
    for before, after in sorted(scores, key=lambda names: -scores[names]):
        if before not in matched and after not in matched.values():
            matched[before] = after
    return matched


def edits_table(old: Scenario, new: Scenario) -> pd.DataFrame:
    """A card or deck that is on one side only has null on the other."""
    cards, decks = renamed_cards(old, new), matched_decks(old, new)
    edits: list[Edit] = [
        *((f"rules.{name}", value, new.rules[name]) for name, value in old.rules.items()),
        *_card_edits(old, new, cards),
        *_deck_edits(old, new, cards, decks),
        ("first", old.first, old.first if decks.get(old.first) == new.first else new.first),
    ]
    changed = [edit for edit in edits if edit[1] != edit[2]]
    return pd.DataFrame(changed, columns=["path", "before", "after"], dtype=object)


def _card_edits(old: Scenario, new: Scenario, renamed: dict[str, str]) -> Iterator[Edit]:
    for name, card in old.pool.items():
        if name in renamed:
            yield f"cards.{name}.name", name, renamed[name]
        elif name not in new.pool:
            yield f"cards.{name}", card.type, None
        else:
            yield from _field_edits(card, new.pool[name])
    for name, card in new.pool.items():
        if name not in old.pool and name not in renamed.values():
            yield f"cards.{name}", None, card.type


def _field_edits(old: Card, new: Card) -> Iterator[Edit]:
    def written(value: object) -> object:
        return ", ".join(value) or None if isinstance(value, tuple) else value

    path = f"cards.{old.name}"
    yield f"{path}.type", old.type, new.type
    for name in old.fields | new.fields:
        yield f"{path}.{name}", written(old.fields.get(name)), written(new.fields.get(name))
    if old.abilities != new.abilities:
        before, after = ("; ".join(ability.text for ability in card.abilities) or None for card in (old, new))
        yield f"{path}.abilities", before, after


def _deck_edits(old: Scenario, new: Scenario, cards: dict[str, str], decks: dict[str, str]) -> Iterator[Edit]:
    for name, deck in old.decks.items():
        yield f"decks.{name}", name, decks.get(name)
        if name not in decks:
            continue
        now = new.decks[decks[name]]
        for zone in old.spec.zones:
            before = [cards.get(card, card) for card in deck.zones.get(zone.name, ())]
            after = list(now.zones.get(zone.name, ()))
            for card in dict.fromkeys([*before, *after]):
                yield f"decks.{now.name}.{card}", before.count(card), after.count(card)
            if zone.keeps_order(new.rules) and sorted(before) == sorted(after):
                yield f"decks.{now.name}.{zone.name}", ", ".join(before), ", ".join(after)
        yield f"player.{now.name}", player_label(old.player_of(name)), player_label(new.player_of(now.name))
    for name in new.decks:
        if name not in decks.values():
            yield f"decks.{name}", None, name
