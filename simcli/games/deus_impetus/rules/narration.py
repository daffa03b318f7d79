"""The game in words: moves, the lines of a replay, and what a seat may see."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS, SEVERITIES
from simcli.games.deus_impetus.declarations.measures import ASSAULT_ENDS, DEFEAT, OUTCOMES
from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.forms import DamageType
from simcli.games.deus_impetus.model.position import Position, Side, Strike
from simcli.kernel.core.scripts import Frame
from simcli.kernel.outcomes import DRAW
from simcli.kernel.state import NOBODY

POSITIONS: Final = {terms.ADJACENT: "adjacent", terms.DISTANT: "distant"}
POSITION_CHANGES: Final = {terms.ADJACENT: "advances to adjacent", terms.DISTANT: "retreats to distant"}
# Each phase in which a player moves: its name, and what ending it is called.
PHASES: Final = {
    terms.ATTACKERS_PLAY: ("attacking", "end the assault"),
    terms.MORE_ATTACKS: ("attacking", "play no more attacks"),
    terms.DEFENDERS_PLAY: ("defending", "play no defence"),
    terms.MORE_DEFENCES: ("defending", "play no more defences"),
    terms.REORGANISING: ("reorganising", "keep the hand and draw"),
    terms.CHOOSING_STARTER: ("choosing who starts", ""),
}


def describe(state: Position, move: int) -> str:
    if state.asking is not None and state.current is not None:
        return f"choose {state.asking.name_option(state, state.current, move)}"
    verb, card, detail = moves.verb_of(move), state.cards[moves.card_of(move)], moves.detail_of(move)
    if verb == moves.DONE:
        return PHASES[state.phase][1]
    if verb >= moves.GO_FIRST:
        return "go first" if verb == moves.GO_FIRST else "go second"
    if verb == moves.MOVE:
        return f"{'advance' if state.distance == terms.DISTANT else 'retreat'}, spending {card.name}"
    if verb == moves.SHED:
        return f"shed {state.cards[detail].name}, spending {card.name}"
    if verb == moves.DEFEND:
        which = f" (attack {detail + 1})" if len(state.strikes) > 1 else ""
        return f"defend with {card.name} against {state.strikes[detail].card.name}{which}"
    if verb == moves.USE:
        return f"use {card.name}" + (f" (power {detail + 1})" if len(card.powers) > 1 else "")
    words = {moves.DISCARD: "discard", moves.STRIKE: "attack with", moves.PLAY: "play"}
    return f"{words[verb]} {card.name}"


def view(state: Position, seat: int) -> dict[str, object]:
    me, opponent = state.sides[seat], state.sides[1 - seat]
    hidden = {"hand": _names(me.hand), "face_down": [state.cards[card].name for card in me.face_down]}
    shown = {"hand": _names(opponent.hand)} if opponent.is_shown else {}
    return {
        "turn": state.turn,
        "phase": "choosing a card" if state.asking else PHASES.get(state.phase, ("over", ""))[0],
        "my_assault": state.attacker is me,
        "plays": state.plays,
        "distance": POSITIONS[state.distance],
        "environment": state.environment.name if state.environment else None,
        "duels_left": state.duels_left,
        "duel_lead": state.duel_lead if seat == 0 else -state.duel_lead,
        "attacks": [
            {"card": each.card.name, "kind": _kind(each), "open_hits": each.open_hits(state.attacker)}
            for each in state.strikes
        ],
        "me": _in_the_open(state, me) | hidden,
        "opponent": _in_the_open(state, opponent) | shown,
    }


def _kind(strike: Strike) -> str:
    return list(ATTACK_KINDS)[strike.form.kind]


def _names(cards: list[Definition]) -> list[str]:
    return [card.name for card in cards]


def _in_the_open(state: Position, side: Side) -> dict[str, object]:
    return {
        "champion": side.kit.champion.name,
        "vitality": side.vitality,
        "wounds": side.wounds,
        "fatigue": side.fatigue,
        "cards_in_hand": len(side.hand),
        "cards_in_deck": len(side.deck),
        "cards_face_down": len(side.face_down),
        "in_play": _names([card for card in side.in_play if card.type != terms.CONDITION]),
        "ready": [state.cards[moves.card_of(source)].name for source in side.ready],
        "conditions": _names(side.conditions),
        "discards": [state.cards[card].name for card in side.discards],
        "counters": {name_of(state, one): held for one in side.sources if (held := side.counters_on(one))},
        "frozen": [name_of(state, source) for source in side.frozen if source in side.sources],
        "shield": side.numbers[terms.SHIELD],
        "delayed": [waiting.frame.script.text for waiting in side.delayed],
    }


def name_of(state: Position, target: int) -> str:
    """A copy in play that is not the oldest has its place among them."""
    side, card = state.sides[moves.seat_of(target)], state.cards[moves.card_of(target)]
    copies = [source for source in side.sources if moves.card_of(source) == card.id]
    place = copies.index(target) if target in copies else 0
    return f"{card.name} ({place + 1})" if place else card.name


def payment(side: Side, paid: int) -> str:
    return f"for {paid} fatigue ({side.fatigue} left)"


def tell_duel(state: Position) -> None:
    place = f"in {state.environment.name}" if state.environment else "with no environment"
    number = state.rulebook.duels - state.duels_left + 1
    duel = f"duel {number}" if state.rulebook.duels > 1 else "the duel"
    state.note(NOBODY, "duel", f"{duel} starts {place}, with the champions {POSITIONS[state.distance]}")
    for side in state.sides:
        champion, *others = _names(side.kit.starting)
        text = f"fields {champion} (vitality {side.kit.vitality}) with {', '.join(others) or 'nothing'}"
        state.note(side.seat, "set-up", text)


def tell_assault(state: Position) -> None:
    attacker, defender = state.attacker, state.defender
    state.note(
        attacker.seat,
        "assault",
        f"begins an assault, {POSITIONS[state.distance]}: fatigue {attacker.fatigue} against "
        f"{defender.fatigue}, wounds {wounds_of(attacker)} against {wounds_of(defender)}",
    )


def wounds_of(side: Side) -> str:
    return f"{side.wounds} of {side.vitality}"


def _hits(count: int) -> str:
    return f"{count} hit" if count == 1 else f"{count} hits"


def tell_draw(state: Position, side: Side, count: int) -> None:
    names = ", ".join([state.cards[card].name for card in side.deck[: -count - 1 : -1]])
    state.note(side.seat, "draw", f"draws {names} ({max(0, len(side.deck) - count)} left in the deck)")


def tell_ability(state: Position, frame: Frame) -> None:
    """If it applies. A power's condition was met before its cost was paid."""
    if frame.happened or frame.script.is_ready(state, frame):
        state.note(frame.seat, "ability", f"{state.cards[frame.script.card].name}: {frame.script.text}")


def tell_wound(state: Position, victim: Side, severity: int, damage: DamageType) -> None:
    text = f"suffers a {list(SEVERITIES)[severity]} {damage.name} wound ({wounds_of(victim)})"
    state.note(victim.seat, "wound", text)


def tell_attack(state: Position, strike: Strike) -> None:
    printed, damage = strike.card.card, strike.form.damage.name
    qualities = f"{_kind(strike)}, {_hits(printed.number('hits'))}, {printed.text('severity')} {damage}"
    text = f"attacks with {printed.name} ({qualities}) {payment(state.attacker, strike.paid)}"
    state.note(state.attacker.seat, "attack", text)


def tell_defence(state: Position, card: Definition, strike: Strike, paid: int) -> None:
    text = f"meets {strike.card.name} with {card.name} ({card.kind}) {payment(state.defender, paid)}"
    state.note(state.defender.seat, "defence", text)


def tell_stopped(state: Position, card: Definition, outcome: int) -> None:
    state.note(state.attacker.seat, "miss", f"{card.name} is {OUTCOMES[outcome]}")


def tell_hit(state: Position, strike: Strike, hits: int, severity: int) -> None:
    printed, final = strike.card.card.text("severity"), list(SEVERITIES)[severity]
    shift = f", shifted from {printed} to {final}" if final != printed else ""
    state.note(state.attacker.seat, "hit", f"{strike.card.name} lands {_hits(hits)}{shift}")


def tell_movement(state: Position, card: Definition, condition: Definition | None, paid: int) -> None:
    what = f"sheds {condition.name}" if condition else POSITION_CHANGES[state.distance ^ terms.ANYWHERE]
    state.note(
        state.active.seat, "movement", f"{what}, with {card.name} face down, {payment(state.active, paid)}"
    )


def tell_assault_end(state: Position, reason: int) -> None:
    state.note(state.attacker.seat, "assault end", f"ends the assault: {ASSAULT_ENDS[reason]}")


def tell_duel_end(state: Position, winner: int, ending: str) -> None:
    if winner == DRAW:
        why = "both champions fall" if ending == DEFEAT else "no cards are left, and wounds are level"
        state.note(NOBODY, "duel end", f"the duel is drawn: {why}")
        return
    victor, loser = state.sides[winner], state.sides[1 - winner]
    how = f"by defeating {loser.kit.champion.name}" if ending == DEFEAT else "on wounds, with no cards left"
    state.note(
        victor.seat,
        "duel end",
        f"wins the duel {how} (wounds {wounds_of(victor)} against {wounds_of(loser)})",
    )
