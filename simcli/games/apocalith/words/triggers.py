"""The words that begin an ability: triggers and keywords."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.declarations.cards import BOARD_TYPES, UNIT_TYPES
from simcli.games.apocalith.model import terms
from simcli.kernel.vocabulary import Word


class Head:
    def __init__(self, number: int, word: Word, has_target: bool = False) -> None:
        self.number = number
        self.word = word
        self.has_target = has_target


_LASTING: Final = (*BOARD_TYPES, "commander")

# fmt: off
TRIGGERS: Final = (
    Head(terms.ON_PLAY, Word(
        "on play", "When the technology is played.", "on play: gain 2", ("technology",),
    )),
    Head(terms.ON_BUILD, Word(
        "on build|construction", "Construction: when the unit is built, or the extractor comes into play.",
        "on build: draw 1", BOARD_TYPES,
    )),
    Head(terms.ON_ATTACK, Word(
        "on attack", "Attack: when the card declares an attack, before any interception.",
        "on attack if alert: drain 2 from opponent", ("attacker",),
    ), has_target=True),
    Head(terms.ON_DESTRUCTION, Word(
        "on destruction|destroy", "Destruction: when the card destroys another.",
        "on destruction: gain 1", BOARD_TYPES,
    )),
    Head(terms.ON_SURVIVAL, Word(
        "on survival|survive|survivor", "Survivor: when the card is still in play after a combat, even at 0.",
        "on survival: charge self 1", BOARD_TYPES,
    ), has_target=True),
    Head(terms.ON_EXTRACTION, Word(
        "on extraction", "Extraction: in its owner's extraction step.", "on extraction: gain 1", _LASTING,
    )),
    Head(terms.ON_SIGHTING, Word(
        "on sighting {selector}", "Sighting: when either player, or the one named, plays such a card.",
        "on sighting enemy technology: charge self 1", _LASTING,
    )),
    Head(terms.ACTIVATED, Word(
        "activate", "A move in its owner's guerrilla phase, once a turn.",
        'activate (cost 2) if companion "Drone": damage 2 to chosen enemy unit', _LASTING,
    )),
)
KEYWORDS: Final = (
    Head(terms.DEVOUR, Word(
        "Devour", "Takes the charge of each card that it destroys, up to its own maximum.",
        "Devour", ("attacker",),
    ), has_target=True),
    Head(terms.FRENZY, Word(
        "Frenzy", "May attack a second time in a turn.", "Frenzy if dealt damage", ("attacker",),
    )),
    Head(terms.EXECUTION, Word(
        "Execution", "May use its attack to destroy a defender, with no combat and no interception.",
        "Execution if charge of target <= 3", ("attacker",),
    ), has_target=True),
    Head(terms.TRANSFORMATION, Word(
        "Transformation [{card}]",
        "May become the named unit, if another allied card has Transformation with no condition. "
        "With no name, it only lets others transform.",
        'Transformation "Siege Titan" if energised', UNIT_TYPES,
    )),
)
# fmt: on
HEADS: Final = {head.word.key: head for head in (*TRIGGERS, *KEYWORDS)}
