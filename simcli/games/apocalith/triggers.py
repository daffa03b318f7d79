"""The words that begin an ability: triggers and keywords."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.cards import BOARD_TYPES, UNIT_TYPES
from simcli.kernel.vocabulary import Word

ON_PLAY: Final = 0
ON_BUILD: Final = 1
ON_ATTACK: Final = 2
ON_DESTRUCTION: Final = 3
ON_SURVIVAL: Final = 4
ON_EXTRACTION: Final = 5
ON_SIGHTING: Final = 6
ACTIVATED: Final = 7
DEVOUR: Final = 8
FRENZY: Final = 9
EXECUTION: Final = 10
TRANSFORMATION: Final = 11


class Head:
    """For the heuristic, a trigger has the `uses` that a card in play can expect, and a keyword a `worth`."""

    def __init__(self, word: Word, uses: int = 0, worth: int = 0, has_target: bool = False) -> None:
        self.word = word
        self.uses = uses
        self.worth = worth
        self.has_target = has_target


_LASTING: Final = (*BOARD_TYPES, "commander")

# fmt: off
TRIGGERS: Final = {
    ON_PLAY: Head(Word(
        "on play", "When the technology is played.", "on play: gain 2", ("technology",),
    ), uses=1),
    ON_BUILD: Head(Word(
        "on build|construction", "Construction: when the unit is built, or the extractor comes into play.",
        "on build: draw 1", BOARD_TYPES,
    )),
    ON_ATTACK: Head(Word(
        "on attack", "Attack: when the card declares an attack, before any interception.",
        "on attack if alert: drain 2 from opponent", ("attacker",),
    ), uses=2, has_target=True),
    ON_DESTRUCTION: Head(Word(
        "on destruction|destroy", "Destruction: when the card destroys another.",
        "on destruction: gain 1", BOARD_TYPES,
    ), uses=1),
    ON_SURVIVAL: Head(Word(
        "on survival|survive|survivor", "Survivor: when the card is still in play after a combat, even at 0.",
        "on survival: charge self 1", BOARD_TYPES,
    ), uses=1, has_target=True),
    ON_EXTRACTION: Head(Word(
        "on extraction", "Extraction: in its owner's extraction step.", "on extraction: gain 1", _LASTING,
    ), uses=2),
    ON_SIGHTING: Head(Word(
        "on sighting {selector}", "Sighting: when either player, or the one named, plays such a card.",
        "on sighting enemy technology: charge self 1", _LASTING,
    ), uses=1),
    ACTIVATED: Head(Word(
        "activate", "A move in its owner's guerrilla phase, once a turn.",
        'activate (cost 2) if companion "Drone": damage 2 to chosen enemy unit', _LASTING,
    ), uses=2),
}
KEYWORDS: Final = {
    DEVOUR: Head(Word(
        "Devour", "Takes the charge of each card that it destroys, up to its own maximum.",
        "Devour", ("attacker",),
    ), worth=150, has_target=True),
    FRENZY: Head(Word(
        "Frenzy", "May attack a second time in a turn.", "Frenzy if dealt damage", ("attacker",),
    ), worth=150),
    EXECUTION: Head(Word(
        "Execution", "May use its attack to destroy a defender, with no combat and no interception.",
        "Execution if charge of target <= 3", ("attacker",),
    ), worth=250, has_target=True),
    TRANSFORMATION: Head(Word(
        "Transformation [{card}]",
        "May become the named unit, if another allied card has Transformation with no condition. "
        "With no name, it only lets others transform.",
        'Transformation "Siege Titan" if energised', UNIT_TYPES,
    ), worth=60),
}
# fmt: on
HEADS: Final = TRIGGERS | KEYWORDS
HEAD_NUMBERS: Final = {head.word.key: number for number, head in HEADS.items()}
