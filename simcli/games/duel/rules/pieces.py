"""Cards coming and going, damage, lasting changes, and what these set off (rules 2, 7, 8 and 10)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.duel.model import terms
from simcli.games.duel.model.definitions import Definition
from simcli.games.duel.model.position import NO_CARDS, Piece, Position, Side, target_at
from simcli.games.duel.model.terms import HERO, KEYWORDS, MINION, PASSIVE, PERMANENT, WARD
from simcli.games.duel.rules.narration import label
from simcli.kernel.core.lasting import expire, impose
from simcli.kernel.core.ledger import FOREVER, SUSTAINED, Change
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.piles import draw_recycling
from simcli.kernel.state import NOBODY

if TYPE_CHECKING:
    from mypy_extensions import i64

NO_PLACE: Final = -1
# Damage that no health outlasts.
DOOM: Final = 1 << 40


def fire(state: Position, piece: Piece, trigger: i64, subject: i64, amount: i64) -> None:
    for power in piece.card.powers:
        if power.trigger == trigger:
            frame = Frame(power, piece.seat, piece.target, subject, NOTHING)
            frame.amount = amount
            if power.watches is None or power.watches.matches(state, frame, subject):
                state.queue.append(frame)


def fire_side(state: Position, side: Side, trigger: i64, subject: i64) -> None:
    if side.triggers & trigger:
        for piece in side.in_play:
            if piece.card.triggers & trigger:
                fire(state, piece, trigger, subject, 0)


def fire_both(state: Position, trigger: i64, subject: i64) -> None:
    fire_side(state, state.mover, trigger, subject)
    fire_side(state, state.waiter, trigger, subject)


def draw(state: Position, side: Side, count: i64) -> None:
    rules = state.rules
    # Past this, more draws from an empty deck change nothing that matters.
    for _i in range(min(count, 1000)):
        if len(side.hand) >= rules.max_hand and not rules.full_hand_burns:  # rule 7
            return
        if side.deck:
            to_hand(state, side, side.deck.pop())
        elif rules.reshuffles:  # rule 8
            if side.discards:
                to_hand(state, side, draw_recycling(side.deck, side.discards, side.shuffles))
        else:
            side.fatigue += 1
            if has_lost(state, side):
                return
            damage = side.fatigue if rules.empty_deck == "fatigue" else rules.empty_deck_damage
            lose_life(state, side, damage, terms.BY_EMPTY_DECK)


def has_lost(state: Position, side: Side) -> bool:
    """Rules 2 and 8."""
    return side.player.left() <= 0 or (side.fatigue > 0 and state.rules.empty_deck_loses)


def to_hand(state: Position, side: Side, card: int) -> None:
    is_full = len(side.hand) >= state.rules.max_hand
    if is_full:
        side.discards.append(card)
    else:
        side.hand.append(state.cards[card])
    if state.recorder is not None and state.turn and not is_full:
        state.recorder.drawn(side.seat, card)
    if state.log is not None:
        state.note(side.seat, "draw", f"{state.cards[card].name} {'is lost' if is_full else 'comes to hand'}")


def free_place(side: Side, start: int, stop: int) -> int:
    """Rule 10: the first in this range."""
    for place in range(start, stop):
        if not side.taken >> place & 1:
            return place
    return NO_PLACE


def place_near(state: Position, side: Side, lane: i64) -> i64:
    """For a minion that an ability brings: in this lane if it has room."""
    size = state.rules.lane_size
    place = free_place(side, lane * size, lane * size + size)
    return place if place != NO_PLACE else free_place(side, 0, state.rules.lanes * size)


def enter(state: Position, side: Side, card: Definition, owner: i64, place: int) -> Piece:
    """A spell gets a piece too, to be the source of its text, and is never in play."""
    piece = Piece(card, side.seat, target_at(len(state.roll), side.seat), owner, state.turn)
    state.roll.append(piece)
    if card.type == MINION:
        piece.place = place
        piece.lane = place // state.rules.lane_size
        side.minions.append(piece)
        side.in_play.append(piece)
        side.taken |= 1 << place
    elif card.type == PERMANENT:
        side.permanents.append(piece)
        side.in_play.insert(len(side.permanents), piece)
    else:
        piece.in_play = False
    side.triggers |= card.triggers
    if state.meter is not None:
        state.meter.played(side.seat, card.id)
    return piece


def announce_entry(state: Position, piece: Piece) -> None:
    if piece.card.triggers & terms.ON_ENTRY:
        fire(state, piece, terms.ON_ENTRY, NOTHING, 0)
    fire_both(state, terms.ON_ENTRY_OF, piece.target)


def leave(state: Position, piece: Piece) -> None:
    """The caller says where its card goes."""
    side = state.sides[piece.seat]
    if piece.card.type == MINION:
        side.minions.remove(piece)
        place: int = piece.place
        side.taken -= 1 << place
    else:
        side.permanents.remove(piece)
    side.in_play.remove(piece)
    side.forget(piece.target)
    piece.in_play = False
    if piece.card.triggers & terms.WHILE_IN_PLAY:
        if side.triggers & PASSIVE:
            _end_passives(state)
        side.triggers = 0
        for other in side.in_play:
            side.triggers |= other.card.triggers


def lose_life(state: Position, side: Side, amount: i64, source: i64) -> None:
    side.player.damage += amount
    side.last_hurt_by = source
    if state.recorder is not None:
        state.recorder.count(side.seat, state.rules.damage_row + source, amount)
    if state.log is not None:
        state.note(side.seat, "life", f"loses {amount} life, to {side.player.left()}")


def damage_due(piece: Piece, amount: i64) -> i64:
    """After armour, and before Ward."""
    if amount <= 0:
        return 0
    return max(0, amount - piece.armour)


def hurt(state: Position, piece: Piece, amount: i64, dealer: Piece, source: i64) -> i64:
    """Returns the damage that was dealt."""
    if state.log is not None and amount > 0 and piece.armour > 0:
        state.note(
            piece.seat, "damage", f"armour stops {min(amount, piece.armour)} for {label(state, piece)}"
        )
    amount = damage_due(piece, amount)
    if amount == 0:
        return 0
    if piece.keywords & WARD:
        lose_keyword(state, piece, WARD)
        return 0
    if piece.card.type == HERO:
        side = state.sides[piece.seat]
        lose_life(state, side, amount, source)
        if dealer.seat != piece.seat:
            side.life_taken += amount
    else:
        piece.damage += amount
        state.is_shaken = state.is_shaken or piece.left() <= 0
        if state.log is not None:
            state.note(piece.seat, "damage", f"takes {amount} damage: now {label(state, piece)}")
    # What breaks through is part of a blow that has healed already.
    if dealer.keywords & terms.LIFELINK and source != terms.BY_BREAKTHROUGH:
        heal(state, state.sides[dealer.seat].player, amount)
    if piece.card.triggers & terms.ON_DAMAGED:
        fire(state, piece, terms.ON_DAMAGED, dealer.target, amount)
    if dealer.card.triggers & terms.ON_DAMAGE_DEALT:
        fire(state, dealer, terms.ON_DAMAGE_DEALT, piece.target, amount)
    return amount


def healing_due(state: Position, piece: Piece, amount: i64) -> i64:
    if piece.card.type == HERO and not state.rules.life_cap:  # rule 2
        return amount
    return amount if amount < piece.damage else piece.damage


def heal(state: Position, piece: Piece, amount: i64) -> None:
    healed = healing_due(state, piece, amount)
    piece.damage -= healed
    if healed and state.log is not None:
        state.note(piece.seat, "heal", f"heals {healed}: now {label(state, piece)}")


def doom(state: Position, piece: Piece) -> None:
    piece.damage += DOOM
    state.is_shaken = True


def lose_keyword(state: Position, piece: Piece, keyword: i64) -> None:
    impose(state, Change(piece.target, KEYWORDS, -keyword, FOREVER))
    piece.keywords &= ~keyword
    if state.log is not None:
        state.note(
            piece.seat, "keyword", f"{label(state, piece)} loses {'Ward' if keyword == WARD else 'Stealth'}"
        )


def settle(state: Position) -> None:
    """Brings all numbers up to date, and sends the dead to the discards together."""
    while True:
        update(state)
        if not state.is_shaken:
            return
        state.is_shaken = False
        dead: list[Piece] = []
        _find_dead(state.mover, dead)
        _find_dead(state.waiter, dead)
        if not dead:
            return
        _bury(state, dead)


def update(state: Position) -> None:
    """Passives are worked out afresh. Each sees what those before it gave, and never its own gift."""
    if (state.mover.triggers | state.waiter.triggers) & PASSIVE:
        _end_passives(state)
        for frame in passives(state):
            _refresh_both(state)
            frame.run_through(state)
    _refresh_both(state)


def _end_passives(state: Position) -> None:
    expire(state, 0, SUSTAINED, SUSTAINED)
    expire(state, 1, SUSTAINED, SUSTAINED)


def _refresh_both(state: Position) -> None:
    if state.mover.is_stale:
        _refresh(state, state.mover)
    if state.waiter.is_stale:
        _refresh(state, state.waiter)


def passives(state: Position) -> list[Frame]:
    """In an order that is the same on both players' turns."""
    found: list[Frame] = []
    _add_passives(state.sides[state.first], found)
    _add_passives(state.sides[1 - state.first], found)
    return found


def _add_passives(side: Side, found: list[Frame]) -> None:
    if side.triggers & PASSIVE:
        for piece in side.in_play:
            for power in piece.card.powers:
                if power.trigger == PASSIVE:
                    found.append(Frame(power, piece.seat, piece.target, NOTHING, NOTHING))


def _refresh(state: Position, side: Side) -> None:
    """Changes count in the order that they were made, and attack stops at 0 after each."""
    side.is_stale = False
    side.cost_changes = NO_CARDS
    state.is_shaken = True
    _as_printed(side.player)
    for piece in side.minions:
        _as_printed(piece)
    for change in side.changes:
        piece = state.piece(change.target)
        amount: i64 = change.amount
        if change.stat == terms.ATTACK:
            piece.attack = max(0, piece.attack + amount)
        elif change.stat == terms.HEALTH:
            piece.health += amount
        elif change.stat == terms.ARMOUR:
            piece.armour += amount
        elif change.stat == KEYWORDS:
            piece.keywords = piece.keywords | amount if amount > 0 else piece.keywords & ~-amount
        else:
            side.cost_changes = side.cost_changes or [0] * len(state.cards)
            for card in state.rules.cost_groups[change.stat - terms.COSTS]:
                side.cost_changes[card] += amount


def _as_printed(piece: Piece) -> None:
    card = piece.card
    piece.attack, piece.health, piece.keywords, piece.armour = card.attack, card.health, card.keywords, 0


def _find_dead(side: Side, dead: list[Piece]) -> None:
    for piece in side.minions:
        if piece.damage >= piece.health:
            dead.append(piece)
    for piece in side.permanents:
        if piece.damage:
            dead.append(piece)


def _bury(state: Position, dead: list[Piece]) -> None:
    # Cards that die together see each other die.
    for piece in dead:
        if piece.card.triggers & terms.ON_DEATH:
            fire(state, piece, terms.ON_DEATH, NOTHING, 0)
        fire_both(state, terms.ON_DEATH_OF, piece.target)
    for piece in dead:
        if state.log is not None:
            state.note(piece.seat, "death", f"{piece.card.name} is destroyed")
        leave(state, piece)
        if piece.owner != NOBODY:
            state.sides[piece.owner].discards.append(piece.card.id)
