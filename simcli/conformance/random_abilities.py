"""Writes random lines of a game's ability language."""

from __future__ import annotations

import re
from collections.abc import Sequence
from random import Random

from simcli.kernel.abilities import ARITHMETIC, COMPARISONS
from simcli.kernel.cards import Pool
from simcli.kernel.vocabulary import Part, Vocabulary, Word

# What stands before and after an ability's own colon, which is not that of a cost.
HALVES = re.compile(r"((?:[^:(]|\([^)]*\))*):(.*)")
NUMBERS = (0, 1, 1, 1, 2, 2, 3, 5, 20)


class AbilityWriter:
    """Every line parses, and a game may refuse it. Known good lines are spliced in, so that many pass."""

    def __init__(self, vocabulary: Vocabulary, pool: Pool, chance: Random) -> None:
        self.words = vocabulary
        self.chance = chance
        self.names = list(pool)
        self.tags = sorted({tag for card in pool.values() for tag in card.values("tags")}) or ["Nothing"]
        self.factions = sorted({card.text("faction") for card in pool.values()} - {""}) or ["Nobody"]
        self.known = [word.example for words in vocabulary.by_kind().values() for word in words]
        self.known.extend(ability.text for card in pool.values() for ability in card.abilities)
        self.halves = [found.groups() for text in self.known if (found := HALVES.fullmatch(text))]

    def ability(self) -> str:
        if self.words.keywords and (not self.halves or self._one_in(6)):
            return self._word(self.words.keywords) + self._guard()
        head = self.chance.choice(self.halves)[0]
        if self._one_in(3):
            head = self._word(self.words.triggers) + self._guard()
        has_control = self.words.has_control and self._one_in(2)
        if has_control and self._one_in(3):
            head += self._limit_or_price()
        step = self._controlled if has_control else self._step
        steps = [step() for _ in range(self.chance.choice((1, 1, 1, 2, 3)))]
        return f"{head}: {', '.join(steps)}"

    def _one_in(self, odds: int) -> bool:
        return self.chance.randrange(odds) == 0

    def _guard(self) -> str:
        cost = f" (cost {self.chance.choice(NUMBERS)})" if self._one_in(8) else ""
        return cost + (f" if {self._condition()}" if self._one_in(3) else "")

    def _step(self) -> str:
        if self._one_in(2):
            return self.chance.choice(self.halves)[1].strip()
        until = f" until {self._word(self.words.moments)}" if self.words.moments and self._one_in(5) else ""
        return self._word(self.words.actions) + until

    def _limit_or_price(self) -> str:
        payable = [word for word in self.words.actions if word.can_be_cost]
        if payable and self._one_in(2):
            return f" (cost: {self._word(payable)})"
        return " " + self.chance.choice(("once a turn", "twice a game", "the first time each turn"))

    def _controlled(self) -> str:
        first, second = (f"({self._controlled() if self._one_in(8) else self._step()})" for _ in range(2))
        forms = [
            first,
            f"either {first} or {second}",
            f"may {first}",
            f"may {first}, if you do: {second}",
            f"if {self._condition()}: {first}, otherwise {second}",
            f"{first} if {self._condition()}",
            f"{self._word(self.words.actions)} twice",
            f"{self._word(self.words.actions)} for each {self._word(self.words.quantities)}",
            *(f"{first} at {self._word([delay])}" for delay in self.words.delays),
        ]
        return self.chance.choice(forms)

    def _condition(self) -> str:
        if self._one_in(6):
            joint = self.chance.choice(("and", "or", "and not"))
            return f"({self._condition()}) {joint} ({self._condition()})"
        if self.words.conditions and not self._one_in(3):
            return self._word(self.words.conditions)
        return f"{self._amount()} {self.chance.choice(list(COMPARISONS))} {self._amount()}"

    def _amount(self) -> str:
        if self._one_in(10):
            return f"({self._amount()} {self.chance.choice(ARITHMETIC)} {self._amount()})"
        if self.words.quantities and self._one_in(3):
            return f"({self._word(self.words.quantities)})"
        return str(self.chance.choice(NUMBERS))

    def _selector(self) -> str:
        words, choice = self.words, self.chance.choice
        if words.pronouns and (not words.nouns or self._one_in(3)):
            return self._word(words.pronouns)
        pieces = [
            choice(["", "chosen", "random", "all", *(pick.key for pick in words.picks)]),
            "other" if self._one_in(6) else "",
            choice(["", "allied", "enemy"]),
            self._word(words.adjectives) if words.adjectives and self._one_in(4) else "",
            self._word(words.nouns),
        ]
        if words.has_several and self._one_in(6):
            pieces[0] = choice(["up to 1", "up to 3", "2 chosen", "2 random"])
        for word, values in (("tagged", self.tags), ("of", self.factions), ("named", self.names)):
            if self._one_in(12):
                pieces.append(f'{word} "{choice(values)}"')
        if words.has_called and self._one_in(12):
            pieces.append(f'called "{choice(choice(self.names).split())}"')
        if words.bounded_stats and self._one_in(8):
            bound = self._amount() if words.has_computed_bounds else choice(NUMBERS)
            pieces.append(f"with {choice(words.bounded_stats)} {choice(list(COMPARISONS))} {bound}")
        if words.has_where and self._one_in(10):
            pieces.append(f"where ({self._condition()})")
        return " ".join(filter(None, pieces))

    def _word(self, words: Sequence[Word]) -> str:
        return self._parts(self.chance.choice(words).parts)

    def _parts(self, parts: Sequence[Part]) -> str:
        return " ".join(filter(None, map(self._part, parts)))

    def _part(self, part: Part) -> str:
        choice = self.chance.choice
        match part.kind:
            case "optional":
                return self._parts(part.inner) if self._one_in(2) else ""
            case "number":
                return str(choice(NUMBERS))
            case "amount" | "factor":
                return self._amount()
            case "signed":
                return choice("+-") + self._amount()
            case "selector":
                return self._selector()
            case "ability":
                return f"({choice(self.known)})"
            case "steps":
                return f"({choice(self.halves)[1].strip()})"
            case "card":
                return f'"{choice(self.names)}"'
            case "text":
                return f'"{choice(choice([self.names, self.tags, self.factions]))}"'
        return choice(part.choices)
