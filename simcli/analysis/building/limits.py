"""The cards that a built deck may not hold, and those that it must."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.decks.notation import Found, count_in, read_line
from simcli.inputs.errors import InputError
from simcli.inputs.names import find_name
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck


@dataclass(frozen=True)
class Limits:
    """`required` has the least copies of each card."""

    banned: frozenset[str] = frozenset()
    required: Counter[str] = field(default_factory=Counter)

    def banned_in(self, deck: Deck) -> list[str]:
        """One name for each copy."""
        return [name for names in deck.zones.values() for name in names if name in self.banned]

    def missing_from(self, deck: Deck) -> list[str]:
        return list((self.required - deck.counts()).elements()) if self.required else []

    def breaches(self, deck: Deck) -> int:
        return len(self.banned_in(deck)) + len(self.missing_from(deck))


def read_limits(scenario: Scenario, ban: Sequence[str], require: Sequence[str]) -> Limits:
    """A required card is written as in a deck list: "Fox", or "2 Fox"."""
    index = CardIndex(scenario.pool)

    def read(option: str, text: str, found: Found | None) -> Found:
        if found is None:
            if (unplayable := find_name(text, scenario.left_out)) is not None:
                raise InputError(scenario.left_out[unplayable])
            raise InputError(f"{option}: {index.unknown(text)}")
        kind = scenario.pool[found.card].type
        if not scenario.is_for_decks(scenario.pool[found.card]):
            raise InputError(f"{option}: '{found.card}' is of the type {kind}, which build puts in no deck.")
        return found

    names = ((text, index.find(text)) for text in ban)
    banned = frozenset(read("--ban", text, Found(name) if name else None).card for text, name in names)
    required: Counter[str] = Counter()
    for text in require:
        found = read("--require", text, read_line(index, text))
        if not count_in(found.count):
            raise InputError(f"--require: found '{text}', and 1 copy or more would do. For none, use --ban.")
        if found.card in banned:
            raise InputError(f"'{found.card}' is under both --ban and --require: take it out of one.")
        required[found.card] += count_in(found.count)
    return Limits(banned, required)
