"""Set-up, and the phases of a turn around the guerrilla (rules 3 to 6, 10, 11, 17 and 24)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.actions import ACCEPT, BUILD, EXCHANGE, PASS, SUBJECT_SHIFT, subject_of
from simcli.games.apocalith.board import (
    CONSTRUCTION,
    DECLARATION,
    DRAWING,
    EXTRACTION,
    GUERRILLA,
    LATE_RECHARGE,
    NO_PIECE,
    RECHARGE,
    Piece,
    Side,
)
from simcli.games.apocalith.combat import call_off, press_attack
from simcli.games.apocalith.definitions import NO_CARD
from simcli.games.apocalith.guerrilla import record_offers
from simcli.games.apocalith.pieces import become, draw, may_take_charge, place_extractor, trigger
from simcli.games.apocalith.recording import (
    BUILT_IN,
    EXTRACTED,
    PAID_TO_BUILD,
    PAID_TO_RECHARGE,
    RECHARGED,
    record_curves,
)
from simcli.games.apocalith.resolution import end_chain, resolve_queue, trigger_extraction
from simcli.games.apocalith.supply import (
    building_funds,
    change_charge,
    change_reserve,
    gain,
    take_from_valley,
    update_mode,
)
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game


def set_up(game: Game) -> None:
    """Rules 3 and 4."""
    rules = game.rules
    game.valley = rules.valley
    game.mover.reserve = rules.start_reserve
    game.waiter.reserve = rules.start_reserve + rules.second_player_bonus
    for side in (game.mover, game.waiter):
        update_mode(game, side)
        if game.log is not None:
            commander = side.kit.commander
            led = "" if commander is None else f", led by {commander.name}"
            place = "first" if side is game.mover else "second"
            game.note(side.seat, "set-up", f"goes {place} with reserve {side.reserve}{led}")
        side.shuffles.shuffle(side.deck)
        draw(game, side, rules.start_hand)


def _record_opening(game: Game, side: Side) -> None:
    recorder = game.recorder
    if recorder is not None:
        for card in side.hand:
            recorder.drawn(side.seat, card)
        for extractor in side.kit.extractors:
            recorder.drawn(side.seat, extractor.id)
        commander = side.kit.commander
        if commander is not None:
            recorder.drawn(side.seat, commander.id)


def exchanges(game: Game) -> list[int]:
    actions = [PASS]
    listed = 0
    for card_id in game.mover.hand:
        bit = game.cards[card_id].bit
        if not listed & bit:
            listed |= bit
            actions.append(EXCHANGE | card_id << SUBJECT_SHIFT)
    return actions


def exchange(game: Game, action: int) -> None:
    """Rule 4. Cards are put down one by one, and the new ones drawn together."""
    side = game.mover
    if action != PASS:
        card = subject_of(action)
        side.hand.remove(card)
        side.discards.append(card)
        side.exchanged += 1
        return
    draw(game, side, side.exchanged)
    side.exchanged = 0
    _record_opening(game, side)
    _pass_the_move(game)
    if game.seat == game.first:
        _begin_turn(game)


def advance(game: Game) -> None:
    """Plays on until someone has a move to make."""
    while game.winner == RUNNING:
        if game.pending is not None:
            return
        if game.queue.items:
            resolve_queue(game)
            continue
        if game.queue.chain or game.technology != NO_CARD:
            end_chain(game)
        game.seat = game.mover.seat
        if game.stage == GUERRILLA or _run_stage(game, game.mover):
            return
    if game.stage == DECLARATION:
        call_off(game)


def _run_stage(game: Game, side: Side) -> bool:
    """True if the stage needs a move."""
    stage = game.stage
    if stage == DECLARATION:
        return press_attack(game)
    if stage == CONSTRUCTION:
        if _offer_construction(game, side):
            return True
        if game.rules.inactive_recharges_late:
            game.stage = LATE_RECHARGE
        else:
            _end_turn(game)
    elif stage == EXTRACTION:
        _extract(game, side)
    elif stage == DRAWING:
        _draw_for_turn(game, side)
    elif stage in (RECHARGE, LATE_RECHARGE):
        if _recharge(game, side):
            return True
        if stage == RECHARGE:
            _begin_guerrilla(game, side)
        else:
            _end_turn(game)
    else:
        return True
    return False


def _pass_the_move(game: Game) -> None:
    game.mover, game.waiter = game.waiter, game.mover
    game.seat = game.mover.seat


def _begin_turn(game: Game) -> None:
    side = game.mover
    game.turn += 1
    game.stage = EXTRACTION
    side.technologies = 0
    for piece in side.board:
        piece.attacks = 0
        piece.used = 0
    if game.log is not None:
        game.note_position()
    if game.turn <= 2:
        place_extractor(game, side)
    recorder = game.recorder
    if recorder is not None:
        record_curves(game, recorder, side)


def _extract(game: Game, side: Side) -> None:
    """Rules 6 and 10."""
    game.stage = DRAWING
    if game.turn > 1 or game.rules.first_turn_extracts:
        if side.level and side.board[0].active:
            gain(game, side, side.board[0].card.power, EXTRACTED)
        trigger_extraction(game, side)


def _draw_for_turn(game: Game, side: Side) -> None:
    game.stage = RECHARGE
    # Rule 25: an extractor that waited a turn misses the extraction.
    if side.level == 0:
        place_extractor(game, side)
    if game.turn > 1 or game.rules.first_turn_draws:
        draw(game, side, 1)


def recharge_due(game: Game, piece: Piece) -> int:
    """Rule 11: as much as the card takes and the supply has."""
    card = piece.card
    supply: int = game.mover.reserve - 1 if game.rules.reserve_recharges else game.valley
    due: int = card.recharge if piece.charge < card.refilled_from else card.max_charge - piece.charge
    return due if due < supply else supply


def _recharge(game: Game, side: Side) -> bool:
    """Rules 11 and 24. True if the owner must say whether to pay."""
    rules = game.rules
    late = game.stage == LATE_RECHARGE
    for piece in side.board:
        if not piece.built or piece.charge == piece.card.max_charge or piece.recharged_on == game.turn:
            continue
        if rules.inactive_recharges_late and (piece.charge == 0) != late:
            continue
        amount = recharge_due(game, piece)
        if amount == 0 or not may_take_charge(game, piece):
            continue
        piece.recharged_on = game.turn
        if rules.reserve_recharges:
            game.offered = piece
            return True
        game.valley -= amount
        change_charge(game, piece, amount, RECHARGED)
    return False


def offered_piece(game: Game) -> Piece:
    """The card that its owner is asked to build or to recharge."""
    piece = game.offered
    assert piece is not None
    return piece


def pay_recharge(game: Game, action: int) -> None:
    if action == ACCEPT:
        piece = offered_piece(game)
        amount = recharge_due(game, piece)
        change_reserve(game, game.mover, -amount, PAID_TO_RECHARGE)
        change_charge(game, piece, amount, RECHARGED)


def _begin_guerrilla(game: Game, side: Side) -> None:
    game.stage = GUERRILLA
    for piece in side.board:
        form = piece.form
        if form is not None:
            if game.log is not None:
                game.note(side.seat, "transformed", f"{piece.card.name} becomes {form.name}")
            become(game, piece, form)
    recorder = game.recorder
    if recorder is not None:
        recorder.had_options(side.seat, record_offers(game, recorder))


def _offer_construction(game: Game, side: Side) -> bool:
    for piece in side.board:
        if piece.built or piece.offered_on == game.turn:
            continue
        # One that is out of reach now may yet be paid for by another's Construction ability.
        if piece.card.build_cost <= building_funds(game) and may_take_charge(game, piece):
            piece.offered_on = game.turn
            game.offered = piece
            return True
    return False


def constructions(game: Game) -> list[int]:
    """Rule 17."""
    card = offered_piece(game).card
    most = card.build_cost if game.rules.builds_minimum else building_funds(game)
    if most > card.max_charge:
        most = card.max_charge
    actions = [PASS]
    for amount in range(card.build_cost, most + 1):
        actions.append(BUILD | amount << SUBJECT_SHIFT)
    return actions


def build(game: Game, action: int) -> None:
    if action == PASS:
        return
    piece = offered_piece(game)
    amount = action >> SUBJECT_SHIFT
    if game.rules.reserve_builds:
        change_reserve(game, game.mover, -amount, PAID_TO_BUILD)
    else:
        take_from_valley(game, amount)
    piece.built = True
    change_charge(game, piece, amount, BUILT_IN)
    if piece.card.on_build:
        trigger(game, piece, piece.card.on_build, NO_PIECE)


def _end_turn(game: Game) -> None:
    recorder = game.recorder
    if recorder is not None:
        recorder.end_turn(game.lead())
    if game.turn >= game.rules.max_turns:
        game.finish(UNFINISHED, TURN_CAP)
    else:
        _pass_the_move(game)
        _begin_turn(game)
