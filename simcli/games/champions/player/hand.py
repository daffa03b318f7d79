"""How the heuristic handles cards: what it drafts, keeps, plays and aims at."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Definition, Rulebook
from simcli.games.champions.model.moves import NO_UNIT, PASS, card_of, is_power, position_of, unit_of
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Attachment, Unit
from simcli.games.champions.player.appraiser import Appraiser
from simcli.games.champions.player.judge import DISMISSED, Judge
from simcli.games.champions.player.prices import Prices, is_usable
from simcli.games.champions.rules import field, legal
from simcli.kernel.core.scripts import Frame

if TYPE_CHECKING:
    from mypy_extensions import i64

# An item or an enchantment ends the recruiting (rule 15), so a servant goes before even a winning one.
RECRUITING_FIRST: Final = 1 << 46
# The choice of servant comes before the choice of its commander.
SERVANT_FIRST: Final = 8


class Drafting(Judge):
    """It picks its best champion and bans the opponent's. One that both hold is a loss to both."""

    def __init__(self, prices: Prices, rules: Rulebook) -> None:
        super().__init__(prices)
        self.appeals = [prices.appeals(rules, seat) for seat in range(2)]

    def score(self, state: Position, action: i64) -> i64:
        appeal: i64 = self.appeals[state.seat][card_of(action)]
        if state.phase == terms.BAN:
            appeal = self.appeals[1 - state.seat][card_of(action)] - appeal
        return appeal + self.whim(self.style.doubt)


class Parting(Judge):
    """The mulligan and the discard: part with what no champion can use, and then with the weakest card."""

    def __init__(self, prices: Prices) -> None:
        super().__init__(prices)
        self.servants = 0

    def survey(self, state: Position) -> None:
        side = state.sides[state.seat]
        self.servants = 0
        for card in side.hand:
            if state.cards[card].kind == terms.SERVANT and is_usable(state, side, state.cards[card]):
                self.servants += 1

    def score(self, state: Position, action: i64) -> i64:
        if action == PASS:
            return 0
        card, wanted = state.cards[card_of(action)], self.style.servants_wanted
        keep = self.prices.tags[state.seat][card.id].worth
        if not is_usable(state, state.sides[state.seat], card):
            keep = -self.style.ordinary_card
        elif card.kind != terms.SERVANT:
            keep = (
                max(0, keep - self.style.action_point * card.cost)
                * (10 + min(10 * self.servants, wanted))
                // (10 + wanted)
            )
        elif 10 * self.servants > wanted:  # only so many can be recruited in time
            keep = keep * wanted // (20 * self.servants)
        return self.style.mulligan - keep


class Weighing(Judge):
    """Sets its appraiser up for a decision only if that needs one."""

    def __init__(self, prices: Prices) -> None:
        super().__init__(prices)
        self._appraiser: Appraiser | None = None
        self._is_set_up = False

    def survey(self, state: Position) -> None:
        self._is_set_up = False

    def appraiser(self, state: Position) -> Appraiser:
        if self._appraiser is None:
            self._appraiser = Appraiser(state, self.prices)
        if not self._is_set_up:
            self._appraiser.begin(state)
            self._is_set_up = True
        return self._appraiser


class Aiming(Weighing):
    """Each option of a step that asks, with what follows from it."""

    def score(self, state: Position, action: i64) -> i64:
        assert state.current is not None and state.asking is not None
        appraiser = self.appraiser(state)
        spent = appraiser.spent
        worth = appraiser.option(state, appraiser.recall(state.current, state.asking), state.asking, action)
        appraiser.spent = spent
        return worth


class Playing(Weighing):
    """A card or an ability is played when it is worth more than what it costs."""

    def __init__(self, prices: Prices) -> None:
        super().__init__(prices)
        # The last card of the hand to be priced, if it is the same whoever plays it, and its worth.
        self.known: i64 = -1
        self.known_worth: i64 = 0

    def survey(self, state: Position) -> None:
        super().survey(state)
        self.known = -1

    def score(self, state: Position, action: i64) -> i64:
        if action == PASS:
            return 0
        side = state.sides[state.seat]
        unit = side.unit(unit_of(action))
        if is_power(action):
            return self._power(state, unit, position_of(action))
        card = state.cards[side.hand[position_of(action)]]
        if card.kind & terms.MAGIC and self._can_wait(state, unit):
            return DISMISSED
        if card.kind == terms.ITEM or card.is_personal or card.id != self.known:
            self.known, self.known_worth = card.id, self._card(state, side, card, unit)
        worth, style = self.known_worth, self.style
        payer = side.unit(unit.commander)
        if card.kind != terms.SERVANT:
            cost = self._points(payer, legal.price(state, card, payer))
            if len(side.hand) <= state.rules.hand_limit:
                cost += style.kept_card
            return worth - cost * style.thrift // 100
        if worth <= 0:
            return worth - 1
        safety = style.safe_health * unit.health_left() + style.safe_strength * unit.strength
        safety += self.prices.tags[side.seat][unit.card.id].favour - style.spreading * unit.command_used
        return RECRUITING_FIRST + SERVANT_FIRST * worth + safety

    def _card(self, state: Position, side: Side, card: Definition, unit: Unit) -> i64:
        leanings = self.prices.leanings
        if card.kind == terms.SERVANT:
            tag = self.prices.tags[side.seat][card.id]
            worth = tag.worth - tag.at_once
            for script in card.triggered:
                if script.trigger & (terms.ON_ARRIVAL | terms.ON_RECRUITED):
                    worth += self.appraiser(state).use(Frame(script, side.seat, NO_UNIT, NO_UNIT, unit.uid))
        elif card.cast is None:
            worth = self._item(state, side, card, unit)
        else:
            worth = self.appraiser(state).use(
                legal.preview(state, card.cast, unit, 0, legal.price(state, card, unit))
            )
            if card.kind == terms.SPELL and worth > 0:
                worth += leanings.price[card.id]
        if card.toll is not None:
            payer = side.unit(unit.commander)
            worth += self.appraiser(state).use(
                legal.toll_preview(card.toll, payer, legal.price(state, card, payer))
            )
        if leanings.patience[card.id] and not _has_any(side, leanings.partners[card.id]):
            worth -= leanings.patience[card.id]
        return worth

    def _item(self, state: Position, side: Side, card: Definition, bearer: Unit) -> i64:
        appraiser = self.appraiser(state)
        spent, worth = appraiser.spent, 0
        for worn in side.attached:
            if field.displaces(card, bearer, worn):
                worth += appraiser.attachment(worn, side.seat, -1) - self.style.kept_card
        worth += appraiser.attachment(
            Attachment(card, bearer.uid, bearer.commander, terms.FOREVER), side.seat, 1
        )
        appraiser.spent = spent
        return worth

    def _power(self, state: Position, unit: Unit, position: i64) -> i64:
        """Using it costs its action points and any attack that the card gives up by tapping."""
        appraiser, power = self.appraiser(state), unit.powers[position]
        payer = state.unit(unit.commander)
        points = legal.power_price(power, payer)
        cost = self._points(payer, points) * self.style.thrift // 100
        cost += max(self.style.tap, appraiser.readiness(unit)) if power.taps else self.style.tap
        return appraiser.use(legal.preview(state, power, unit, position, points)) - cost

    def _points(self, champion: Unit, points: i64) -> i64:
        """A full champion would waste its next point."""
        return self.style.action_point * (
            points - 1 if points and champion.ap == champion.most_points() else points
        )

    def _can_wait(self, state: Position, caster: Unit) -> bool:
        """Magic waits for the open battle, unless the game hangs on it or the caster is about to tap."""
        if not state.is_hidden or len(state.sides[0].champions) < 2 or len(state.sides[1].champions) < 2:
            return False
        for option in state.options:
            if (
                is_power(option)
                and unit_of(option) == caster.uid
                and caster.powers[position_of(option)].taps
                and self._power(state, caster, position_of(option)) > 0
            ):
                return False
        return True


def _has_any(side: Side, cards: list[int]) -> bool:
    return any(unit.card.id in cards for unit in side.field) or any(
        one.card.id in cards for one in side.attached
    )
