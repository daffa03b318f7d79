"""The words that begin an ability: triggers and keywords."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from simcli.games.apocalith.declarations.cards import BOARD_TYPES, MAIN_TYPES, UNIT_TYPES
from simcli.games.apocalith.model import terms
from simcli.kernel.abilities import Ability, Phrase, Selector
from simcli.kernel.vocabulary import Word


class Head:
    """`offers` has what the ability may then refer to, by its word, or FALLEN for a destroyed `it`."""

    def __init__(self, number: int, word: Word, offers: tuple[str, ...] = (), event: int = 0) -> None:
        self.number = number
        self.word = word
        self.offers = offers
        self.event = event


FALLEN: Final = "a destroyed card"
_COMBAT: Final = ("target", "it")
_BLOW: Final = ("that much", "in combat", "the attacker")
_AGAINST: Final = "[against {against:selector}]"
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
    ), (*_BLOW, FALLEN)),
    Head(terms.ON_SURVIVAL, Word(
        "on survival|survive|survivor", "Survivor: when the card is still in play after a combat, even at 0.",
        "on survival: charge self 1", BOARD_TYPES,
    ), _COMBAT),
    Head(terms.ON_EXTRACTION, Word(
        f"on {_WHOSE} extraction", "Extraction: in its owner's extraction step, or the named player's.",
        "on extraction: gain 1", _LASTING,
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
    ), (*_BLOW, "killer", "fallen self")),
    Head(terms.ANY_DEATH, Word(
        "on death of {selector}", "When such a card is destroyed. That much is its charge.",
        "on death of other allied card: gain 1", _LASTING,
    ), (*_BLOW, FALLEN)),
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
    ), (*_COMBAT, "the attacker")),
    Head(terms.ON_DAMAGED, Word(
        "on damaged", "When the card loses charge to combat or damage, and stays in play.",
        "on damaged: gain that much", BOARD_TYPES,
    ), (*_COMBAT, *_BLOW)),
    Head(terms.ON_DAMAGING, Word(
        "on dealing damage", "When the card takes charge from another, by combat or damage.",
        "on dealing damage: drain that much from opponent", BOARD_TYPES,
    ), (*_COMBAT, *_BLOW)),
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
    Head(terms.ON_RECHARGE, Word(
        "on recharge", "When the card recharges. That much is what it regained.", "on recharge: gain 1",
        BOARD_TYPES,
    ), ("that much",)),
    Head(terms.ON_ENERGISED, Word(
        f"on {_WHOSE} energised|energized", "When its owner, or the named player, stops being on alert.",
        "on energised: draw 1", _LASTING,
    )),
    Head(terms.ON_DRAINED, Word(
        f"on {_WHOSE} drained",
        "When an ability drains or steals that much from its owner, or the named player.",
        "on drained: draw 1", _LASTING,
    ), ("that much",)),
    Head(terms.ON_DISCARD, Word(
        f"on {_WHOSE} discard",
        "For each card that an ability takes from its owner's hand, or the named player's.",
        "on discard: gain 1", _LASTING,
    )),
    Head(terms.ANY_EVENT, Word(
        "on any attack on|against {selector}", "When an attack is declared on such a card.",
        "on any attack on allied extractor: damage 1 to the attacker", _LASTING,
    ), ("it", "the attacker"), terms.ON_ATTACKED),
    Head(terms.ANY_EVENT, Word(
        "on intercept|interception by {selector}", "When such a card intercepts.",
        "on intercept by allied defender: charge it 1", _LASTING,
    ), ("it", "the attacker"), terms.ON_INTERCEPT),
    Head(terms.ANY_EVENT, Word(
        "on destruction by {selector}",
        "When such a card destroys another. That much is the victim's charge.",
        "on destruction by allied attacker: charge it 1", _LASTING,
    ), ("it", *_BLOW), terms.ON_DESTRUCTION),
    Head(terms.ANY_EVENT, Word(
        "on damage to {selector}", "When such a card loses charge to combat or damage, and stays in play.",
        "on damage to allied extractor: gain 1", _LASTING,
    ), ("it", *_BLOW), terms.ON_DAMAGED),
    Head(terms.ANY_EVENT, Word(
        "on entry|arrival of {selector}", "When such a unit comes into play, from the hand or not.",
        "on entry of other allied unit: gain 1", _LASTING,
    ), ("it",), terms.ON_ENTRY),
    Head(terms.ANY_EVENT, Word(
        "on transformation of {selector}", "When a unit has finished becoming such a one.",
        "on transformation of allied unit: charge it 2", _LASTING,
    ), ("it",), terms.ON_TRANSFORMED),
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
        f"Armour|Armor {{amount}} {_AGAINST}",
        "Takes so much off each blow that it meets, in combat or by damage.", "Armour 1 if in combat",
        BOARD_TYPES,
    ), (*_COMBAT, "in combat")),
    Head(terms.STRENGTH, Word(
        f"Strength {{amount}} {_AGAINST}", "In combat it strikes as if it had so much more charge.",
        "Strength 2 against extractors", BOARD_TYPES,
    ), _COMBAT),
    Head(terms.INSURANCE, Word(
        "Insurance {amount}", "Its owner loses so much less when it is destroyed, even if empty.",
        "Insurance 2", ("extractor",),
    )),
    Head(terms.BARRED, Word(
        "Can not attack {against:selector}", "It may not attack or execute such cards.",
        "Cannot attack extractors", ("attacker",),
    ), _COMBAT, terms.ATTACKING),
    Head(terms.BARRED, Word(
        "Can not be attacked by {against:selector}",
        "Such cards may not attack or execute it. It still shields the extractor.",
        "Cannot be attacked by attackers with 5 or more charge", BOARD_TYPES,
    ), _COMBAT, terms.BEING_ATTACKED),
    Head(terms.BARRED, Word(
        "Can not intercept {against:selector}", "It may not intercept their attacks.",
        "Cannot intercept attackers with more charge than self", ("defender",),
    ), _COMBAT, terms.INTERCEPTING),
    Head(terms.BARRED, Word(
        "Can not be intercepted [by {against:selector}]", "No defender, or no such one, may intercept it.",
        "Cannot be intercepted by defenders with less charge than self", ("attacker",),
    ), _COMBAT, terms.BEING_INTERCEPTED),
    Head(terms.BARRED, Word(
        "Can not be executed", "Execution cannot destroy it.", "Cannot be executed", ("defender",),
    ), _COMBAT, terms.BEING_EXECUTED),
    Head(terms.DISCOUNT, Word(
        "Discount {amount}", "The technology costs so much less, or the unit can be built with so much less.",
        "Discount count allied defenders", MAIN_TYPES,
    )),
)
# fmt: on
HEADS: Final = {head.word.key: head for head in (*TRIGGERS, *KEYWORDS)}


def spelled_out(ability: Ability) -> Ability:
    """A keyword's "against SELECTOR" is the condition "target is SELECTOR"."""
    slots = dict(ability.head.slots)
    if "against" not in slots:
        return ability
    test = Phrase("is", {"selector": Selector("target"), "kind": slots.pop("against")})
    if ability.condition is not None:
        test = Phrase("and", {"left": test, "right": ability.condition})
    return replace(ability, head=Phrase(ability.head.word, slots), condition=test)
