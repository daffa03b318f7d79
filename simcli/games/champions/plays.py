"""Playing cards and using abilities: what is on offer, paying for it, and resolving it."""

from __future__ import annotations

from simcli.games.champions import field, narration
from simcli.games.champions.actions import (
    ABILITY,
    ACTIVATES,
    CHARGE,
    ITEM,
    PASS,
    PLAYS_IN,
    POSITION,
    SERVANT,
    SPELL,
    UID_SHIFT,
)
from simcli.games.champions.definitions import Clause, Definition, Script
from simcli.games.champions.keywords import CARRIER, PORTABLE
from simcli.games.champions.state import FOREVER, NO_UNIT, Attachment, Board, Side, Unit, Use
from simcli.games.champions.triggers import ON_EQUIP, ON_MAGIC
from simcli.kernel.outcomes import EFFECT_LOOP, RUNNING, UNFINISHED


def price(state: Board, card: Definition, champion: Unit) -> int:
    """In action points (rules 7, 9 and 10)."""
    if card.kind == SERVANT:
        return card.command_cost if state.rules.servants_cost_ap else 0
    cost = card.cost + (champion.item_tax if card.kind == ITEM else champion.magic_tax)
    return cost if cost > 0 else 0


def offer(state: Board, side: Side) -> bool:
    """Lists PASS and the plays of this phase, for the first of equal cards only. False if there are none."""
    allowed = PLAYS_IN[state.phase]
    for champion in side.champions:
        if not champion.tapped:
            break
    else:  # rule 7
        allowed &= SERVANT | ABILITY
    if allowed & SERVANT and state.count >= state.rules.recruits_per_turn:
        allowed -= SERVANT
    if allowed & ABILITY and not (side.has_powers and _has_untapped_power(side)):
        allowed -= ABILITY
    if not allowed:
        return False
    options = [PASS]
    if allowed != ABILITY:
        _offer_cards(state, side, allowed, options)
    if allowed & ABILITY:
        _offer_powers(state, side, options)
    state.options = options
    return len(options) > 1


def _has_untapped_power(side: Side) -> bool:
    for unit in side.field:  # noqa: SIM110
        if not unit.tapped and unit.powers:
            return True
    return False


def _offer_cards(state: Board, side: Side, allowed: int, options: list[int]) -> None:
    hand = side.hand
    cards = state.cards
    last = -1
    for card_id in hand:
        card = cards[card_id]
        if card.kind & allowed:
            position = hand.index(card_id)
            if position <= last:
                continue
            last = position
            listed = len(options)
            script = card.cast
            if script is not None:
                _offer_magic(state, side, script, position, options)
            elif card.kind == SERVANT:
                _offer_servant(state, side, card, position, options)
            else:
                _offer_item(state, side, card, position, options)
            if len(options) > listed and state.recorder is not None:
                state.had_a_play |= side.seat + 1
                state.recorder.playable(side.seat, card_id)


def _offer_servant(state: Board, side: Side, card: Definition, position: int, options: list[int]) -> None:
    cost = card.command_cost if state.rules.servants_cost_ap else 0
    for champion in side.champions:
        if (
            champion.command_used + card.command_cost <= champion.command
            and champion.card.access & card.faction
            and (cost == 0 or (champion.ap >= cost and not champion.tapped))
        ):
            options.append(champion.uid << UID_SHIFT | position)


def _offer_item(state: Board, side: Side, card: Definition, position: int, options: list[int]) -> None:
    for champion in side.champions:
        if (
            champion.ap >= card.cost + champion.item_tax
            and not champion.tapped
            and champion.card.access & card.faction
            and (state.outfitted == NO_UNIT or state.outfitted == champion.uid)  # rule 15
        ):
            for unit in side.field:
                if unit.commander == champion.uid and (
                    unit.is_champion or card.keywords & PORTABLE or unit.keywords & CARRIER  # rule 12
                ):
                    options.append(unit.uid << UID_SHIFT | position)


def _offer_magic(state: Board, side: Side, script: Script, position: int, options: list[int]) -> None:
    card = script.card
    is_ready = script.is_always_ready
    for champion in side.champions:
        if (
            champion.ap >= card.cost + champion.magic_tax
            and not champion.tapped
            and champion.card.access & card.faction
        ):
            uid = champion.uid
            if is_ready or script.is_ready(state, Use(script, uid & 1, uid, uid, NO_UNIT)):
                options.append(uid << UID_SHIFT | position)
                is_ready = is_ready or not script.is_personal
            elif not script.is_personal:
                return


def _offer_powers(state: Board, side: Side, options: list[int]) -> None:
    for unit in side.field:
        if unit.powers and not unit.tapped:
            payer = side.roll[unit.commander >> 1]
            for position in range(min(len(unit.powers), POSITION)):
                script = unit.powers[position]
                if (script.cost == 0 or (payer.ap >= script.cost and not payer.tapped)) and (
                    script.is_always_ready
                    or script.is_ready(state, Use(script, side.seat, unit.uid, payer.uid, NO_UNIT))
                ):
                    options.append(unit.uid << UID_SHIFT | ACTIVATES | position)


def play(state: Board, side: Side, action: int) -> None:
    if state.log is not None:
        narration.tell_play(state, action)
    unit = side.roll[action >> UID_SHIFT >> 1]
    champion = side.roll[unit.commander >> 1]
    if action & ACTIVATES:
        power = unit.powers[action & POSITION]
        champion.ap -= power.cost
        unit.tapped = True  # rule 13
        state.pending = Use(power, side.seat, unit.uid, champion.uid, NO_UNIT)
        field.settle_if_due(state)  # passives may read the tap or the payment
        return
    card = state.cards[side.hand.pop(action & POSITION)]
    champion.ap -= price(state, card, champion)
    if state.recorder is not None:
        state.recorder.played(side.seat, card.id)
    if card.kind != SERVANT:
        state.count = state.rules.recruits_per_turn  # rule 15: the recruiting is over
    if card.cast is not None:
        state.pending = Use(card.cast, side.seat, unit.uid, unit.uid, NO_UNIT)
        field.settle_if_due(state)
        return
    if card.kind == SERVANT:
        state.count += 1
        field.enter(state, side, card, champion)
    else:
        state.outfitted = champion.uid
        for worn in field.displaced_by(side, unit, card):
            field.detach(state, side, worn, f"displaced by {card.name}")
        attachment = Attachment(card, unit.uid, champion.uid, FOREVER)
        field.attach(state, side, attachment)
        if card.triggers & ON_EQUIP:
            field.fire_attachment(state, side, attachment, ON_EQUIP, NO_UNIT)
    field.settle(state)


def work(state: Board) -> bool:
    """Carries the pending use, or else the next in the queue, as far as it can. True if it needs a choice."""
    use = state.pending
    if use is None:
        if state.queue.is_looping():
            state.finish(UNFINISHED, EFFECT_LOOP)
            return False
        use = state.queue.pop()
        if state.is_hidden and use.seat != state.actor:
            # Rule 17: its owner may not learn of it yet, so it waits with the side that set it off.
            _charge(state.sides[state.actor], use)
            return False
        script = use.script
        if not (script.is_always_ready or use.choices or script.is_cast or script.is_ready(state, use)):
            return False
        state.pending = use
    script = use.script
    while len(use.choices) < len(script.choosers):
        slot = len(use.choices)
        if script.chooser_clauses[slot].is_ready(state, use):
            options = script.choosers[slot].options(state, use)
            if options:
                state.seat = use.seat
                state.options = options
                return True
        use = choose(state, use, NO_UNIT)
    state.pending = None
    if state.is_hidden and (state.phase == CHARGE or script.crosses):  # rule 17
        _charge(state.sides[use.seat], use)
    else:
        _resolve(state, use.copy())
    return False


def _charge(side: Side, use: Use) -> None:
    side.charges = [*side.charges, use]


def choose(state: Board, use: Use, choice: int) -> Use:
    if choice != NO_UNIT and state.log is not None:
        narration.tell_play(state, choice)
    use = state.pending = use.copy()
    use.choices = [*use.choices, choice]
    return use


def _resolve(state: Board, use: Use) -> None:
    script = use.script
    side = state.sides[use.seat]
    happened = False
    it = use.it
    for clause in script.clauses:
        if clause.is_always_ready or _can_resolve(state, use, clause):
            happened = True
            use.it = it
            for effect in clause.effects:
                choice = use.choices[effect.slot] if effect.chooses else NO_UNIT
                if state.winner != RUNNING or (effect.is_price and not effect.can_happen(state, use, choice)):
                    break
                effect.apply(state, use, choice)
                field.settle(state)
    if not happened and state.log is not None:
        state.note(
            use.seat, "effect", f"{script.card.name} does nothing: its target, price or condition is gone"
        )
    if script.is_cast:
        if script.card.kind == SPELL or not happened:
            side.abyss.append(script.card.id)
        if side.triggers & ON_MAGIC:
            field.fire_side(state, side, ON_MAGIC, use.caster)
    field.settle_if_due(state)


def _can_resolve(state: Board, use: Use, clause: Clause) -> bool:
    """Rule 17: a play whose target is gone does nothing."""
    if clause.condition is not None and not clause.condition.holds(state, use):
        return False
    for effect in clause.demands:
        if not effect.can_happen(state, use, use.choices[effect.slot] if effect.chooses else NO_UNIT):
            return False
    return True
