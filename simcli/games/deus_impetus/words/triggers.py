"""When an ability happens, and until when what it gives lasts."""

from typing import Final

from simcli.games.deus_impetus.declarations.cards import MAIN_TYPES
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.rules.lasting import next_assault, tick
from simcli.kernel.vocabulary import Word

STAYING: Final = ("champion", "specialisation", "equipment", "permanent", "environment", "condition")
IN_PLAY: Final = (*STAYING, "bonus")
PASSING: Final = ("permanent", "condition")
REMOVABLE: Final = (*PASSING, "equipment")

# fmt: off
TRIGGER_BITS: Final[dict[Word, int]] = {
    Word("on play", "You play this card.", "on play: draw 1",
         ("attack", "defence", "bonus", "permanent")): terms.ON_PLAY,
    Word("to play", "What this card costs besides fatigue. Unless you can pay, you cannot play it.",
         "to play: discard 1", MAIN_TYPES): terms.ON_PLAY,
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
         "on death: drain 2 from opponent", (*REMOVABLE, "bonus")): terms.ON_DEATH,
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
    Word("when {selector} is used", "A power of such a card is used.",
         "when enemy permanent is used: drain 1", IN_PLAY): terms.CARD_USED,
    Word("when {selector} is discarded", "Such a card is discarded from a hand, in reorganising too.",
         "when allied attack is discarded once an assault: recover 1", IN_PLAY): terms.CARD_DISCARDED,
    Word("on discard", "This card is discarded from your hand, in reorganising too.", "on discard: heal 1",
         MAIN_TYPES): terms.ON_DISCARD,
    Word("when spent", "You spend this card as a movement.", "when spent: recover 1",
         MAIN_TYPES): terms.WHEN_SPENT,
    Word("when hit", "An attack on you lands, wounding or not.", "when hit: drain 1",
         IN_PLAY): terms.WHEN_HIT,
    Word("when defeated", "A wound defeats you. Only 'survive' undoes that.",
         "when defeated once a game: survive", IN_PLAY): terms.WHEN_DEFEATED,
    Word("on shed", "You spend a movement to shed a condition.", "on shed: draw 1", IN_PLAY): terms.ON_SHED,
    Word("when opponent moves", "The opponent spends a movement to advance or retreat.",
         "when opponent moves if adjacent: deal 1", IN_PLAY): terms.ENEMY_MOVES,
    Word("when opponent [is] damaged", "The opponent suffers any wound.", "when opponent damaged: mill 1",
         IN_PLAY): terms.ENEMY_DAMAGED,
    Word("when opponent [is] healed|heals", "The opponent's wound total is lowered.",
         "when opponent heals: draw 1", IN_PLAY): terms.ENEMY_HEALED,
}
MOMENT_ENDS: Final[dict[Word, int]] = {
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
    Word("end of [next] enemy|opponent assault|turn", "Until the opponent's next assault has ended.",
         "on stop: give enemy attacks +1 cost until end of enemy assault"): terms.WITH_ENEMY_ASSAULT,
    Word("end of [your|their] next play", "Until the player whom it applies to has finished another play.",
         "on hit: give enemy defences +1 cost until end of next play"): terms.WITH_NEXT_PLAY,
    Word("used", "For the next card or movement that it bears on, and no other.",
         "activate: give allied defences -1 cost until used"): terms.WITH_NEXT_USE,
    Word("[your] next attack this play", "As 'next attack', but no longer than the play.",
         "activate: make allied attacks fast until next attack this play"): terms.WITH_NEXT_ATTACK,
    Word("[your] next attack this assault|turn", "As 'next attack', but no longer than the assault.",
         "on hit: give allied attacks +1 hits until next attack this assault"): terms.WITH_NEXT_ATTACK,
    Word("used this play", "As 'used', but no longer than the play.",
         "activate: give allied cards -1 cost until used this play"): terms.WITH_NEXT_USE,
    Word("used this assault|turn", "As 'used', but no longer than the assault.",
         "on hit: give enemy defences +1 cost until used this assault"): terms.WITH_NEXT_USE,
}
# Each with the trigger at whose moment it happens.
DELAY_MOMENTS: Final[dict[Word, str]] = {
    Word("start of [your] next assault|turn", "Your next assault begins.",
         "on play: draw 2 at start of your next assault"): "at start of assault",
    Word("start of [next] enemy|opponent assault|turn", "The opponent's next assault begins.",
         "on play: drain 2 at start of enemy assault"): "at start of enemy assault",
    Word("end of [this] assault|turn", "The assault that is going on ends, whoever's it is.",
         "on play: heal 2, deal 1 to self at end of assault"): "at end of assault",
    Word("end of [your] next assault|turn", "Your next assault has ended.",
         "on enter: remove this card at end of your next assault"): "at end of assault",
    Word("end of [next] enemy|opponent assault|turn", "The opponent's next assault has ended.",
         'on hit: inflict "Prone", cure it at end of enemy assault'): "at end of enemy assault",
}
ONLY: Final[Word] = Word("[Play] only", "The card cannot be played unless the 'if' that follows holds.",
                         "Play only if near defeat", MAIN_TYPES)
# fmt: on
TRIGGERS: Final = {word.key: bit for word, bit in TRIGGER_BITS.items()}
MOMENTS: Final = {"": terms.WITH_PLAY} | {word.key: ends for word, ends in MOMENT_ENDS.items()}
DELAYS: Final = {word.key: trigger for word, trigger in DELAY_MOMENTS.items()}


def lapse_of(moment: str) -> int:
    """When what waits for an attack or a use ends without one."""
    if moment.endswith("this play"):
        return terms.WITH_PLAY
    return terms.WITH_ASSAULT if moment.endswith("this assault") else terms.WITH_DUEL


def due_at(state: Position, seat: int, delay: str) -> int:
    if delay == "end of assault":
        return tick(state.turn + int(not state.in_assault), True)
    return tick(next_assault(state, 1 - seat if "enemy" in delay else seat), delay.startswith("end"))
