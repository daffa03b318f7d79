"""Where in an ability a word stands. A word's class may have a `check(phrase, standing)` that asks."""

from __future__ import annotations

from dataclasses import dataclass

from simcli.kernel.abilities import AbilityError, Phrase

LIVING, DEAD = "living", "dead"


@dataclass
class Standing:
    card_type: str
    is_passive: bool
    # What `it` is by now: nothing, LIVING or DEAD. `dead` has the other pronouns that are dead.
    it: str
    it_is_ally: bool
    dead: tuple[str, ...]
    has_amount: bool
    is_conditional: bool = False
    is_repeated: bool = False
    # The names of the counters spent so far.
    spent: tuple[str, ...] = ()

    def need_living(self, phrase: Phrase, word: str) -> None:
        noun = phrase.selector().noun
        if noun in self.dead or (noun == "it" and self.it == DEAD):
            raise AbilityError(f"'{noun}' is dead by then, and '{word}' needs a living unit: name one", word)

    def need_champion(self, phrase: Phrase) -> None:
        noun = phrase.selector().noun
        if noun == "servant" or (noun, self.card_type) == ("self", "servant"):
            raise AbilityError("a servant has no such number: name a champion", noun)

    def need_trigger(self, word: str) -> None:
        if self.is_passive:
            raise AbilityError(f"a passive cannot read '{word}', which passives change: use a trigger", word)
