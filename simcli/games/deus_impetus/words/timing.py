"""Refuses a bonus or penalty that cannot last, or that would end before it could matter."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model.terms import (
    BEFORE_NEXT_ASSAULT,
    WITH_DUEL,
    WITH_NEXT_ATTACK,
    WITH_NEXT_USE,
    WITH_PLAY,
)
from simcli.games.deus_impetus.words.selectors import DEFENCE_NOUNS
from simcli.kernel.abilities import Ability, Phrase

LANDING: Final = ("on hit", "on wound", "on miss")
MEETING: Final = ("on stop", "on parry", "on dodge", "when wounded", "when hit")
AS_IT_RESOLVES: Final = (*LANDING, *MEETING)
WHILE_IT_IS_OPEN: Final = ("on attack", "on play", "activate", "when is played", "at start of play")
BETWEEN_ASSAULTS: Final = ("at start of duel", "at end of assault", "at end of enemy assault")
IN_OWN_ASSAULT: Final = (*LANDING, "on attack", "at start of assault")
# What only the attacker has a use for, what only the defender has, and what comes before both (rule 9).
FOR_ATTACKING: Final = ("attacks", "attack")
FOR_DEFENDING: Final = ("protection", "defence", *DEFENCE_NOUNS)
FOR_PREPARING: Final = ("bonuses", "movement cost", "shed cost", "bonus", "permanent")
# The words that change an attack only as it is played, and all that change cards.
AS_IT_IS_PLAYED: Final = ("make", "make deal", "can not be", "ignores", "has no effects", "give any reach")
FOR_CARDS: Final = ("give", "forbid", "make double", *AS_IT_IS_PLAYED)
ROLES: Final = frozenset({"attacking", "defending"})


def roles_of(ability: Ability, card_type: str) -> frozenset[str]:
    """What its owner can be doing when the ability applies."""
    trigger = ability.head.word
    if card_type == "attack" or trigger in IN_OWN_ASSAULT:
        return frozenset({"attacking"})
    if card_type == "defence" or trigger in MEETING or trigger == "at start of enemy assault":
        return frozenset({"defending"})
    condition = ability.condition
    if condition is None:
        return ROLES
    is_early = trigger in ("activate", "on play", "at start of play")
    return frozenset([role for role in ROLES if _can_be(True, condition, role, is_early)]) or ROLES


def _can_be(outcome: bool, condition: Phrase, role: str, is_early: bool) -> bool:
    """Whether the condition can come out this way in this role. `is_early` is before the player's attack."""
    if condition.word.startswith("attack is") and is_early:
        return not outcome or role == "defending"
    if condition.word == "not":
        return _can_be(not outcome, condition.part("left"), role, is_early)
    if condition.word in ("and", "or"):
        sides = [_can_be(outcome, condition.part(side), role, is_early) for side in ("left", "right")]
        return all(sides) if outcome == (condition.word == "and") else any(sides)
    return condition.word not in ROLES or outcome == (condition.word == role)


def one_attack_fault(until: str, ability: Ability, card_type: str) -> str:
    """Why `this attack` cannot be changed here; empty if it can."""
    trigger = ability.head.word
    if until:
        return f"this lasts as long as the attack: leave out 'until {until}'"
    if trigger not in WHILE_IT_IS_OPEN:
        return (
            f"'{trigger}' cannot change this attack: use 'on attack', or an attack's or a defence's 'on play'"
        )
    is_down = trigger in ("on attack", "when is played") or card_type == "attack"
    if is_down or roles_of(ability, card_type) == {"defending"}:
        return ""
    return (
        "your own attack comes after this: write 'allied attacks' and 'until next attack this play', "
        "or for the opponent's add 'if defending'"
    )


def duration_fault(action: Phrase, lasts: int, ability: Ability, card_type: str) -> str:
    """Why a modifier that lasts this long would do nothing; empty if it would."""
    trigger, roles = ability.head.word, roles_of(ability, card_type)
    role = _idle_role(action, roles)
    if role and trigger == "passive":
        return f"that player only {role} while this applies, so it does nothing: change or drop the 'if'"
    if lasts == WITH_NEXT_USE:
        is_used_up = action.text("stat").endswith("cost") or action.word == "make double"
        is_attacks = _subject(action)[0] == "attack" and action.word != "forbid"
        return "" if is_used_up or is_attacks else "no card uses this up: write another moment"
    if lasts == WITH_NEXT_ATTACK:
        return _next_attack_fault(action)
    if lasts >= WITH_DUEL and not (lasts == BEFORE_NEXT_ASSAULT and roles == {"defending"}):
        return ""
    if _subject(action)[0] == "maximum fatigue":
        return "maximum fatigue counts from the next refill: use 'until end of duel', or recover and drain"
    if trigger in ("at end of assault", "at end of enemy assault"):
        return "this would end at once: write 'until end of duel'"
    if role:
        return (
            f"that player only {role} in this assault, so this would end unused: "
            "write 'until end of duel', or inflict a condition that does it"
        )
    return _one_play_fault(action, card_type, trigger, roles) if lasts == WITH_PLAY else ""


def late_promise_fault(action: Phrase, until: str, trigger: str) -> str:
    """In a player's own play the opponent plays no attack, so nothing can wait for one there."""
    subject, of_opponent = _subject(action)
    awaits_enemy = (of_opponent or action.text("who") == "opponent") == (subject in FOR_ATTACKING)
    is_waiting = until == "next attack this play" or (until == "used this play" and subject == "attack")
    if is_waiting and awaits_enemy and trigger in ("activate", "on play", "at start of play"):
        return "the opponent's attacks are played by now: for those leave out 'until', or write 'this attack'"
    return ""


def _next_attack_fault(action: Phrase) -> str:
    subject = _subject(action)[0]
    if action.word in FOR_CARDS and action.word != "forbid":
        bears_on_it = subject in ("attack", "armour") or subject in FOR_DEFENDING
    else:
        bears_on_it = subject in FOR_DEFENDING or action.word in (
            "use armour",
            "grant",
            "grant immunity",
            "grant immunity damage",
            "remove from",
        )
    return (
        ""
        if bears_on_it
        else "this does not belong to one attack: write 'until end of assault', or a later moment"
    )


def _idle_role(action: Phrase, roles: frozenset[str]) -> str:
    """What the modifier's target does, if it then has no use for that number; otherwise empty."""
    if roles == ROLES:
        return ""
    subject, of_opponent = _subject(action)
    attacks = ("attacking" in roles) != of_opponent
    role, unused = ("attacks", FOR_DEFENDING) if attacks else ("defends", FOR_ATTACKING)
    return role if subject in unused else ""


def _one_play_fault(action: Phrase, card_type: str, trigger: str, roles: frozenset[str]) -> str:
    subject, of_opponent = _subject(action)
    advice = "add 'Lasting'" if trigger == "passive" else "write 'until end of assault'"
    if trigger == "at start of duel":
        return "no play is going on 'at start of duel': write 'until end of assault' or 'until end of duel'"
    if subject == "hand size":
        # Only the player whose play it is draws up before it ends, and attacks resolve in the defender's.
        if of_opponent != (trigger in LANDING):
            return f"this would end before that player draws: {advice}"
        return ""
    if trigger in AS_IT_RESOLVES or trigger == "at end of play":
        return f"the play is over by the time of '{trigger}': {advice}"
    if not of_opponent:
        card_is_down = card_type in ("attack", "defence") or trigger == "on attack"
        if card_is_down and action.word in AS_IT_IS_PLAYED:
            return f"the attack is played by now: write 'this attack', or for later ones {advice}"
        too_late = card_is_down and subject in FOR_PREPARING
    elif subject in FOR_ATTACKING and action.text("stat") not in ("severity", "hits"):
        # An opponent who defends plays no attack, and one who attacks has played them all.
        return (
            f"it is too late for the opponent's attacks in this play: {advice} to hinder the next ones "
            "while you defend, or inflict a condition that does it"
        )
    else:
        too_late = "attacking" not in roles and (subject in FOR_PREPARING or subject == "card")
    return f"it is too late for that in this play: {advice}" if too_late else ""


def _subject(action: Phrase) -> tuple[str, bool]:
    """The player's number or the noun of the cards that it changes, and whether that is the opponent's."""
    if action.word not in FOR_CARDS:
        return "", False
    selector = action.selector()
    if selector.noun in ("self", "opponent"):
        return action.text("stat"), selector.noun == "opponent"
    return selector.noun, selector.side == "enemy"
