"""When an ability happens, and until when what it gives lasts."""

from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.kernel.vocabulary import Word

STAYING: Final = ("champion", "specialisation", "equipment", "permanent", "environment", "condition")
IN_PLAY: Final = (*STAYING, "bonus")

# fmt: off
TRIGGER_BITS: Final = {
    Word("on play", "You play this card.", "on play: draw 1",
         ("attack", "defence", "bonus", "permanent")): terms.ON_PLAY,
    Word("on attack", "You play an attack.", "on attack: drain 1", IN_PLAY): terms.ON_ATTACK,
    Word("on hit", "This attack lands, or on a card in play, any of yours.", 'on hit: inflict "Bleeding"',
         ("attack", *IN_PLAY)): terms.ON_HIT,
    Word("on wound", "As on hit, if the attack also wounds.", "on wound: heal 1",
         ("attack", *IN_PLAY)): terms.ON_WOUND,
    Word("on miss", "This attack is stopped, or on a card in play, any of yours.", "on miss: recover 1",
         ("attack", *IN_PLAY)): terms.ON_MISS,
    Word("on stop", "The attack that this defence met is stopped, or on a card in play, any attack on you.",
         "on stop: drain 1", ("defence", *IN_PLAY)): terms.ON_STOP,
    Word("on parry", "You stop an attack with a parry.", "on parry: deal 1", IN_PLAY): terms.ON_PARRY,
    Word("on dodge", "You stop an attack with a dodge.", "on dodge: retreat", IN_PLAY): terms.ON_DODGE,
    Word("when wounded", "An attack wounds you; a wound from 'deal' does not count.",
         "when wounded: recover 1", IN_PLAY): terms.WHEN_WOUNDED,
    Word("on move", "You spend a movement to advance or retreat.", "on move: draw 1", IN_PLAY): terms.ON_MOVE,
    Word("at start of duel", "Hands are drawn, and the first assault is next.", "at start of duel: advance",
         STAYING): terms.DUEL_START,
    Word("at start of assault", "Your own assault begins.", "at start of assault: heal 1",
         STAYING): terms.ASSAULT_START,
    Word("at end of assault", "Your own assault has ended.", "at end of assault: retreat",
         STAYING): terms.ASSAULT_END,
    Word("at start of play", "Each of your plays begins, attacking or defending.",
         "at start of play if defending: draw 1", STAYING): terms.PLAY_START,
    Word("at end of play", "Each of your plays ends: before you reorganise, and after any hit on you lands.",
         "at end of play if near defeat: heal 1", STAYING): terms.PLAY_END,
    Word("activate", "A power: it uses the card until your next assault, and is free unless it has a cost.",
         "activate (cost 1): heal 1", STAYING): terms.ACTIVATE,
    Word("passive", "For as long as the card is in play.", "passive: give allied dodges -1 cost",
         IN_PLAY): terms.PASSIVE,
}
MOMENT_ENDS: Final = {
    Word("end of play", "The default. From the attacker's play, it lasts until the attack has resolved.",
         "activate: give self +1 attacks until end of play"): terms.WITH_PLAY,
    Word("end of assault", "Until the assault that is going on ends, whoever's it is.",
         "activate: give allied parries -1 cost until end of assault"): terms.WITH_ASSAULT,
    Word("end of duel", "For the rest of the duel.",
         "on wound: give opponent -1 maximum fatigue until end of duel"): terms.WITH_DUEL,
}
LASTING: Final = Word("Lasting", "The bonus stays in play for the assault, and not only for the play.",
                      "Lasting", ("bonus",))
# fmt: on
TRIGGERS: Final = {word.key: bit for word, bit in TRIGGER_BITS.items()}
MOMENTS: Final = {"": terms.WITH_PLAY} | {word.key: ends for word, ends in MOMENT_ENDS.items()}
