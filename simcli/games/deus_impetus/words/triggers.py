"""When an ability happens, and until when what it gives lasts."""

from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.rules.lasting import next_assault, tick
from simcli.kernel.vocabulary import Word

STAYING: Final = ("champion", "specialisation", "equipment", "permanent", "environment", "condition")
IN_PLAY: Final = (*STAYING, "bonus")
PASSING: Final = ("permanent", "condition")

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
    Word("on stop|block", "The attack that this defence met is stopped, or on a card in play, any on you.",
         "on stop: drain 1", ("defence", *IN_PLAY)): terms.ON_STOP,
    Word("on parry", "You stop an attack with a parry.", "on parry: deal 1", IN_PLAY): terms.ON_PARRY,
    Word("on dodge", "You stop an attack with a dodge.", "on dodge: retreat", IN_PLAY): terms.ON_DODGE,
    Word("when wounded", "An attack wounds you; a wound from 'deal' does not count.",
         "when wounded: recover 1", IN_PLAY): terms.WHEN_WOUNDED,
    Word("on move", "You spend a movement to advance or retreat.", "on move: draw 1", IN_PLAY): terms.ON_MOVE,
    Word("at start of duel", "Hands are drawn, and the first assault is next.", "at start of duel: advance",
         STAYING): terms.DUEL_START,
    Word("at start of [your] assault|turn", "Your own assault begins.", "at start of assault: heal 1",
         STAYING): terms.ASSAULT_START,
    Word("at end of [your] assault|turn", "Your own assault has ended.", "at end of assault: retreat",
         STAYING): terms.ASSAULT_END,
    Word("at start of play", "Each of your plays begins, attacking or defending.",
         "at start of play if defending: draw 1", STAYING): terms.PLAY_START,
    Word("at end of play", "Each of your plays ends: before you reorganise, and after any hit on you lands.",
         "at end of play if near defeat: heal 1", STAYING): terms.PLAY_END,
    Word("activate", "A power: it uses the card until your next assault, and is free unless it has a cost.",
         "activate (cost 1): heal 1", STAYING): terms.ACTIVATE,
    Word("passive", "For as long as the card is in play.", "passive: give allied dodges -1 cost",
         IN_PLAY): terms.PASSIVE,
    Word("on enter|entry", "This card is played, created or inflicted.", "on enter: draw 1",
         PASSING): terms.ON_ENTER,
    Word("on death|expiry|destruction", "This card goes from play to the discards, or this condition ends.",
         "on death: drain 2 from opponent", (*PASSING, "bonus")): terms.ON_DEATH,
    Word("when damaged|hurt", "You suffer any wound: each hit's, or one from 'deal'.",
         "when damaged: mill that much", IN_PLAY): terms.WHEN_DAMAGED,
    Word("when healed", "Your wound total is lowered.", "when healed: draw 1", IN_PLAY): terms.WHEN_HEALED,
    Word("at start of enemy|opponent assault|turn", "The opponent's assault begins.",
         "at start of enemy assault: draw 1", STAYING): terms.ENEMY_ASSAULT_START,
    Word("at end of enemy|opponent assault|turn", "The opponent's assault has ended.",
         "at end of enemy assault: advance", STAYING): terms.ENEMY_ASSAULT_END,
    Word("when {selector} is played", "Such an attack, defence, bonus or permanent is played.",
         "when enemy bonus is played: drain 1", IN_PLAY): terms.CARD_PLAYED,
    Word("when {selector} enters play", "Such a permanent or condition is played, created or inflicted.",
         "when enemy condition enters play: draw 1", IN_PLAY): terms.CARD_ENTERS,
    Word("when {selector} dies|ends", "Such a permanent goes to the discards, or such a condition ends.",
         "when other allied permanent dies: heal 1", IN_PLAY): terms.CARD_DIES,
}
MOMENT_ENDS: Final = {
    Word("end of play", "The default. From the attacker's play, it lasts until the attack has resolved.",
         "activate: give self +1 attacks until end of play"): terms.WITH_PLAY,
    Word("end of assault|turn", "Until the assault that is going on ends, whoever's it is.",
         "activate: give allied parries -1 cost until end of assault"): terms.WITH_ASSAULT,
    Word("end of duel|game", "For the rest of the duel.",
         "on wound: give opponent -1 maximum fatigue until end of duel"): terms.WITH_DUEL,
    Word("[your] next attack", "For the next attack that it bears on, yours or the opponent's, and no other.",
         "on stop: give allied attacks -1 cost until your next attack"): terms.WITH_NEXT_ATTACK,
    Word("[start of] [your] next assault|turn", "Until your next assault begins.",
         "activate: give self +1 protection until your next assault"): terms.BEFORE_NEXT_ASSAULT,
    Word("end of [your] next assault|turn", "Until your next assault has ended.",
         "on stop: give allied attacks +1 severity until end of your next assault"): terms.WITH_NEXT_ASSAULT,
}
# Each with the trigger at whose moment it happens.
DELAY_MOMENTS: Final = {
    Word("start of [your] next assault|turn", "Your next assault begins.",
         "on play: draw 2 at start of your next assault"): "at start of assault",
    Word("start of [next] enemy|opponent assault|turn", "The opponent's next assault begins.",
         "on play: drain 2 at start of enemy assault"): "at start of enemy assault",
    Word("end of [this] assault|turn", "The assault that is going on ends, whoever's it is.",
         "on play: heal 2, deal 1 to self at end of assault"): "at end of assault",
}
LASTING: Final = Word("Lasting", "The bonus stays in play for the assault, and not only for the play.",
                      "Lasting", ("bonus",))
# fmt: on
TRIGGERS: Final = {word.key: bit for word, bit in TRIGGER_BITS.items()}
MOMENTS: Final = {"": terms.WITH_PLAY} | {word.key: ends for word, ends in MOMENT_ENDS.items()}
DELAYS: Final = {word.key: trigger for word, trigger in DELAY_MOMENTS.items()}


def due_at(state: Position, seat: int, delay: str) -> int:
    trigger = DELAYS[delay]
    if trigger == "at end of assault":
        return tick(state.turn + int(not state.in_assault), True)
    return tick(next_assault(state, seat if trigger == "at start of assault" else 1 - seat), False)
