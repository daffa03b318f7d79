"""What differs between two scenarios of one game, once renamed cards and decks are recognised."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from itertools import product

from simcli.analysis.experiments.pairing import plays_alike
from simcli.analysis.frames import pd
from simcli.analysis.patch_notes import patch_note
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.patches import Edit, differences
from simcli.kernel.cards import Deck
from simcli.runs.seating import player_label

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
    rows = map(astuple, edits_between(old, new))
    cells = [[", ".join(cell) if isinstance(cell, tuple) else cell for cell in row] for row in rows]
    return pd.DataFrame(cells, columns=["path", "before", "after"], dtype=object)


def notes_table(old: Scenario, new: Scenario) -> pd.DataFrame:
    """The same edits as patch notes."""
    rows = [(edit.path, patch_note(old, new, edit)) for edit in edits_between(old, new)]
    return pd.DataFrame(rows, columns=["path", "note"], dtype=object)


def edits_between(old: Scenario, new: Scenario) -> list[Edit]:
    """A rename is one edit, and all other paths use the new names."""
    cards, decks = renamed_cards(old, new), matched_decks(old, new)
    edits = [
        *(Edit(f"cards.{name}.name", name, now) for name, now in cards.items()),
        *(Edit(f"decks.{name}", name, now) for name, now in decks.items()),
        *differences(_renamed(old, cards, decks), new),
        *(
            Edit(f"player.{now}", player_label(old.player_of(name)), player_label(new.player_of(now)))
            for name, now in decks.items()
        ),
        Edit("first", decks.get(old.first, old.first), new.first),
    ]
    return [edit for edit in edits if edit.before != edit.after]


def _renamed(scenario: Scenario, cards: dict[str, str], decks: dict[str, str]) -> Scenario:
    pool = [replace(card, name=cards.get(name, name)) for name, card in scenario.pool.items()]
    lists = [
        Deck(
            decks.get(name, name),
            {zone: tuple(cards.get(card, card) for card in held) for zone, held in deck.zones.items()},
        )
        for name, deck in scenario.decks.items()
    ]
    return replace(
        scenario, pool={card.name: card for card in pool}, decks={deck.name: deck for deck in lists}
    )
