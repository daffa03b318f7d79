"""The end of a line that says when a change counts: `against champions`, `from spells`, `on artifacts`."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Scope
from simcli.games.champions.model.position import Position
from simcli.games.champions.words import selectors
from simcli.games.champions.words.reading import GameReader
from simcli.kernel.abilities import AbilityError, Phrase, Selector
from simcli.kernel.lexicon import Lexicon

_KINDS: Final = {
    "combat": 0,
    "abilities": terms.CHAMPION | terms.SERVANT | terms.ITEM,
    "magic": terms.MAGIC,
    "spells": terms.SPELL,
    "enchantments": terms.ENCHANTMENT,
    "curses": terms.CURSE,
    "items": terms.ITEM,
    "artifacts": terms.ITEM,
}
MEANS: Final[str] = "{means:" + "|".join(_KINDS) + "} [tagged {tag:text}] [of {faction:text}]"
SCOPE: Final[str] = f" [against|from|by|on|in {MEANS}] [against|from|by|on {{other:selector}}]"

# What a change can be narrowed to. SERVANTS are cards still to be recruited.
MAGIC: Final = ("magic", "spells", "enchantments", "curses")
ITEMS: Final = ("items", "artifacts")
UNITS: Final = ("units",)
SERVANTS: Final = ("servants",)
EFFECTS: Final = ("abilities", *MAGIC, *ITEMS)
ANY_SOURCE: Final = ("combat", *EFFECTS, *UNITS)
_TRAITS: Final = [
    key for key, one in Lexicon([selectors]).classes["adjectives"].items() if issubclass(one, selectors.Trait)
]


def check_scope(phrase: Phrase, what: str, allowed: tuple[str, ...]) -> None:
    means, other = phrase.text("means"), phrase.selector("other", Selector(""))
    named = "servants" if other.noun == "servant" and "servants" in allowed else other.noun and "units"
    for narrowing, word in ((means, means), (named, other.noun)):
        if narrowing and narrowing not in allowed:
            advice = f"only to: {', '.join(allowed)}" if allowed else "so remove that"
            raise AbilityError(f"'{what}' cannot be narrowed to {narrowing}, {advice}", word)
    asks_state = (
        other.adjectives or other.bound if named == "servants" else set(other.adjectives) - set(_TRAITS)
    )
    is_plain = (
        other.pick == "all" and other.side != "allied" and not (other.other or other.where or asks_state)
    )
    if other.noun and not (is_plain and other.noun in ("champion", "servant", "unit")):
        message = f"name a kind of card: a noun with its labels, a bound, or one of {', '.join(_TRAITS)}"
        strays = [one for one in other.adjectives if one not in _TRAITS]
        raise AbilityError(message, strays[0] if strays else "where" if other.where else other.noun)


def read_scope(phrase: Phrase, reader: GameReader, usual: str, allowed: tuple[str, ...]) -> Scope | None:
    """`usual` are the means where the line names none."""
    means, other = phrase.text("means") or usual, phrase.selector("other", Selector(""))
    if not (means or other.noun):
        return None
    reader.card.is_intricate = True
    labels = Selector("", tag=phrase.text("tag"), faction=phrase.text("faction"))
    words = [labels.faction, labels.tag, means, *other.adjectives, other.faction, other.tag, other.name]
    text = " ".join([word for word in [*words, other.noun and other.noun + "s"] if word])
    if allowed == SERVANTS:
        return Scope(text, [*reader.fitting(terms.SERVANT, other), False], None)
    cards: list[bool] | None = None
    if means:
        pairs = zip(reader.fitting(_KINDS[means], labels), reader.definitions, strict=True)
        cards = [fits and (card.is_artifact or means != "artifacts") for fits, card in pairs]
        cards.append(means == "combat")
    return Scope(text, cards, reader.selection(other) if other.noun else None)


def rarity(state: Position, scope: Scope, seat: int, is_about_own: bool) -> int:
    """One case in how many a change to this seat's unit counts in, going by the cards; 0 for never."""
    ways = 1
    if scope.means is not None and not scope.means[terms.COMBAT]:
        whose = seat if is_about_own else 1 - seat
        ways = _one_in([scope.means[card] for card in state.rules.decks[whose] + state.rules.rosters[whose]])
    if scope.others is not None:
        ways *= _one_in([scope.others.suits(unit) for unit in state.sides[1 - seat].field])
    return ways


def _one_in(cases: list[bool]) -> int:
    found = cases.count(True)
    return (len(cases) + found // 2) // found if found else 0
