"""The words that begin an ability: triggers and keywords."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.cards import BOARD_TYPES, UNIT_TYPES
from simcli.kernel.vocabulary import Word


class Head:
    """`kept_in` names the list of a `Design` that holds such abilities.

    For the heuristic, a trigger has the `uses` that a card in play can expect, and a keyword a `worth`.
    """

    def __init__(
        self, kept_in: str, word: Word, uses: int = 0, worth: int = 0, has_target: bool = False
    ) -> None:
        self.kept_in = kept_in
        self.word = word
        self.uses = uses
        self.worth = worth
        self.has_target = has_target


_LASTING: Final = (*BOARD_TYPES, "commander")

# fmt: off
TRIGGERS: Final = (
    Head("on_play", Word(
        "on play", "When the technology is played.", "on play: gain 2", ("technology",),
    ), uses=1),
    Head("on_build", Word(
        "on build|construction", "Construction: when the unit is built, or the extractor comes into play.",
        "on build: draw 1", BOARD_TYPES,
    )),
    Head("on_attack", Word(
        "on attack", "Attack: when the card declares an attack, before any interception.",
        "on attack if alert: drain 2 from opponent", ("attacker",),
    ), uses=2, has_target=True),
    Head("on_destruction", Word(
        "on destruction|destroy", "Destruction: when the card destroys another.",
        "on destruction: gain 1", BOARD_TYPES,
    ), uses=1),
    Head("on_survival", Word(
        "on survival|survive|survivor", "Survivor: when the card is still in play after a combat, even at 0.",
        "on survival: charge self 1", BOARD_TYPES,
    ), uses=1, has_target=True),
    Head("on_extraction", Word(
        "on extraction", "Extraction: in its owner's extraction step.", "on extraction: gain 1", _LASTING,
    ), uses=2),
    Head("on_sighting", Word(
        "on sighting {selector}", "Sighting: when either player, or the one named, plays such a card.",
        "on sighting enemy technology: charge self 1", _LASTING,
    ), uses=1),
    Head("activated", Word(
        "activate", "A move in its owner's guerrilla phase, once a turn.",
        'activate (cost 2) if companion "Drone": damage 2 to chosen enemy unit', _LASTING,
    ), uses=2),
)
KEYWORDS: Final = (
    Head("devour", Word(
        "Devour", "Takes the charge of each card that it destroys, up to its own maximum.",
        "Devour", ("attacker",),
    ), worth=150, has_target=True),
    Head("frenzy", Word(
        "Frenzy", "May attack a second time in a turn.", "Frenzy if dealt damage", ("attacker",),
    ), worth=150),
    Head("execution", Word(
        "Execution", "May use its attack to destroy a defender, with no combat and no interception.",
        "Execution if charge of target <= 3", ("attacker",),
    ), worth=250, has_target=True),
    Head("transformations", Word(
        "Transformation [{card}]",
        "May become the named unit, if another allied card has Transformation with no condition. "
        "With no name, it only lets others transform.",
        'Transformation "Siege Titan" if energised', UNIT_TYPES,
    ), worth=60),
)
# fmt: on
HEADS: Final = {head.word.key: head for head in (*TRIGGERS, *KEYWORDS)}
