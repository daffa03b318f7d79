"""Lines for a scenario's `values`, where a designer's keywords or factions are not the game's."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from simcli.inputs.ability_text import parse_ability
from simcli.inputs.card_values import Attempt, looks_like_ability
from simcli.inputs.cards.advice import MOST_LINES
from simcli.inputs.cells import texts_in
from simcli.inputs.errors import Fault, nearest, quoted, some
from simcli.inputs.names import fold, labels, squash
from simcli.inputs.rows.documents import yaml_scalar
from simcli.inputs.scenario.draft import Draft
from simcli.kernel.abilities import AbilityError
from simcli.kernel.cards import Deck, Pool
from simcli.kernel.spec import GameSpec

_KEYWORD = re.compile(r"[^\W\d]+(?:[ '’-][^\W\d]+){0,2}(?: \d+)?")
_OPEN_TO_ALL = labels(
    "any, all, every, everyone, both, shared, common, generic, general, universal, basic, neutral, none, "
    "no faction, factionless, unaligned, tutti, neutrale, dowolna, neutralna, qualquer, todos, neutro"
)
_PROBED_DECKS = 20


def ability_faults(spec: GameSpec, attempts: Iterable[Attempt]) -> Iterator[Fault]:
    """One for each ability that cannot be read, but one for all the keywords that the game lacks."""
    holders: dict[str, list[Attempt]] = defaultdict(list)
    spelt: dict[str, str] = {}
    for attempt in (attempt for attempt in attempts if attempt.unread):
        if len(attempt.unread) != len(attempt.card.unread):
            yield from attempt.unread
            continue
        for text, fault in zip(attempt.card.unread, attempt.unread, strict=True):
            own = _own_keywords(spec, attempt, text)
            for word in own:
                holders[spelt.setdefault(fold(word), word)].append(attempt)
            if not own:
                yield fault
    if holders:
        lines = "".join(
            f"\n        {yaml_scalar(word)}: MEANING  # {some([one.card.name[:40] for one in cards], 2)}"
            for word, cards in list(holders.items())[:MOST_LINES]
        )
        known = ", ".join(word.spellings[0].capitalize() for word in spec.vocabulary.keywords) or "none"
        message = (
            f"there is no keyword {some(list(map(quoted, holders)), 3)}. The keywords are: {known}. Add this "
            "to the scenario, or to its 'values:', with a keyword or an ability for each MEANING:"
            f"\n    values:\n      abilities:{lines}"
        )
        yield Fault(message, next(iter(holders.values()))[0].record.place("abilities"), "ability")


def _own_keywords(spec: GameSpec, attempt: Attempt, text: str) -> list[str]:
    """Nothing unless all that is wrong with this ability is words that the card's own cells hold."""
    written = fold(" ".join(texts_in(list(attempt.record.cells.get("abilities", ())))))
    unknown = [part for part in map(str.strip, text.split(",")) if not _parses(spec, part)]
    is_own = all(fold(part) in written and _may_be_keyword(spec, part) for part in unknown)
    return unknown if is_own and spec.card_type(attempt.card.type).has_abilities else []


def _parses(spec: GameSpec, text: str) -> bool:
    try:
        parse_ability(text, spec.vocabulary)
    except AbilityError:
        return False
    return True


def _may_be_keyword(spec: GameSpec, text: str) -> bool:
    """A misspelt keyword, and a trigger or an action without the other, are better told one by one."""
    vocabulary, start = spec.vocabulary, f"{text.lower()} "
    return bool(_KEYWORD.fullmatch(text)) and not (
        looks_like_ability(spec, text)
        or nearest(
            text.rstrip(" 0123456789"), (one for word in vocabulary.keywords for one in word.spellings), 0.8
        )
        or any(start.startswith(f"{word.key} ") for word in vocabulary.triggers)
        or (" " in text and any(start.startswith(f"{word.key} ") for word in vocabulary.actions))
    )


def open_factions(draft: Draft) -> Iterator[str]:
    """Advice for each faction such as "Any" that makes a deck illegal. With no decks, random ones tell."""
    spec, rules = draft.spec, draft.rules

    def faults(deck: Deck, pool: Pool) -> int:
        return sum(not problem.warning for problem in spec.check_deck(deck, pool, rules))

    factions = {fold(word): word for card in draft.pool.values() if (word := card.text("faction"))}
    for key, word in factions.items():
        if squash(word) not in _OPEN_TO_ALL:
            continue
        opened = {
            name: replace(card, fields={**card.fields, "faction": ""})
            if fold(card.text("faction")) == key
            else card
            for name, card in draft.pool.items()
        }
        own = [deck for deck in draft.decks.values() if deck.counts().keys() <= opened.keys()]
        decks = own or (spec.random_deck(opened, rules, Random(seed)) for seed in range(_PROBED_DECKS))
        if any(faults(deck, opened) < faults(deck, draft.pool) for deck in decks):
            yield (
                f"{quoted(word)} is read as a faction like any other. If every deck may hold its cards, "
                f"add 'values: {{faction: {{{yaml_scalar(word)}: \"\"}}}}' to the scenario"
            )
