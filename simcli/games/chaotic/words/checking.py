"""Which sentences made of Chaotic's words the engine can play."""

from __future__ import annotations

from typing import Final

from simcli.games.chaotic.model import events
from simcli.games.chaotic.model.targets import ATTACK, CREATURE, GEAR, LOCATION, ON_BURST, PLAYER
from simcli.games.chaotic.words import triggers
from simcli.games.chaotic.words.aiming import Aimed, Pointing
from simcli.games.chaotic.words.changes import Alter, Expend, SetStat
from simcli.games.chaotic.words.conditions import PLACES
from simcli.games.chaotic.words.damage import Adjust
from simcli.games.chaotic.words.lexicon import LEXICON
from simcli.games.chaotic.words.piles import MOST_CARDS, OneByOne, Sift
from simcli.games.chaotic.words.selectors import KINDS, PRONOUNS
from simcli.games.chaotic.words.strikes import Test, Using
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step

_ACTIONS: Final = LEXICON.classes["actions"]
_CONDITIONS: Final = LEXICON.classes["conditions"]
_PLACES: Final = frozenset([word.key for word in PLACES])
_PRONOUNS: Final = frozenset([word.key for word in PRONOUNS])
_KIND_NAMES: Final[dict[int, str]] = {
    CREATURE: "a creature", GEAR: "a battlegear", PLAYER: "a player", ATTACK: "an attack",
    ON_BURST: "a mugic or an ability", LOCATION: "the location",
}  # fmt: skip
# What conditions and quantities are about, where that is not creatures alone.
_ASKED: Final[dict[tuple[str, str], tuple[int, ...]]] = {
    **{(word, "selector"): tuple(_KIND_NAMES) for word in ("any", "count", "is among")},
    ("is among", "others"): tuple(_KIND_NAMES),
    ("is", "selector"): (CREATURE, ON_BURST),
    ("is on", "selector"): (GEAR,),
    ("wears", "others"): (GEAR,),
    ("targets", "selector"): (ON_BURST,),
    ("targets", "others"): tuple(_KIND_NAMES),
    ("mugic cards of", "selector"): (PLAYER,),
}


def placed(ability: Ability) -> tuple[list[str], Ability]:
    """The words of its condition that say where it works, and the ability without them."""
    places: list[str] = []
    rest = None if ability.condition is None else _without_places(ability.condition, places)
    return places, Ability(ability.text, ability.head, ability.cost, rest, ability.steps, ability.limit)


def _without_places(condition: Phrase, places: list[str]) -> Phrase | None:
    if condition.word in _PLACES:
        places.append(condition.word)
        return None
    if condition.word != "and":
        return condition
    left, right = (
        _without_places(condition.part("left"), places),
        _without_places(condition.part("right"), places),
    )
    return Phrase("and", {"left": left, "right": right}) if left and right else left or right


def _refuse(is_faulty: object, message: str, word: str = "") -> None:
    if is_faulty:
        raise AbilityError(message, word)


def check_ability(card_type: str, written: Ability) -> None:
    LEXICON.check(card_type, written)
    places, ability = placed(written)
    head, words = ability.head.word, [phrase.word for phrase in ability.phrases()]
    for place in _PLACES.intersection(words):
        raise AbilityError(f"'{place}' covers a whole line: put it before the colon, joined by 'and'", place)
    is_standing = ability.is_keyword or head == "passive"
    _refuse(
        is_standing and ability.cost, "this holds by itself, so it cannot have a cost: use 'activate'", "cost"
    )
    _refuse(is_standing and "have" in words and "forbid to" not in words, "a passive asks nobody", "have")
    _refuse(
        "discarded" in places and (head == "activate" or ability.is_keyword),
        "only a passive or a trigger works from the discards",
        "discarded",
    )
    _refuse(
        "discarded" in places and "brainwashed" in places,
        "only a creature in play is Brainwashed",
        "brainwashed",
    )
    if ability.is_keyword:
        _check_keyword(ability.head, "")
        _refuse(
            card_type != "creature" and (ability.condition or ability.head.slots),
            "on this type of card it takes no condition",
        )
    _refuse(
        head == "activate" and not (ability.has_price or ability.limit),
        "it needs a cost or a limit, or it could be played for ever",
        "activate",
    )
    _refuse(
        card_type == "mugic" and (ability.has_price or ability.limit),
        "a mugic is played once, for the counters in its cost column: remove the cost or limit",
    )
    _refuse(card_type == "location" and ability.cost, "a location has no mugic counters to pay with", "cost")
    is_unwatched = (
        head in triggers.WITH_IT and head != "before damage" and "selector" not in ability.head.slots
    )
    _refuse(
        card_type == "location" and is_unwatched, f"say whose, as in: {head} ... creature", head.split()[-1]
    )
    _refuse(
        card_type == "attack" and head == "on attack" and ability.head.slots,
        "an attack hears only of itself",
        "by",
    )
    for phrase in ability.phrases():
        is_own_counter = (
            "counter" in phrase.word.split()[-1] and "text" in phrase.slots and "selector" not in phrase.slots
        )
        _refuse(
            card_type == "location" and is_own_counter,
            "a location holds no counters: say which creature does",
            "counter",
        )
    _check_damage_words(card_type, ability, words)
    _Walk(card_type, ability).check()


def _check_keyword(keyword: Phrase, chosen: str) -> None:
    _refuse(keyword.word == "element" and chosen != "element", "first write: choose an element", "Element")
    if keyword.word == "invisibility":
        _refuse(
            (keyword.text("kind") == "Strike") != ("number" in keyword.slots),
            "Strike has a number, and only Strike",
        )


def _check_damage_words(card_type: str, ability: Ability, words: list[str]) -> None:
    head = ability.head
    is_before, is_attack = head.word == "before damage", card_type == "attack" and head.word == "on play"
    is_of_attack = is_attack or (
        is_before and triggers.natures_of(head) & events.BY_ANYTHING in (0, events.BY_ATTACK)
    )
    for step in ability.actions():
        shown, is_change = step.action.word.split()[0], issubclass(_ACTIONS[step.action.word], Adjust)
        _refuse(is_before and not is_change, "a 'before' line can only change the damage", shown)
        advice = "changes an attack's own damage, or that of a 'before' line. Else write: damage 10 to ..."
        _refuse(is_change and not (is_before or is_attack), f"'{shown}' {advice}", shown)
        _refuse(is_change and "delay" in words, "the damage is gone by then", shown)
    if is_before:
        has_control = not {"either", "may", "delay", "have"}.isdisjoint(words)
        _refuse(
            has_control or ability.has_price or ability.limit,
            "a 'before' line has no choice, cost, limit or delay",
        )
    for word in words:
        is_test = word in _CONDITIONS and issubclass(_CONDITIONS[word], (Test, Using))
        _refuse(
            is_test and not is_of_attack,
            f"'{word}' is for attacks. Else compare, as in: power of self >= 50",
            word,
        )


class _Walk:
    """Goes through an ability in the order in which it happens, to know what `it` and the like mean."""

    def __init__(self, card_type: str, ability: Ability) -> None:
        self.ability = ability
        head = ability.head.word
        is_attack = card_type == "attack" and head == "on play"
        self.event: int = events.BEFORE_DAMAGE if is_attack else triggers.EVENTS.get(head, events.PASSIVE)
        self.is_passive: bool = self.event == events.PASSIVE
        self.it: int = CREATURE if head in triggers.WITH_IT or is_attack else -1
        # What the frame's one amount holds.
        self.amount = "that much" if self.event & triggers.WITH_AMOUNT else "counters spent"

    def check(self) -> None:
        self._phrase(self.ability.head, self.it)
        if self.ability.condition is not None:
            self._phrase(self.ability.condition, self.it)
        for step in self.ability.steps:
            self._step(step)

    def _step(self, step: Step) -> None:
        action = step.action
        if step.branches:
            _refuse(step.until, "put 'until' after each action that lasts", "until")
            self._phrase(action, self.it)
            for branch in step.branches:
                for inner in branch:
                    self._step(inner)
            return
        word, shown = _ACTIONS[action.word], action.word.split()[0]
        lasts = issubclass(word, Alter) and word is not Expend
        _refuse(
            not lasts and (step.until or self.is_passive),
            f"'{shown}' happens at once, and cannot last",
            shown,
        )
        _refuse(
            self.is_passive and step.until,
            "a passive lasts while its card is in play: remove 'until'",
            "until",
        )
        _refuse(
            self.is_passive and issubclass(word, SetStat), f"'{shown}' happens once: use a trigger", shown
        )
        if issubclass(word, (OneByOne, Sift)):
            _refuse(
                not 1 <= action.number("number", 1) <= MOST_CARDS, f"it takes 1 to {MOST_CARDS} cards", shown
            )
        if "selector" in action.slots:
            self._target(action, word, step.until)
        else:
            self._phrase(action, self.it)
        self._amount(action)

    def _target(self, action: Phrase, word: type, until: str) -> None:
        selector, shown = action.selector(), action.word.split()[0]
        fitting: tuple[int, ...] = word.acts_on if issubclass(word, Aimed) else (CREATURE,)
        kind = self._selector(selector, fitting, self.it, shown, may_pick=not self.is_passive)
        is_pronoun, is_pick = selector.noun in _PRONOUNS, selector.pick != "all"
        is_single = issubclass(word, (Pointing, Sift)) or shown in ("pick", "swap")
        _refuse(
            is_single and not (is_pronoun or is_pick),
            f"'{shown}' takes one: write target, chosen or random",
            shown,
        )
        is_discarded = "discarded" in selector.adjectives
        is_for_discards = shown == "banish" or (shown == "revive" and not is_pronoun)
        _refuse(
            shown != "pick" and is_discarded != is_for_discards,
            "'discarded' goes with revive and banish",
            shown,
        )
        _refuse(shown == "sacrifice" and selector.side == "enemy", "only your own can be sacrificed", "enemy")
        _refuse(
            kind == LOCATION and (self.is_passive or until),
            "the location loses them for good: use a trigger",
            shown,
        )
        _refuse(
            shown == "swap" and action.selector("first").noun not in ("self", "it"),
            "first comes self or it",
            shown,
        )
        self._phrase(action, self.it if is_pronoun else kind, "selector")
        if is_pick or issubclass(word, Pointing):
            self.it = kind

    def _amount(self, action: Phrase) -> None:
        granted = action.slots.get("ability")
        if isinstance(granted, Ability):
            _refuse(
                granted.head.word in ("passive", "on play", "face-up"),
                "that cannot be granted",
                granted.head.word,
            )
            _refuse(granted.is_keyword and granted.condition, "put the condition outside the brackets", "if")
            is_ability = granted.is_keyword or granted.head.word == "activate"
            _refuse(is_ability and action.text("how"), "that is always an ability of its holder", "as")
            _refuse(placed(granted)[0], "a granted ability works in play", "if")
            if granted.head.word == "element":
                _check_keyword(granted.head, self.amount)
            else:
                check_ability("creature", granted)
        for name in ("discipline", "element"):
            is_used = f"that {name}" in (action.text("stat"), action.text("trait"))
            is_used |= action.text("what") == f"another {name}"
            _refuse(
                is_used and self.amount != name,
                f"no {name} has been chosen: first write 'choose ...'",
                "that",
            )
        if action.word == "choose":
            self.amount = action.text("what").split()[-1]
        elif action.word == "pay x":
            self.amount = "x"

    def _phrase(self, phrase: Phrase, it: int, done: str = "") -> None:
        word, shown = phrase.word, phrase.word.split()[0]
        if word in ("that much", "counters spent", "x"):
            _refuse(
                word != self.amount, f"'{word}' has no value here: a line has one amount or choice", shown
            )
        _refuse(word == "it dies" and it < 0, "'it' means nothing yet: pick something first", "it")
        _refuse(
            word == "is" and len(phrase.slots) < 2,
            "say what it is: a tribe or type in quotes, or an adjective",
            "is",
        )
        is_scanned = phrase.text("scanned") and phrase.text("stat") in ("damage", "recklessness")
        _refuse(is_scanned, "that is not printed as a number", "scanned")
        for slot, value in phrase.slots.items():
            if isinstance(value, Phrase):
                self._phrase(value, it)
            elif isinstance(value, Selector) and slot != done:
                self._selector(value, _ASKED.get((word, slot), (CREATURE,)), it, shown, may_pick=False)

    def _selector(
        self, selector: Selector, fitting: tuple[int, ...], it: int, shown: str, may_pick: bool
    ) -> int:
        noun = selector.noun
        kind = it if noun == "it" else KINDS.get(noun, CREATURE)
        needs_it = noun == "it" or noun.startswith("its ") or "different" in selector.adjectives
        _refuse(needs_it and it < 0, "'it' means nothing yet: pick something first", "it")
        _refuse(
            noun in ("dealer", "victim") and not self.event & triggers.WITH_PARTIES,
            "that needs a trigger about damage",
            noun,
        )
        _refuse(
            noun == "that effect" and not self.event & triggers.WITH_EFFECT,
            "that needs 'on cast' or 'on targeting'",
            "that",
        )
        _refuse(
            kind not in fitting,
            f"'{shown}' needs {' or '.join([_KIND_NAMES.get(one, 'a card') for one in fitting])}",
            noun,
        )
        _refuse(
            selector.pick != "all" and not may_pick,
            f"nothing can be picked here: remove '{selector.pick}'",
            selector.pick,
        )
        _refuse(
            kind > GEAR and (selector.adjectives or selector.bound or selector.other),
            "adjectives are for creatures and battlegear",
            noun,
        )
        _refuse(
            kind in (PLAYER, ATTACK) and (selector.tag or selector.faction or selector.name),
            "that has no tribe, type or name to ask for",
            noun,
        )
        _refuse(
            kind == GEAR and "discarded" in selector.adjectives,
            "only a creature can be 'discarded'",
            "discarded",
        )
        if selector.where is not None:
            self._phrase(selector.where, kind)
        return kind
