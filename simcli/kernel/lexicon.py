"""The register of a game's words: every class that declares a `word`, in the modules that the game names."""

from __future__ import annotations

from collections.abc import Sequence
from types import ModuleType
from typing import Any

from simcli.kernel.abilities import CONTROL_WORDS, Ability, AbilityError
from simcli.kernel.vocabulary import KINDS, Vocabulary, Word

MOST_TARGETS = 12


class Lexicon:
    """A class says which `kind` of word it is by its base. `plain` has the words that need no class.

    A game that `has_control` answers all of `Arena`'s questions, and calls `check` on every ability.
    """

    def __init__(
        self,
        modules: Sequence[ModuleType | type],
        has_control: bool = False,
        turn_names: tuple[str, ...] = ("turn",),
        bounded_stats: tuple[str, ...] = (),
        has_where: bool = False,
        has_computed_bounds: bool = False,
        has_called: bool = False,
        has_several: bool = False,
        **plain: Sequence[Word],
    ) -> None:
        # By kind of word, and then by key.
        self.classes: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        for module in modules:
            for member in [module] if isinstance(module, type) else vars(module).values():
                if isinstance(member, type) and isinstance(word := vars(member).get("word"), Word):
                    known = self.classes[member.kind].setdefault(word.key, member)  # type: ignore[attr-defined]
                    if known is not member:
                        raise ValueError(f"{known.__name__} and {member.__name__} are both '{word.key}'")
        words = {
            kind: (*plain.get(kind, ()), *(member.word for member in classes.values()))
            for kind, classes in self.classes.items()
        }
        self.vocabulary = Vocabulary(
            has_control=has_control,
            turn_names=turn_names,
            bounded_stats=bounded_stats,
            has_where=has_where,
            has_computed_bounds=has_computed_bounds,
            has_called=has_called,
            has_several=has_several,
            **words,
        )

    def check(self, card_type: str, ability: Ability) -> None:
        """Refuses what no game can play, however well it parses."""
        self.check_types(card_type, ability)
        controls = [phrase.word for phrase in ability.phrases() if phrase.word in CONTROL_WORDS]
        costs = [step.action for step in ability.steps if step.is_cost]
        if ability.head.word == "passive" and (ability.limit or costs or set(controls) - {"if"}):
            message = "a passive just holds, with no choice, cost, limit, repeat or delay: use a trigger"
            raise AbilityError(message, "passive")
        payable = {word.key: word.pattern for word in self.vocabulary.actions if word.can_be_cost}
        for cost in costs:
            if cost.word not in payable:
                choices = ", ".join(pattern.split()[0] for pattern in payable.values()) or "none in this game"
                shown = cost.word.split()[0]
                raise AbilityError(f"'{shown}' cannot be a cost. What can: {choices}", shown)
        words = [phrase.word for phrase in ability.phrases()]
        if "x" in words and "pay x" not in words[: words.index("x")]:
            raise AbilityError("X has no value yet: write (cost X) after the trigger", "X")
        if "number picked" in words and not any(one.count for one in ability.selectors()):
            raise AbilityError("'number picked' needs several targets before it, as in: up to 3", "picked")
        if any(one.count > MOST_TARGETS for one in ability.selectors()):
            raise AbilityError(f"an action picks at most {MOST_TARGETS} targets: for all, name no number")
        actions = [place for place, word in enumerate(words) if word in self.classes["actions"]]
        for word in ("you do", "you do not"):
            if word in words[: actions[0] if actions else len(words)]:
                raise AbilityError(f"'if {word}' asks about the action before it, and there is none", "you")

    def check_types(self, card_type: str, ability: Ability) -> None:
        """Refuses a word on a type of card that it is not for."""
        words = self.vocabulary
        heads = words.keywords if ability.is_keyword else words.triggers
        inner = (*words.actions, *words.conditions, *words.quantities)
        used = [(ability.head.word, heads), *((phrase.word, inner) for phrase in list(ability.phrases())[1:])]
        used += [(selector.noun, words.pronouns) for selector in ability.selectors()]
        for key, candidates in used:
            for word in candidates:
                if word.types and card_type not in word.types and word.key == key:
                    shown = key.removesuffix(" from").removesuffix(" to")
                    message = f"'{shown}' does not work on this {card_type}, only on: {', '.join(word.types)}"
                    raise AbilityError(message, shown)
