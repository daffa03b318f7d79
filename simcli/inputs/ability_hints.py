"""What to tell a designer whose ability cannot be read. No hint may lead to another card in silence."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches

from simcli.inputs.ability_grammar import PIECE
from simcli.kernel.abilities import Ability
from simcli.kernel.vocabulary import Part, Vocabulary, Word


def _spellings(parts: Sequence[Part]) -> Iterator[str]:
    for part in parts:
        yield from (piece for choice in part.choices for piece in PIECE.findall(choice.casefold()))
        yield from _spellings(part.inner)


def _owners(spelling: str, vocabulary: Vocabulary) -> list[Word]:
    every = (word for words in vocabulary.by_kind().values() for word in words)
    return [word for word in every if spelling in _spellings(word.parts)]


def usable(spellings: Iterable[str], vocabulary: Vocabulary, card_type: str) -> list[str]:
    """Without those that only other types of card can say."""

    def is_usable(spelling: str) -> bool:
        owners = _owners(spelling, vocabulary)
        return not (card_type and owners) or any(not word.types or card_type in word.types for word in owners)

    return sorted(filter(is_usable, spellings))


def _is_slip(found: str, word: str) -> bool:
    """Short words are alike by chance, and following a guess of "heal" for "deal" gives another card."""
    return SequenceMatcher(None, found, word).ratio() >= (0.65 if found[:1] == word[0] else 0.8)


def words_in(ability: Ability) -> set[str]:
    used = {phrase.word for phrase in ability.phrases()} | {step.until for step in ability.actions()}
    return used | {key for one in ability.selectors() for key in (one.noun, one.pick, *one.adjectives)}


def guess(
    found: str, fitting: list[str], vocabulary: Vocabulary, words_with: Callable[[str], set[str] | None]
) -> str:
    """A near word with which the line works, and its meaning. `words_with` gives the keys of that line."""
    for spelling in get_close_matches(found.casefold(), fitting):
        if _is_slip(found.casefold(), spelling) and (used := words_with(spelling)) is not None:
            # A line that only stops too early has no keys yet, and the word then begins what is unfinished.
            meant = [
                word
                for word in _owners(spelling, vocabulary)
                if word.about and (word.key in used if used else spelling in word.parts[0].choices)
            ]
            return f"Did you mean '{spelling}'? " + "".join(f"It means: {word.about} " for word in meant[:1])
    return ""


def other_way(found: str, vocabulary: Vocabulary) -> str:
    """For card text's usual words that the language says differently."""
    ways = {
        "or": "For a choice write: either A or B. ",
        "instead": "Write: if CONDITION: A, otherwise B. ",
        "unless": "Write: if not CONDITION. ",
    }
    return ways.get(found.casefold(), "") if vocabulary.has_control else ""


def what_fits(terminals: set[str], fitting: list[str]) -> str:
    words = [word for word in fitting if word[0].isalpha()]
    options = [
        *(["a number"] if "NUMBER" in terminals else []),
        *(['a "name in quotes"'] if "TEXT" in terminals else []),
        *words,
        *(f"'{sign}'" for sign in fitting if sign not in words and sign != "."),
        *(["the end of the ability"] if "." in fitting else []),
    ]
    return f"What fits: {', '.join(options)}." if options else "Nothing more fits."
