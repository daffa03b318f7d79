"""The words that begin an ability, and those that say until or at when."""

from __future__ import annotations

from typing import Final

from simcli.games.duel.declarations.cards import IN_PLAY_TYPES, MAIN_TYPES
from simcli.games.duel.model import terms
from simcli.kernel.vocabulary import Word

_MINION: Final = ("minion",)
_CARDS: Final = ("minion", "permanent")

TRIGGERS: Final[dict[int, Word]] = {
    terms.ON_PLAY: Word("on play|cast", "When it is played from the hand.", "on play: draw 1", MAIN_TYPES),
    terms.ON_ENTRY: Word(
        "on entry|enter|summon", "When it is played or summoned.", "on entry: draw 1", _CARDS
    ),
    terms.ON_DEATH: Word("on death", "When it is destroyed.", "on death: draw 1", _CARDS),
    terms.ON_PLAY_OF: Word(
        "on play|cast of {selector}",
        "After such a card is played; it is that card.",
        "on play of allied spell: damage 1 to opponent",
        IN_PLAY_TYPES,
    ),
    terms.ON_ENTRY_OF: Word(
        "on entry|summon of {selector}",
        "When such a card is played or summoned; it is that card.",
        "on entry of other allied minion: give it +1 health",
        IN_PLAY_TYPES,
    ),
    terms.ON_DEATH_OF: Word(
        "on death of {selector}",
        "When such a card is destroyed; it is that card.",
        "on death of other allied minion: draw 1",
        IN_PLAY_TYPES,
    ),
    terms.ON_TURN_START: Word(
        "on turn start", "After its player's draw.", "on turn start: draw 1", IN_PLAY_TYPES
    ),
    terms.ON_TURN_END: Word(
        "on turn end", "As its player's turn ends.", "on turn end: heal you by 1", IN_PLAY_TYPES
    ),
    terms.ON_ATTACK: Word(
        "on attack", "Before the damage; it is the target.", "on attack: damage 1 to it", _MINION
    ),
    terms.ON_BLOCK: Word(
        "on block|attacked",
        "When it blocks or is attacked, before the damage; it is the attacker.",
        "on block: damage 1 to it",
        ("minion", "hero"),
    ),
    terms.ON_DAMAGED: Word(
        "on damaged",
        "After it takes damage, even if that kills it; it is the dealer.",
        "on damaged: draw 1",
        ("minion", "hero"),
    ),
    terms.ON_DAMAGE_DEALT: Word(
        "on damage dealt",
        "After it deals damage; it is the victim.",
        "on damage dealt: freeze it",
        IN_PLAY_TYPES,
    ),
    terms.ON_KILL: Word(
        "on kill", "After it kills a minion in a fight; it is that one.", "on kill: draw 1", _MINION
    ),
    terms.ACTIVATE: Word(
        "activate",
        "A move in its player's turn: once a turn, unless it has a limit for a turn.",
        "activate (cost 2): damage 1 to chosen character",
        IN_PLAY_TYPES,
    ),
    terms.PASSIVE: Word(
        "passive",
        "Holds while the card is in play.",
        "passive: give other allied minions +1 attack",
        IN_PLAY_TYPES,
    ),
}
WITH_AMOUNT: Final = terms.ON_DAMAGED | terms.ON_DAMAGE_DEALT | terms.ON_KILL
WITH_IT: Final = (
    WITH_AMOUNT | terms.ON_PLAY_OF | terms.ON_ENTRY_OF | terms.ON_DEATH_OF | terms.ON_ATTACK | terms.ON_BLOCK
)
KEYWORDS: Final[tuple[Word, ...]] = tuple(
    [
        Word(pattern, about, pattern.partition("|")[0], _MINION)
        for pattern, about in (
            ("Guard|Taunt", "Enemies in its lane must attack it. With blockers, it must block if it can."),
            ("Charge|Haste", "It may attack on the turn that it enters."),
            ("Ward", "It ignores the next damage, and loses Ward."),
            ("Divine shield", "The same as Ward."),
            ("Lethal|Deathtouch|Poisonous", "A minion that it damages in a fight dies."),
            ("Drain", "When it attacks, its player heals by the damage dealt."),
            ("Lifelink|Lifesteal", "Its player heals by all damage that it deals, in defence too."),
            ("Breakthrough|Trample", "When it attacks, damage beyond a minion's health hits the opponent."),
            ("Flying", "Only a minion with Flying can attack it, block it or guard against it."),
            ("First strike", "If its blow kills a minion without First strike, that one deals no damage."),
            ("Stealth", "Enemies cannot attack, block or choose it, until it has attacked."),
            ("Elusive|Hexproof", "The opponent cannot choose it."),
            ("Unblockable", "Nothing blocks it, and no Guard or opposite minion stands in its way."),
            ("Defender", "It cannot attack."),
        )
    ]
)
KEYWORD_SPELLINGS: Final[dict[str, int]] = {
    spelling: terms.KEYWORD_BITS["ward" if word.key == "divine shield" else word.key]
    for word in KEYWORDS
    for spelling in word.spellings
}
DELAYS: Final[tuple[Word, ...]] = (
    Word("end of [this] turn", "As this turn ends.", "on play: draw 1 at end of turn"),
    Word("start of [your] next turn", "As your next turn starts.", "on play: draw 1 at start of next turn"),
    Word("end of [your] next turn", "As your next turn ends.", "on play: draw 1 at end of next turn"),
)
MOMENTS: Final[tuple[Word, ...]] = (
    *[
        Word(one.pattern, one.about, f"on play: give allied minions +1 attack until {one.key}")
        for one in DELAYS
    ],
    Word(
        "[its] next attack",
        "After the minion's next attack.",
        "on play: give allied minions +2 attack until next attack",
    ),
    Word(
        "[your] next card",
        "Once a card is played whose cost was changed.",
        "on play: give allied spells -2 cost until next card",
    ),
)
TRIGGER_BITS: Final[dict[str, int]] = {word.key: bit for bit, word in TRIGGERS.items()}
