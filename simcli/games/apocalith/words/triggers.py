"""The words that begin an ability: triggers and keywords."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.declarations.cards import BOARD_TYPES, MAIN_TYPES, UNIT_TYPES
from simcli.games.apocalith.model import terms
from simcli.kernel.vocabulary import Word


class Head:
    """`offers` has what the ability may then refer to, of "target", "it" and "that much"."""

    def __init__(self, number: int, word: Word, offers: tuple[str, ...] = ()) -> None:
        self.number = number
        self.word = word
        self.offers = offers


_COMBAT: Final = ("target", "it")
_WHOSE: Final = "[{whose:your|opponent's|enemy|each}]"
_LASTING: Final = (*BOARD_TYPES, "commander")

# fmt: off
TRIGGERS: Final = (
    Head(terms.ON_PLAY, Word(
        "on play", "When the technology is played.", "on play: gain 2", ("technology",),
    )),
    Head(terms.ON_BUILD, Word(
        "on build|construction", "Construction: when the unit is built, or the extractor comes into play.",
        "on build: draw 1", BOARD_TYPES,
    ), ("that much",)),
    Head(terms.ON_ATTACK, Word(
        "on attack", "Attack: when the card declares an attack, before any interception.",
        "on attack if alert: drain 2 from opponent", ("attacker",),
    ), _COMBAT),
    Head(terms.ON_DESTRUCTION, Word(
        "on destruction|destroy [of {selector}]",
        "Destruction: when the card destroys another, or such a one. That much is the victim's charge.",
        "on destruction: gain 1", BOARD_TYPES,
    ), ("that much",)),
    Head(terms.ON_SURVIVAL, Word(
        "on survival|survive|survivor", "Survivor: when the card is still in play after a combat, even at 0.",
        "on survival: charge self 1", BOARD_TYPES,
    ), _COMBAT),
    Head(terms.ON_EXTRACTION, Word(
        "on extraction", "Extraction: in its owner's extraction step.", "on extraction: gain 1", _LASTING,
    )),
    Head(terms.ON_SIGHTING, Word(
        "on sighting {selector}", "Sighting: when either player, or the one named, plays such a card.",
        "on sighting enemy technology: charge self 1", _LASTING,
    ), ("it",)),
    Head(terms.ACTIVATED, Word(
        "activate", "A move in its owner's guerrilla phase, once a turn.",
        'activate (cost 2) if companion "Drone": damage 2 to chosen enemy unit', _LASTING,
    )),
    Head(terms.PASSIVE, Word(
        "passive", "Its lasting changes hold while the card is active.",
        "passive: give allied technologies -1 cost", _LASTING,
    )),
    Head(terms.ON_ENTRY, Word(
        "on entry|arrival", "When the unit comes into play, before it is built.", "on entry: draw 1",
        UNIT_TYPES,
    )),
    Head(terms.ON_DEATH, Word(
        "on death|destroyed", "When the built card is destroyed, even if empty. That much is its charge.",
        "on death: drain 2 from opponent", BOARD_TYPES,
    ), ("that much",)),
    Head(terms.ANY_DEATH, Word(
        "on death of {selector}", "When such a card is destroyed. That much is its charge.",
        "on death of other allied card: gain 1", _LASTING,
    ), ("that much",)),
    Head(terms.ANY_BUILD, Word(
        "on build|construction of {selector}", "When such a unit is built, or such an extractor arrives.",
        "on build of other allied unit: charge it 1", _LASTING,
    ), ("it",)),
    Head(terms.ANY_ATTACK, Word(
        "on attack by|of {selector}", "When such a card declares an attack.",
        "on attack by enemy attacker: damage 1 to it", _LASTING,
    ), ("it",)),
    Head(terms.ON_ATTACKED, Word(
        "on attacked", "When an attack is declared on the card.", "on attacked: damage 1 to target",
        BOARD_TYPES,
    ), _COMBAT),
    Head(terms.ON_INTERCEPT, Word(
        "on intercept|interception|block", "When the card intercepts, before the combat.",
        "on intercept once a turn: gain 1", ("defender",),
    ), _COMBAT),
    Head(terms.ON_DAMAGED, Word(
        "on damaged", "When the card loses charge to combat or damage, and stays in play.",
        "on damaged: gain that much", BOARD_TYPES,
    ), (*_COMBAT, "that much")),
    Head(terms.ON_DAMAGING, Word(
        "on dealing damage", "When the card takes charge from another, by combat or damage.",
        "on dealing damage: drain that much from opponent", BOARD_TYPES,
    ), (*_COMBAT, "that much")),
    Head(terms.ON_TRANSFORMED, Word(
        "on transformed|transformation", "When another unit has finished becoming this one.",
        "on transformed: draw 1", UNIT_TYPES,
    )),
    Head(terms.ON_ALERT, Word(
        f"on {_WHOSE} alert", "When its owner, or the named player, goes on alert.", "on alert: draw 1",
        _LASTING,
    )),
    Head(terms.ON_DRAW, Word(
        f"on {_WHOSE} draw", "For each card that its owner, or the named player, draws.",
        "on draw: charge self 1", _LASTING,
    )),
    Head(terms.ON_TURN_START, Word(
        f"on {_WHOSE} turn start", "As its owner's turn begins, or the named player's, before extraction.",
        'on turn start: put 1 "fuse" counter on self', _LASTING,
    )),
    Head(terms.ON_TURN_START, Word(
        f"on start of {_WHOSE} turn", "The same as 'on turn start'.", "on start of each turn: gain 1",
        _LASTING,
    )),
    Head(terms.ON_TURN_END, Word(
        f"on {_WHOSE} turn end", "As its owner's turn ends, or the named player's, after construction.",
        "on turn end if alert: gain 1", _LASTING,
    )),
    Head(terms.ON_TURN_END, Word(
        f"on end of {_WHOSE} turn", "The same as 'on turn end'.", "on end of opponent's turn: gain 1",
        _LASTING,
    )),
)
KEYWORDS: Final = (
    Head(terms.DEVOUR, Word(
        "Devour", "Takes the charge of each card that it destroys, up to its own maximum.",
        "Devour", ("attacker",),
    ), _COMBAT),
    Head(terms.FRENZY, Word(
        "Frenzy", "May attack a second time in a turn.", "Frenzy if dealt damage", ("attacker",),
    )),
    Head(terms.EXECUTION, Word(
        "Execution", "May use its attack to destroy a defender, with no combat and no interception.",
        "Execution if charge of target <= 3", ("attacker",),
    ), _COMBAT),
    Head(terms.TRANSFORMATION, Word(
        "Transformation [{card}]",
        "May become the named unit, if another allied card has Transformation with no condition. "
        "With no name, it only lets others transform.",
        'Transformation "Siege Titan" if energised', UNIT_TYPES,
    )),
    Head(terms.HASTE, Word(
        "Haste", "May be built as soon as it is in play, and attack in the same turn.", "Haste",
        ("attacker",),
    )),
    Head(terms.EVASION, Word(
        "Evasion", "Its attacks cannot be intercepted.", "Evasion if alert", ("attacker",),
    )),
    Head(terms.INFILTRATION, Word(
        "Infiltration", "May attack the extractor even if units are in the way.", "Infiltration",
        ("attacker",),
    )),
    Head(terms.TAUNT, Word("Taunt", "Enemies may attack only cards with Taunt.", "Taunt", UNIT_TYPES)),
    Head(terms.PROTECTION, Word(
        "Protection", "The opponent's abilities cannot choose it.", "Protection", BOARD_TYPES,
    )),
    Head(terms.TECHNOLOGY_PROTECTION, Word(
        "Protection from technologies", "The opponent's technologies cannot choose it.",
        "Protection from technologies", BOARD_TYPES,
    )),
    Head(terms.INDESTRUCTIBLE, Word(
        "Indestructible", "While it is active it can be emptied, and only its owner can destroy it.",
        "Indestructible", BOARD_TYPES,
    )),
    Head(terms.ARMOUR, Word(
        "Armour|Armor {amount}", "Takes so much off each blow that it meets, in combat or by damage.",
        "Armour 1", BOARD_TYPES,
    )),
    Head(terms.DISCOUNT, Word(
        "Discount {amount}", "The technology costs so much less, or the unit can be built with so much less.",
        "Discount count allied defenders", MAIN_TYPES,
    )),
)
# fmt: on
HEADS: Final = {head.word.key: head for head in (*TRIGGERS, *KEYWORDS)}
