"""Set-up, and the phases of a turn around the guerrilla (rules 3 to 6, 10, 11, 17 and 24)."""

from __future__ import annotations

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.moves import ACCEPT, PASS, subject_of
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.model.terms import NO_CARD
from simcli.games.apocalith.rules import lasting, narration, supply
from simcli.games.apocalith.rules.abilities import keyword
from simcli.games.apocalith.rules.combat import call_off, press_attack
from simcli.games.apocalith.rules.legal import record_offers
from simcli.games.apocalith.rules.pieces import (
    build_unit,
    draw,
    finish_transforming,
    may_take_charge,
    place_extractor,
)
from simcli.games.apocalith.rules.recording import record_keyword, record_opening, record_turn
from simcli.games.apocalith.rules.sampling import show_turn
from simcli.games.apocalith.rules.stats import cost_of, end_offers
from simcli.games.apocalith.rules.triggers import broadcast
from simcli.kernel.core.scripts import NOTHING
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED


def set_up(game: Position) -> None:
    """Rules 3 and 4."""
    rules = game.rules
    game.valley = rules.valley
    game.mover.reserve = rules.start_reserve
    game.waiter.reserve = rules.start_reserve + rules.second_player_bonus
    for side in (game.mover, game.waiter):
        supply.update_mode(game, side)
        if game.log is not None:
            commander = side.kit.commander
            led = "" if commander is None else f", led by {commander.name}"
            place = "first" if side is game.mover else "second"
            game.note(side.seat, "set-up", f"goes {place} with reserve {side.reserve}{led}")
        side.shuffles.shuffle(side.deck)
        draw(game, side, rules.start_hand)


def exchange(game: Position, action: int) -> None:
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
    record_opening(game, side)
    _pass_the_move(game)
    if game.seat == game.first:
        _begin_turn(game)


def advance(game: Position) -> None:
    """Plays on until someone has a move to make."""
    while True:
        lasting.refresh(game)
        if game.resolve():
            return
        if game.winner != RUNNING:
            if game.stage in (terms.DECLARATION, terms.INTERCEPTED):
                call_off(game)
            return
        if game.technology != NO_CARD:
            # Rule 13: a technology is discarded once it has resolved.
            game.mover.discards.append(game.technology)
            game.technology = NO_CARD
        game.seat = game.mover.seat
        if game.stage == terms.GUERRILLA:
            if game.mover.may_have(terms.HASTE):
                _offer_haste(game, game.mover)
            return
        if _run_stage(game, game.mover):
            return


def _run_stage(game: Position, side: Side) -> bool:
    """True if the stage needs a move."""
    stage = game.stage
    if stage in (terms.DECLARATION, terms.INTERCEPTED):
        return press_attack(game)
    if stage == terms.CONSTRUCTION:
        if _offer_construction(game, side):
            return True
        if game.rules.inactive_recharges_late:
            game.stage = terms.LATE_RECHARGE
        else:
            _end_turn(game)
    elif stage == terms.TURN_END:
        _pass_the_turn(game)
    elif stage == terms.EXTRACTION:
        _extract(game, side)
    elif stage == terms.DRAWING:
        _draw_for_turn(game, side)
    elif stage in (terms.RECHARGE, terms.LATE_RECHARGE):
        if _recharge(game, side):
            return True
        if stage == terms.RECHARGE:
            _begin_guerrilla(game, side)
        else:
            _end_turn(game)
    else:
        return True
    return False


def _pass_the_move(game: Position) -> None:
    game.mover, game.waiter = game.waiter, game.mover
    game.seat = game.mover.seat


def _begin_turn(game: Position) -> None:
    side = game.mover
    game.turn += 1
    game.stage = terms.EXTRACTION
    side.technologies = 0
    for piece in side.board:
        piece.attacks = 0
        piece.used = 0
    lasting.end_changes(game, 2 * game.turn)
    if game.log is not None:
        game.note(side.seat, "turn", narration.summary(game, side))
    if game.turn <= 2:
        place_extractor(game, side)
    record_turn(game)
    if game.meter is not None:
        show_turn(game, game.meter)
    lasting.call_at(game, terms.ON_TURN_START, 2 * game.turn)


def _extract(game: Position, side: Side) -> None:
    """Rules 6 and 10."""
    game.stage = terms.DRAWING
    if game.turn > 1 or game.rules.first_turn_extracts:
        if side.level and side.board[0].active and not side.board[0].card.has(terms.NO_EXTRACTION):
            supply.gain(game, side, side.board[0].card.power, terms.EXTRACTED)
        broadcast(game, terms.ON_EXTRACTION, side.seat, terms.ANY_CARD, NOTHING, game.queue)


def _draw_for_turn(game: Position, side: Side) -> None:
    game.stage = terms.RECHARGE
    # Rule 25: an extractor that waited a turn misses the extraction.
    if side.level == 0:
        place_extractor(game, side)
    if game.turn > 1 or game.rules.first_turn_draws:
        draw(game, side, 1)


def _recharge(game: Position, side: Side) -> bool:
    """Rules 11 and 24. True if the owner must say whether to pay."""
    rules = game.rules
    late = game.stage == terms.LATE_RECHARGE
    for piece in side.board:
        if not piece.built or piece.charge == piece.card.max_charge or piece.recharged_on == game.turn:
            continue
        if rules.inactive_recharges_late and (piece.charge == 0) != late:
            continue
        amount = supply.recharge_due(game, piece)
        if amount == 0 or piece.card.has(terms.NO_RECHARGE) or not may_take_charge(game, piece):
            continue
        piece.recharged_on = game.turn
        if rules.reserve_recharges:
            game.offered = piece
            return True
        game.valley -= amount
        supply.recharge(game, piece, amount)
    return False


def pay_recharge(game: Position, action: int) -> None:
    if action == ACCEPT:
        piece = game.offered_piece()
        amount = supply.recharge_due(game, piece)
        supply.change_reserve(game, game.mover, -amount, terms.PAID_TO_RECHARGE)
        supply.recharge(game, piece, amount)


def _begin_guerrilla(game: Position, side: Side) -> None:
    game.stage = terms.GUERRILLA
    for piece in side.board:
        form = piece.form
        if form is not None:
            finish_transforming(game, piece, form)
    lasting.refresh(game)
    if game.meter is not None:
        game.meter.had_means(side.seat, supply.building_funds(game))
    recorder = game.recorder
    if recorder is not None:
        recorder.had_options(side.seat, record_offers(game, recorder))


def _offer(game: Position, piece: Piece) -> bool:
    """A unit that is out of reach now may yet be paid for by another's Construction ability."""
    if cost_of(game, game.mover, piece.card) > supply.building_funds(game) or not may_take_charge(
        game, piece
    ):
        return False
    piece.offered_on = game.turn
    game.offered = piece
    return True


def _offer_construction(game: Position, side: Side) -> bool:
    for piece in side.board:
        if not piece.built and piece.offered_on != game.turn and _offer(game, piece):
            return True
    return False


def _offer_haste(game: Position, side: Side) -> None:
    for piece in side.board:
        is_hasty = (
            not piece.built and not piece.attacks and keyword(game, piece, terms.HASTE, NOTHING) is not None
        )
        if is_hasty and _offer(game, piece):
            game.stage, game.is_hurried = terms.CONSTRUCTION, True
            return


def build(game: Position, action: int) -> None:
    piece, amount = game.offered_piece(), subject_of(action)
    if action != PASS:
        if game.rules.reserve_builds:
            supply.change_reserve(game, game.mover, -amount, terms.PAID_TO_BUILD)
        else:
            supply.take_from_valley(game, amount)
        end_offers(game.mover, piece.card)
        build_unit(game, piece, amount)
    if game.is_hurried:
        game.stage, game.is_hurried = terms.GUERRILLA, False
        if piece.built:
            record_keyword(game, piece, terms.HASTE, 1)
        else:
            # It gives up this turn's attack, and waits for the construction phase.
            piece.attacks, piece.offered_on = 1, 0


def _end_turn(game: Position) -> None:
    game.stage = terms.TURN_END
    lasting.call_at(game, terms.ON_TURN_END, 2 * game.turn + 1)


def _pass_the_turn(game: Position) -> None:
    lasting.end_changes(game, 2 * game.turn + 1)
    recorder = game.recorder
    if recorder is not None:
        recorder.end_turn(game.lead())
    if game.turn >= game.rules.max_turns:
        game.finish(UNFINISHED, TURN_CAP)
    else:
        _pass_the_move(game)
        _begin_turn(game)
