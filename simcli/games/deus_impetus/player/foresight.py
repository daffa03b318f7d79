"""Goes through the abilities that a move would set off, in the position that they would meet."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.forms import Form
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.style import WIN, WOUND
from simcli.games.deus_impetus.rules.board import capped
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NOTHING, Frame


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """An attack that is planned or coming. Its severity is not capped, and its chance is that of landing."""

    def __init__(
        self,
        card: Definition,
        form: Form,
        subject: i64,
        severity: i64,
        hits: i64,
        chance: i64,
        cost: i64,
        shield: i64,
    ) -> None:
        self.card = card
        self.form = form
        self.subject = subject
        self.severity = severity
        self.hits = hits
        self.chance = chance
        self.cost = cost
        self.shield = shield
        self.wounds = self.wounds_at(severity, hits)

    def wounds_at(self, severity: i64, hits: i64) -> i64:
        return max(0, capped(severity) * hits - self.shield)


class Entry:
    """The sum so far of one kind of feature, and where the entries before it end."""

    def __init__(self) -> None:
        self.key: i64 = 0
        self.total: i64 = 0
        self.link: i64 = 0


class Foresight(Pricer):
    """One seat's. It may suppose a change to the position, such as a cost paid, and always takes it back."""

    state: Position
    me: Side
    foe: Side

    def __init__(self, prices: Prices, seat: i64, attacking: bool) -> None:
        super().__init__(1000 * WIN)  # an ability goes on after a champion falls
        self.seat = seat
        self.actor = seat  # whose ability is being priced
        self.is_later = False  # whether it is a delayed part
        self.attacking = attacking
        self.prices = prices
        self.style = prices.style
        self.journal: list[Entry] = []  # `spent` is where the option that is being priced ends, or 0
        self.entries: i64 = 0  # those beyond are kept to be used again
        # What the player's plan makes of the position. With no blow, its assault is about to end.
        self.blow: Blow | None = None
        self.wound_price: i64 = WOUND
        self.moving_gain: i64 = 0

    def look(self, state: Position) -> None:
        """Forgets the last decision."""
        self.state = state
        self.me = state.attacker if self.attacking else state.defender
        self.foe = state.defender if self.attacking else state.attacker
        self.spent = 0
        self.entries = self.moving_gain = 0
        self.blow = None
        self.wound_price = WOUND

    def _scripts(self, side: Side, card: Definition, source: i64, triggers: i64, subject: i64) -> i64:
        worth: i64 = 0
        self.actor = side.seat
        for script in card.scripts:
            if triggers & script.trigger:
                frame = side.frame(script, source, subject)
                if self.blow is not None:
                    frame.amount = self.blow.wounds
                worth += self.ability(self.state, frame)
        self.actor = self.seat
        return worth

    def text(self, side: Side, card: Definition, triggers: i64, subject: i64 = NOTHING) -> i64:
        """Of a card that is not in play."""
        if not card.triggers & triggers:
            return 0
        return self._scripts(side, card, side.any_copy(card), triggers, subject)

    def text_in_play(self, side: Side, triggers: i64, subject: i64 = NOTHING) -> i64:
        worth: i64 = 0
        if side.triggers & triggers:
            for place in range(len(side.in_play)):
                if side.in_play[place].triggers & triggers:
                    worth += self._scripts(side, side.in_play[place], side.sources[place], triggers, subject)
        return worth

    def text_once_played(self, card: Definition, triggers: i64, in_play: i64, subject: i64) -> i64:
        """Of a card in hand, and of the cards in play that it sets off, when it has been paid for."""
        me = self.me
        played: i64 = terms.CARD_PLAYED if triggers & terms.ON_PLAY else 0
        if not (card.triggers & triggers or me.triggers & (in_play | played) or self.foe.triggers & played):
            return 0
        place, cost, last = place_of(card, me.hand), me.cost_of(card), me.hand.pop()
        if place < len(me.hand):
            me.hand[place] = last
        me.fatigue -= cost
        history = self.state.history
        self.state.remember(me.seat, terms.PLAYED, card.id)
        worth = self.text(me, card, triggers, subject) + self.text_in_play(me, in_play, subject)
        if (me.triggers | self.foe.triggers) & played:
            worth += self.text_in_play(me, played, me.any_copy(card))
            worth += self.text_in_play(self.foe, played, me.any_copy(card))
        self.state.history = history
        me.fatigue += cost
        me.hand.append(last)
        me.hand[place] = card
        return worth

    def text_of_landing(self, blow: Blow) -> i64:
        """All that the blow would set off by landing, when its wounds have been suffered."""
        attacker, defender = self.state.attacker, self.state.defender
        triggers: i64 = terms.WOUNDING if blow.wounds else terms.ON_HIT
        if not ((blow.card.triggers | attacker.triggers) & triggers or defender.triggers & terms.SUFFERING):
            return 0
        self.spent = 0
        defender.wounds += blow.wounds
        worth: i64 = 0
        if not blow.form.marks & terms.NO_EFFECTS:
            worth = self.text(attacker, blow.card, triggers, blow.subject)
        worth += self.text_in_play(attacker, triggers, blow.subject)
        worth += self.text_in_play(defender, terms.SUFFERING if blow.wounds else terms.WHEN_HIT, blow.subject)
        defender.wounds -= blow.wounds
        return worth

    def text_of_missing(self, blow: Blow) -> i64:
        attacker = self.state.attacker
        if not (blow.card.triggers | attacker.triggers) & terms.ON_MISS:
            return 0
        worth: i64 = 0
        for outcome in (terms.PARRIED, terms.DODGED):
            self.spent, self.state.supposed_outcome = 0, outcome
            worth += self.text(attacker, blow.card, terms.ON_MISS, blow.subject)
            worth += self.text_in_play(attacker, terms.ON_MISS, blow.subject)
        self.state.supposed_outcome = terms.UNDECIDED
        return worth // 2

    def add_later(self, state: object, frame: Frame) -> None:
        was_later, self.is_later, spent, self.spent = self.is_later, True, self.spent, 0
        super().add_later(state, frame)
        self.is_later, self.spent = was_later, spent

    def delayed(self, worth: int) -> int:
        return worth * self.style.delay // 100

    def enter(self, key: i64, amount: i64) -> i64:
        """Adds to the journal, and returns the sum that was there."""
        journal = self.journal
        link: i64 = self.spent
        while link and journal[link - 1].key != key:
            link = journal[link - 1].link
        before: i64 = 0
        if link:
            before = journal[link - 1].total
        if self.entries == len(journal):
            journal.append(Entry())
        entry = journal[self.entries]
        entry.key, entry.total, entry.link = key, before + amount, self.spent
        self.entries += 1
        self.spent = self.entries
        return before
