"""Refuses a bonus or penalty that cannot last, or that would end before it could matter."""

from __future__ import annotations

from simcli.games.deus_impetus.selectors import DEFENCE_NOUNS
from simcli.games.deus_impetus.terms import WITH_DUEL, WITH_PLAY
from simcli.kernel.abilities import Phrase

LANDING = ("on hit", "on wound", "on miss")
MEETING = ("on stop", "on parry", "on dodge", "when wounded")
AS_IT_RESOLVES = (*LANDING, *MEETING)
IN_OWN_ASSAULT = (*LANDING, "on attack", "at start of assault")
# What only the attacker has a use for, what only the defender has, and what comes before both (rule 9).
FOR_ATTACKING = ("attacks", "attack")
FOR_DEFENDING = ("protection", "defence", *DEFENCE_NOUNS)
FOR_PREPARING = ("bonuses", "movement cost", "bonus", "permanent")


def duration_fault(action: Phrase, lasts: int, card_type: str, trigger: str) -> str:
    """Why a modifier that lasts this long would do nothing; empty if it would."""
    if lasts == WITH_DUEL:
        return ""
    subject, of_opponent = _subject(action)
    if subject == "maximum fatigue":
        return "maximum fatigue counts from the next refill: use 'until end of duel', or recover and drain"
    if trigger == "at end of assault":
        return "this would end at once: write 'until end of duel'"
    attacking = card_type == "attack" or trigger in IN_OWN_ASSAULT
    defending = card_type == "defence" or trigger in MEETING
    if attacking or defending:
        role, unused = ("attacks", FOR_DEFENDING) if attacking != of_opponent else ("defends", FOR_ATTACKING)
        if subject in unused:
            return (
                f"that player only {role} in this assault, so this would end unused: "
                "write 'until end of duel', or inflict a condition that does it"
            )
    return _one_play_fault(action, card_type, trigger) if lasts == WITH_PLAY else ""


def _one_play_fault(action: Phrase, card_type: str, trigger: str) -> str:
    subject, of_opponent = _subject(action)
    stat = action.text("stat")
    if trigger == "at start of duel":
        return "no play is going on 'at start of duel': write 'until end of assault' or 'until end of duel'"
    if subject == "hand size":
        # Only the player whose play it is draws up before it ends, and attacks resolve in the defender's.
        if of_opponent != (trigger in LANDING):
            return "this would end before that player draws: write 'until end of assault'"
        return ""
    if trigger in AS_IT_RESOLVES or trigger == "at end of play":
        return f"the play is over by the time of '{trigger}': write 'until end of assault'"
    if card_type == "defence":
        # The attacks are all down, and only their severity and hits still matter.
        too_late = subject in FOR_PREPARING or (subject in FOR_ATTACKING and stat not in ("severity", "hits"))
    else:
        too_late = (card_type == "attack" or trigger == "on attack") and subject in FOR_PREPARING
        too_late = too_late and not of_opponent
    return "it is too late for that in this play: write 'until end of assault'" if too_late else ""


def _subject(action: Phrase) -> tuple[str, bool]:
    """The player's number or the noun of the cards that it changes, and whether that is the opponent's."""
    if action.word not in ("give", "forbid"):
        return "", False
    selector = action.selector()
    if selector.noun in ("self", "opponent"):
        return action.text("stat"), selector.noun == "opponent"
    return selector.noun, selector.side == "enemy"
