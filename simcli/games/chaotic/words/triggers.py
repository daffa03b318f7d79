"""The words that begin an ability, and those that say until or at when."""

from __future__ import annotations

from typing import Final

from simcli.games.chaotic.model import events
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

ELEMENTS: Final = ("fire", "air", "earth", "water")
DISCIPLINES: Final = ("courage", "power", "wisdom", "speed")
AN_ELEMENT: Final = "|".join(ELEMENTS)
A_DISCIPLINE: Final = "|".join(DISCIPLINES)
_STAYING: Final = ("creature", "battlegear", "location")
_CAUSES: Final[dict[str, int]] = {
    "attack": events.BY_ATTACK,
    "mugic": events.BY_MUGIC,
    "ability": events.BY_ABILITY,
    "activated": events.BY_ACTIVATED,
    "recklessness": events.BY_RECKLESSNESS,
    "non-attack": events.BY_MUGIC | events.BY_ABILITY,
    **{name: events.WITH_ELEMENT << place for place, name in enumerate(ELEMENTS)},
}
# In `Blow.failed`, above its natures.
FAILURES: Final[dict[str, int]] = {"check": events.WON_CHALLENGE, "challenge": events.WON_CHALLENGE << 1}
_A_CAUSE: Final = "[{cause:" + "|".join(_CAUSES) + "}]"


def _word(pattern: str, about: str, types: tuple[str, ...] = _STAYING) -> Word:
    head = Word(pattern, "", "").key
    return Word(pattern, about, f"{head}: activate hive", types)


# fmt: off
# Those with a selector are about `self` where it is left out, and `it` is the creature.
TRIGGERS: Final[list[tuple[int, Word]]] = [
    (events.CAST, _word("on play", "An attack's or a mugic's text, as it resolves.", ("attack", "mugic"))),
    (events.ACTIVATE, Word(
        "activate", "Played like a mugic, at `masters`. A number in its cost is mugic counters.",
        "activate (cost 1): heal target creature by 10", ("creature", "battlegear"),
    )),
    (events.PASSIVE, Word(
        "passive", "Holds while the card is in play and face up.", "passive: give allied creatures +5 energy",
        _STAYING,
    )),
    (events.BEFORE_DAMAGE, Word(
        f"before {_A_CAUSE} damage [by {{dealer:selector}}] [to {{selector}}]",
        "Changes any such damage as it is worked out. Fire damage is a Fire attack of a creature with Fire.",
        "before attack damage if water attack: deal 5", _STAYING,
    )),
    (events.TURN_START, _word("on turn start", "As its player's turn begins.")),
    (events.ANY_TURN_START, _word("on any turn start", "As either player's turn begins.")),
    (events.TURN_END, _word("on turn end", "As its player's turn ends.")),
    (events.TURN_END, _word("on any turn end", "As either player's turn ends.")),
    (events.COMBAT_START, _word("on combat start", "At the beginning of any combat.")),
    (events.COMBAT_END, _word("on combat end", "At the end of any combat.")),
    (events.REVEALED, _word("on reveal", "When it becomes the active location.", ("location",))),
    (events.HIVE_ON, Word("on hive", "When Hive is activated.", "on hive: draw 1, discard 1", _STAYING)),
    (events.SHUFFLES_ATTACKS, _word("on shuffle", "When its player's attack deck is shuffled.")),
    (events.ENGAGED, _word("on engagement [of {selector}]", "When a creature becomes engaged.")),
    (events.LEADS, _word("on initiative [of {selector}]", "When it wins the initiative.")),
    (events.FOLLOWS, _word("on lost initiative [of {selector}]", "When it loses the initiative.")),
    (events.PLAYS_ATTACK, _word(
        "on attack [by {selector}]", "When it plays an attack, or this attack.", (*_STAYING, "attack")
    )),
    (events.PASSES_TEST, _word(
        f"on [{{discipline:{A_DISCIPLINE}}}] challenge won [by {{selector}}]",
        "After its attack wins a challenge.",
    )),
    (events.FAILS_TEST, _word(
        "on [{test:check|challenge|check or challenge}] failure [by {selector}]",
        "After its attack fails such a test, or any.",
    )),
    (events.DEALS_DAMAGE, _word(f"on {_A_CAUSE} damage dealt [by {{selector}}]", "After it deals damage.")),
    (events.TAKES_DAMAGE, _word(f"on {_A_CAUSE} damage taken [by {{selector}}]", "After it takes damage.")),
    (events.HEALED, _word("on healing [of {selector}]", "After it is healed.")),
    (events.WINS, _word("on win [of {selector}]", "When it wins a combat.")),
    (events.DEFEATED, _word("on defeat|death [of {selector}]", "When it is defeated or destroyed.")),
    (events.LEAVES, _word("on departure [of {selector}]", "The same, or when it is sacrificed.")),
    (events.RETURNS, _word("on return [of {selector}]", "When it returns to play.")),
    (events.CASTS, _word("on cast [by {selector}]", "When it casts a mugic.")),
    (events.TARGETED, _word("on targeting [of {selector}]", "When a mugic or an ability targets it.")),
    (events.GAINS_COUNTER, _word("on counter gain [of {selector}]", "When it gains mugic counters.")),
    (events.LOSES_COUNTER, _word("on counter loss [of {selector}]", "When it loses or pays mugic counters.")),
    (events.GAINS_ELEMENT, _word("on element gain [of {selector}]", "When it gains an element.")),
    (events.LOSES_ELEMENT, _word("on element loss [of {selector}]", "When it loses an element.")),
    (events.GEAR_UP, _word("on gear up [of {selector}]", "When its battlegear is turned face up.")),
    (events.GEAR_DOWN, _word("on gear down [of {selector}]", "When its battlegear is turned face down.")),
    (events.GEAR_LOST, _word("on gear loss [of {selector}]", "When its battlegear is discarded.")),
]
# fmt: on
EVENTS: Final[dict[str, int]] = {word.key: event for event, word in TRIGGERS}
# The events that have a creature for `it`, an amount for `that much`, two parties, and a mugic or an ability.
WITH_IT: Final[frozenset[str]] = frozenset([word.key for _, word in TRIGGERS if "selector" in word.pattern])
WITH_AMOUNT: Final = (
    events.DEALS_DAMAGE | events.TAKES_DAMAGE | events.HEALED | events.GAINS_COUNTER | events.LOSES_COUNTER
)
WITH_PARTIES: Final = events.DEALS_DAMAGE | events.TAKES_DAMAGE | events.BEFORE_DAMAGE | events.PLAYS_ATTACK
WITH_EFFECT: Final = events.CASTS | events.TARGETED

DELAYS: Final[tuple[Word, ...]] = (
    Word("end of [this] combat", "As this combat ends.", "on play: activate hive at end of combat"),
    Word("end of [this] turn", "As this turn ends.", "on play: draw 1 at end of turn"),
    Word("start of [your] next turn", "As your next turn starts.", "on play: draw 1 at start of next turn"),
    Word("end of [your] next turn", "As your next turn ends.", "on play: draw 1 at end of next turn"),
)
MOMENTS: Final[tuple[Word, ...]] = tuple(
    [
        Word(pattern, about, f"on play: give self +10 power until {Word(pattern, '', '').key}")
        for pattern, about in [
            *[(one.pattern, one.about) for one in DELAYS],
            ("[its] next attack", "After the creature's next attack this turn."),
            ("[its] next hit", "After the next attack against it this turn."),
            ("end of game", "For as long as the creature is in play."),
        ]
    ]
)


def natures_of(head: Phrase) -> int:
    if head.word == "on challenge won":
        named = head.text("discipline")
        return events.WON_CHALLENGE << DISCIPLINES.index(named) if named else 31 * events.WON_CHALLENGE
    if tests := head.text("test"):
        return sum([FAILURES[test] for test in tests.split(" or ")])
    return _CAUSES.get(head.text("cause"), -1)
