"""The game in words: moves, the lines of a replay, and what a seat may see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.deus_impetus import actions, terms
from simcli.games.deus_impetus.cards import SEVERITIES
from simcli.games.deus_impetus.measures import ASSAULT_ENDS, DEFEAT, OUTCOMES
from simcli.kernel.outcomes import DRAW
from simcli.kernel.state import NOBODY

if TYPE_CHECKING:
    from simcli.games.deus_impetus.definitions import Definition
    from simcli.games.deus_impetus.fighter import Fighter, Strike
    from simcli.games.deus_impetus.state import Duel

POSITIONS = {terms.ADJACENT: "adjacent", terms.DISTANT: "distant"}
POSITION_CHANGES = {terms.ADJACENT: "advances to adjacent", terms.DISTANT: "retreats to distant"}
# Each phase in which a player moves: its name, and what ending it is called.
PHASES = {
    terms.ATTACKERS_PLAY: ("attacking", "end the assault"),
    terms.MORE_ATTACKS: ("attacking", "play no more attacks"),
    terms.DEFENDERS_PLAY: ("defending", "play no defence"),
    terms.MORE_DEFENCES: ("defending", "play no more defences"),
    terms.REORGANISING: ("reorganising", "keep the hand and draw"),
    terms.CHOOSING_STARTER: ("choosing who starts", ""),
}


def describe(state: Duel, action: int) -> str:
    verb, detail = action & actions.VERB_BITS, action >> actions.DETAIL_SHIFT
    card = state.cards[action >> actions.CARD_SHIFT & actions.CARD_BITS]
    match verb:
        case actions.DONE:
            return PHASES[state.phase][1]
        case actions.GO_FIRST | actions.GO_SECOND:
            return "go first" if verb == actions.GO_FIRST else "go second"
        case actions.MOVE:
            return f"{'advance' if state.distance == terms.DISTANT else 'retreat'}, spending {card.name}"
        case actions.SHED:
            return f"shed {state.cards[detail].name}, spending {card.name}"
        case actions.DEFEND:
            which = f" (attack {detail + 1})" if len(state.strikes) > 1 else ""
            return f"defend with {card.name} against {state.strikes[detail].card.name}{which}"
        case actions.USE:
            return f"use {card.name}" + (f" (power {detail + 1})" if len(card.powers) > 1 else "")
    words = {actions.DISCARD: "discard", actions.STRIKE: "attack with", actions.PLAY: "play"}
    return f"{words.get(verb, 'choose')} {card.name}"


def view(state: Duel, seat: int) -> dict[str, object]:
    me, opponent = state.fighters[seat], state.fighters[1 - seat]
    hidden = {
        "hand": _names(me.hand),
        "face_down": [state.cards[card].name for card in me.face_down],
    }
    return {
        "turn": state.turn,
        "phase": "choosing a card" if state.choice else PHASES.get(state.phase, ("over",))[0],
        "my_assault": state.attacker is me,
        "plays": state.plays,
        "distance": POSITIONS[state.distance],
        "environment": state.environment.name if state.environment else None,
        "duels_left": state.duels_left,
        "duel_lead": state.duel_lead if seat == 0 else -state.duel_lead,
        "attacks": [
            {
                "card": strike.card.name,
                "kind": strike.card.kind,
                "open_hits": strike.open_hits(state.attacker),
            }
            for strike in state.strikes
        ],
        "me": _in_the_open(state, me) | hidden,
        "opponent": _in_the_open(state, opponent),
    }


def _names(cards: list[Definition]) -> list[str]:
    return [card.name for card in cards]


def _in_the_open(state: Duel, fighter: Fighter) -> dict[str, object]:
    return {
        "champion": fighter.kit.champion.name,
        "vitality": fighter.kit.vitality,
        "wounds": fighter.wounds,
        "fatigue": fighter.fatigue,
        "cards_in_hand": len(fighter.hand),
        "cards_in_deck": len(fighter.deck),
        "cards_face_down": len(fighter.face_down),
        "in_play": _names([card for card in fighter.in_play if card.type != terms.CONDITION]),
        "ready": _names(fighter.ready),
        "conditions": _names(fighter.conditions),
        "discards": [state.cards[card].name for card in fighter.discards],
    }


def _announce(state: Duel, event: str, text: str) -> None:
    assert state.log is not None
    state.log.add(state.turn, NOBODY, event, text)


def payment(fighter: Fighter, paid: int) -> str:
    return f"for {paid} fatigue ({fighter.fatigue} left)"


def tell_duel(state: Duel) -> None:
    place = f"in {state.environment.name}" if state.environment else "with no environment"
    number = state.match.duels - state.duels_left + 1
    duel = f"duel {number}" if state.match.duels > 1 else "the duel"
    _announce(state, "duel", f"{duel} starts {place}, with the champions {POSITIONS[state.distance]}")
    for fighter in state.fighters:
        champion, *others = _names(fighter.kit.starting)
        text = f"fields {champion} (vitality {fighter.kit.vitality}) with {', '.join(others) or 'nothing'}"
        state.tell(fighter, "set-up", text)


def tell_assault(state: Duel) -> None:
    attacker, defender = state.attacker, state.defender
    state.tell(
        attacker,
        "assault",
        f"begins an assault, {POSITIONS[state.distance]}: fatigue {attacker.fatigue} against "
        f"{defender.fatigue}, wounds {_wounds(attacker)} against {_wounds(defender)}",
    )


def _wounds(fighter: Fighter) -> str:
    return f"{fighter.wounds} of {fighter.kit.vitality}"


def _hits(count: int) -> str:
    return f"{count} hit" if count == 1 else f"{count} hits"


def tell_attack(state: Duel, card: Definition, paid: int) -> None:
    printed = card.card
    qualities = f"{card.kind}, {_hits(printed.number('hits'))}, {printed.text('severity')} {card.damage.name}"
    state.tell(
        state.attacker, "attack", f"attacks with {card.name} ({qualities}) {payment(state.attacker, paid)}"
    )


def tell_defence(state: Duel, card: Definition, strike: Strike, paid: int) -> None:
    text = f"meets {strike.card.name} with {card.name} ({card.kind}) {payment(state.defender, paid)}"
    state.tell(state.defender, "defence", text)


def tell_stopped(state: Duel, card: Definition, outcome: int) -> None:
    state.tell(state.attacker, "miss", f"{card.name} is {OUTCOMES[outcome]}")


def tell_hit(state: Duel, strike: Strike, hits: int, severity: int) -> None:
    printed, final = strike.card.card.text("severity"), list(SEVERITIES)[severity]
    shift = f", shifted from {printed} to {final}" if final != printed else ""
    state.tell(state.attacker, "hit", f"{strike.card.name} lands {_hits(hits)}{shift}")


def tell_movement(state: Duel, card: Definition, condition: Definition | None, paid: int) -> None:
    what = f"sheds {condition.name}" if condition else POSITION_CHANGES[state.distance ^ terms.ANYWHERE]
    state.tell(state.active, "movement", f"{what}, with {card.name} face down, {payment(state.active, paid)}")


def tell_assault_end(state: Duel, reason: int) -> None:
    state.tell(state.attacker, "assault end", f"ends the assault: {ASSAULT_ENDS[reason]}")


def tell_duel_end(state: Duel, winner: int, ending: str) -> None:
    if winner == DRAW:
        why = "both champions fall" if ending == DEFEAT else "no cards are left, and wounds are level"
        _announce(state, "duel end", f"the duel is drawn: {why}")
        return
    victor, loser = state.fighters[winner], state.fighters[1 - winner]
    how = f"by defeating {loser.kit.champion.name}" if ending == DEFEAT else "on wounds, with no cards left"
    state.tell(victor, "duel end", f"wins the duel {how} (wounds {_wounds(victor)} against {_wounds(loser)})")
