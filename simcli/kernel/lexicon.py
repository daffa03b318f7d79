"""The register of a game's words: every class that declares a `word`, in the modules that the game names."""

from __future__ import annotations

from collections.abc import Sequence
from types import ModuleType
from typing import Any

from simcli.kernel.abilities import Ability, AbilityError
from simcli.kernel.vocabulary import Vocabulary, Word


class Lexicon:
    """A class says which `kind` of word it is by its base. `plain` has the words that need no class."""

    def __init__(self, modules: Sequence[ModuleType], **plain: Sequence[Word]) -> None:
        # By kind of word, and then by key.
        self.classes: dict[str, dict[str, Any]] = {kind: {} for kind in Vocabulary().by_kind()}
        for module in modules:
            for member in vars(module).values():
                if isinstance(member, type) and isinstance(word := vars(member).get("word"), Word):
                    known = self.classes[member.kind].setdefault(word.key, member)  # type: ignore[attr-defined]
                    if known is not member:
                        raise ValueError(f"{known.__name__} and {member.__name__} are both '{word.key}'")
        words = {
            kind: (*plain.get(kind, ()), *(member.word for member in classes.values()))
            for kind, classes in self.classes.items()
        }
        self.vocabulary = Vocabulary(**words)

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
