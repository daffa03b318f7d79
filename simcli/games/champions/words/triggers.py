"""When abilities happen."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.declarations.cards import IN_PLAY, LASTING_TYPES
from simcli.games.champions.model import terms
from simcli.games.champions.words.standing import DEAD, LIVING
from simcli.kernel.vocabulary import Word

# These happen to one unit, so magic that has one of them needs a bearer.
OF_A_UNIT: Final = (
    terms.ON_ATTACK | terms.ON_BLOCK | terms.ON_HIT | terms.ON_KILL | terms.ON_DEATH
    | terms.ON_ATTACKED | terms.ON_BLOCKED | terms.ON_DEALING | terms.ON_DAMAGED
    | terms.ON_DYING | terms.ON_SACRIFICED | terms.ON_PURSUIT | terms.ON_PURSUED | terms.ON_UNBLOCKED
    | terms.ACTIVATE
)  # fmt: skip
# These give "that much".
WITH_AMOUNT: Final = (
    terms.ON_HIT | terms.ON_DEALING | terms.ON_DAMAGED | terms.ON_DAMAGE_TO | terms.ON_HEALING_OF
)


class Trigger:
    """`subject` is what `it` starts as."""

    def __init__(self, bit: int, subject: str, word: Word) -> None:
        self.bit = bit
        self.subject = subject
        self.word = word


# fmt: off
_ALL: Final = (
    Trigger(terms.PASSIVE, "", Word(
        "passive", "Holds while the card is in play. It takes the lasting actions, such as give.",
        "passive: give other allied servants +1 strength", IN_PLAY)),
    Trigger(terms.ACTIVATE, "", Word(
        "activate [without {way:tapping}]", "Tap the card or its bearer, and pay the cost in action points.",
        "activate (cost 2): damage 2 to chosen enemy unit", ("champion", "servant", "item", "enchantment"))),
    Trigger(terms.ON_CAST, "", Word(
        "on cast", "When this magic resolves.", "on cast: draw 2", ("spell", "enchantment", "curse"))),
    Trigger(terms.ON_ARRIVAL, "", Word(
        "on arrival|recruit|entering", "When this servant is recruited, summoned or resurrected.",
        "on arrival: draw 1", ("servant",))),
    Trigger(terms.ON_EQUIP, "", Word("on equip", "When this item is put on.", "on equip: draw 1", ("item",))),
    Trigger(terms.ON_TURN_START, "", Word(
        "on turn start", "After the draw, in the open, before the hidden rounds.",
        "on turn start: draw 1", IN_PLAY)),
    Trigger(terms.ON_TURN_END, "", Word(
        "on turn end", "After the discards, before the healing.", "on turn end: heal allied champions by 1",
        IN_PLAY)),
    Trigger(terms.ON_ATTACK, LIVING, Word(
        "on attack", "When its declared attack is shown; it is the target.", "on attack: damage 1 to it",
        IN_PLAY)),
    Trigger(terms.ON_BLOCK, LIVING, Word(
        "on block", "When its block is shown; it is the attacker.", "on block: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_HIT, LIVING, Word(
        "on hit", "After it deals combat or pursuit damage; it is the card that was hit.",
        "on hit: give it -1 strength", IN_PLAY)),
    Trigger(terms.ON_KILL, DEAD, Word(
        "on kill", "After a card that it hit dies of that round of blows; it is the dead card.",
        "on kill: draw 1", IN_PLAY)),
    Trigger(terms.ON_DEATH, LIVING, Word(
        "on death", "When this card, or its bearer, dies or is sacrificed; it is the killer, if any.",
        "on death: draw 1", IN_PLAY)),
    Trigger(terms.ON_DEATH_OF, DEAD, Word(
        "on death of {selector}", "When such a card dies or is sacrificed; it is the dead card.",
        "on death of allied servant: draw 1", IN_PLAY)),
    Trigger(terms.ON_SACRIFICE, DEAD, Word(
        "on sacrifice", "When its player sacrifices a card; it is that card.", "on sacrifice: draw 1",
        IN_PLAY)),
    Trigger(terms.ON_MAGIC, LIVING, Word(
        "on magic", "After its player's spell, enchantment or curse resolves; it is the caster.",
        "on magic: heal it by 1", IN_PLAY)),
    Trigger(terms.ON_ENEMY_MAGIC, LIVING, Word(
        "on enemy magic", "After the opponent's spell, enchantment or curse resolves; it is the caster.",
        "on enemy magic: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_ARRIVAL_OF, LIVING, Word(
        "on arrival|recruit of {selector}", "When such a card comes into play; it is that card.",
        "on arrival of other allied servant: give it +1 health", IN_PLAY)),
    Trigger(terms.ON_EQUIPPING_OF, LIVING, Word(
        "on equipping of {selector}", "When an item is put on such a card; it is that card.",
        "on equipping of allied unit: draw 1", IN_PLAY)),
    Trigger(terms.ON_ATTACK_BY, LIVING, Word(
        "on attack by|of {selector}", "When such a card's attack is shown; it is the attacker.",
        "on attack by allied servant: heal it by 1", IN_PLAY)),
    Trigger(terms.ON_ATTACKED, LIVING, Word(
        "on [being] attacked", "When an attack that names it is shown; it is the attacker.",
        "on attacked: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_BLOCKED, LIVING, Word(
        "on [being] blocked", "When each block on it is shown; it is the blocker.",
        "on blocked: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_DEALING, LIVING, Word(
        "on dealing damage", "After its blow, its ability or its item's deals damage; it is the card hurt.",
        "on dealing damage: heal allied champions by that much", IN_PLAY)),
    Trigger(terms.ON_DAMAGED, LIVING, Word(
        "on [being] damaged", "After it takes damage, even deadly damage; it is the striker, user or caster.",
        "on damaged once a turn: damage that much to it", IN_PLAY)),
    Trigger(terms.ON_DAMAGE_TO, LIVING, Word(
        "on damage to {selector}", "After such a card takes damage; it is that card.",
        'on damage to allied champion: gain that much "Blood"', IN_PLAY)),
    Trigger(terms.ON_HEALING_OF, LIVING, Word(
        "on healing of {selector}", "After an ability heals such a card; it is that card.",
        "on healing of allied unit: give it +1 strength until end of turn", IN_PLAY)),
    Trigger(terms.ON_EXPIRY, "", Word(
        "on expiry|expiration", "After the healing of its last turn, unless it was removed sooner.",
        "on expiry: destroy bearer", LASTING_TYPES)),
    Trigger(terms.ON_RECRUITED, "", Word(
        "on being recruited", "When this servant is recruited from the Legion, and in no other way.",
        "on being recruited: draw 1", ("servant",))),
    Trigger(terms.ON_SACRIFICED, "", Word(
        "on being sacrificed", "When this card, or its bearer, dies by a sacrifice.",
        "on being sacrificed: draw 1", IN_PLAY)),
    Trigger(terms.ON_DYING, LIVING, Word(
        "on dying", "When this card, or its bearer, would die; it is the killer. Healed, it lives.",
        "on dying once a game: heal self by 1", IN_PLAY)),
    Trigger(terms.ON_DYING_OF, LIVING, Word(
        "on dying of {selector}", "When such a card would die; it is that card. Healed, it lives.",
        "on dying of allied champion once a game: heal it", IN_PLAY)),
    Trigger(terms.ON_LEAVING, "", Word(
        "on leaving [play]", "After this card has left play, in whatever way.", "on leaving play: draw 1",
        IN_PLAY)),
    Trigger(terms.ON_KILL_BY, LIVING, Word(
        "on kill by {selector}", "After such a card's blow kills; it is the striker.",
        "on kill by allied servant: give it +1 strength", IN_PLAY)),
    Trigger(terms.ON_BLOCK_BY, LIVING, Word(
        "on block by {selector}", "When such a card's block is shown; it is the blocker.",
        "on block by allied servant: heal it", IN_PLAY)),
    Trigger(terms.ON_ATTACK_AGAINST, LIVING, Word(
        "on attack against {selector}", "When an attack that names such a card is shown; it is the attacker.",
        "on attack against allied champion: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_CAST_BY, LIVING, Word(
        "on {kind:magic|spell|enchantment|curse} cast by {selector}",
        "After such a champion's magic of that kind resolves; it is the caster.",
        "on spell cast by allied champion: heal it by 1", IN_PLAY)),
    Trigger(terms.ON_ABILITY_BY, LIVING, Word(
        "on ability used by {selector}", "When such a card uses an ability; it is that card.",
        "on ability used by allied servant: heal it", IN_PLAY)),
    Trigger(terms.ON_PURSUIT, LIVING, Word(
        "on pursuit", "After its blow in a pursuit; it is the card pursued.", "on pursuit: draw 1", IN_PLAY)),
    Trigger(terms.ON_PURSUED, LIVING, Word(
        "on [being] pursued", "After each blow of a pursuit on it; it is the pursuer.",
        "on being pursued: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_UNBLOCKED, LIVING, Word(
        "on unblocked [attack]", "When the blocks are shown, and its attack has none; it is the target.",
        "on unblocked attack: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_BATTLE_START, "", Word(
        "on battle start", "After the charge plays, before the magic phase.",
        "on battle start: damage 1 to random enemy servant", IN_PLAY)),
    Trigger(terms.TO_PLAY, "", Word(
        "to play|recruit|equip|cast", "Costs that must be paid as well, or the card cannot be played.",
        "to play: sacrifice chosen allied servant", ("servant", "item", *LASTING_TYPES))),
)
# fmt: on
TRIGGERS: Final = {trigger.word.key: trigger for trigger in _ALL}
