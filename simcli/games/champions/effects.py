"""What an action of the ability language is. Each subclass is a word, what it does, and its worth."""

from __future__ import annotations

from simcli.games.champions import narration
from simcli.games.champions.actions import CHAMPION, CURSE, MAGIC, SERVANT
from simcli.games.champions.ballot import NO_BAR
from simcli.games.champions.conditions import Reader
from simcli.games.champions.definitions import Aura, Definition
from simcli.games.champions.selectors import ALL, CHOSEN, COMMANDER, IT, ME, RANDOM, Selection
from simcli.games.champions.state import (
    BY_ABILITY,
    BY_MAGIC,
    BY_OWN_SIDE,
    NO_UNIT,
    Board,
    Side,
    Unit,
    Use,
)
from simcli.games.champions.valuation import Judge
from simcli.kernel.abilities import Phrase


class Effect:
    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        # Whether the player picks one of `options` first, and which of the use's choices that is.
        self.chooses = False
        self.slot = 0
        # After a choice: the steps of its line up to the next one.
        self.followers: list[Effect] = []
        # A price must be paid for the rest of its line to happen.
        self.is_price = False
        # A price that an earlier step of its line picks cannot be asked for beforehand.
        self.follows_pick = False
        # Whether it can touch the opponent's side, and so cannot happen inside a hidden round.
        self.crosses = False
        # Whether it is at its best after the attacks are known.
        self.is_answer = False

    def options(self, state: Board, use: Use) -> list[int]:
        return []

    def is_ready(self, state: Board, use: Use) -> bool:
        return len(self.options(state, use)) > 0

    def can_happen(self, state: Board, use: Use, choice: int) -> bool:
        """At resolution: whether what was chosen is still there, or the price can still be paid."""
        return state.unit(choice).alive if self.chooses else self.is_ready(state, use)

    def name_option(self, state: Board, option: int) -> str:
        return narration.label(state.unit(option))

    def apply(self, state: Board, use: Use, choice: int) -> None:
        raise NotImplementedError

    def sustain(self, state: Board, use: Use, side: Side) -> None:
        """As a passive: adds its part to the numbers of this side's units."""
        raise NotImplementedError

    def as_aura(self, cards: list[Definition]) -> Aura | None:
        """As a passive: the quick form of `sustain`, if it has one."""
        return None

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        """Its worth to the heuristic in this position."""
        return self.typical()

    def appraise_best(self, judge: Judge, use: Use) -> int:
        """The worth of its best option, where no step follows. 0 if there is none."""
        best, it = NO_BAR, use.it
        for option in self.options(judge.state, use):
            worth = self.appraise(judge, use, option)
            if worth > best:
                best = worth
            use.it = it
        return 0 if best == NO_BAR else best

    def typical(self) -> int:
        """Its worth to the heuristic away from any position."""
        raise NotImplementedError


class UnitEffect(Effect):
    def __init__(self, phrase: Phrase, reader: Reader, kinds: int = CHAMPION | SERVANT) -> None:
        super().__init__(phrase, reader)
        self.selection = selection = Selection(phrase.selector(), reader.cards, kinds)
        self.amount = reader.amount(phrase.amount())
        self.chooses = selection.pick == CHOSEN
        self.crosses = selection.enemy
        # Whether its units are usually allies (1), enemies (-1) or either (0).
        self.leans = int(selection.allied) - int(selection.enemy)
        if selection.pronoun == IT:
            self.leans = reader.it_leans
        elif selection.pronoun in (ME, COMMANDER) and reader.card.kind == CURSE:
            self.leans = -1
        if selection.is_single and not selection.pronoun:
            reader.it_leans = self.leans

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        raise NotImplementedError

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        raise NotImplementedError

    def benefit(self) -> int:
        """To one typical unit."""
        raise NotImplementedError

    def units_on_offer(self, state: Board, use: Use) -> list[Unit]:
        return self.selection.candidates(state, use)

    def options(self, state: Board, use: Use) -> list[int]:
        return [unit.uid for unit in self.units_on_offer(state, use)]

    def is_ready(self, state: Board, use: Use) -> bool:
        return self.selection.has_candidate(state, use)

    def apply(self, state: Board, use: Use, choice: int) -> None:
        selection = self.selection
        if self.chooses:
            chosen = state.unit(choice)
            units = [chosen] if chosen.alive else []
        else:
            units = selection.certain(state, use)
            if selection.pick == RANDOM and units:
                units = [units[state.sides[use.seat].chance.below(len(units))]]
        amount = self.amount.value(state, use)
        if selection.pick != ALL:
            use.it = units[0].uid if units else NO_UNIT
        for unit in units:
            self.affect(state, use, unit, amount)

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        state = judge.state
        amount = self.amount.value(state, use)
        if self.chooses:
            use.it = choice
            return self.worth(judge, state.sides[choice & 1].roll[choice >> 1], amount)
        if self.selection.pronoun:
            unit = self.selection.named(state, use)
            return (
                self.worth(judge, unit, amount) if unit.alive and unit.card.kind & self.selection.kinds else 0
            )
        units = self.selection.certain(state, use)
        if self.selection.pick != ALL:
            use.it = units[0].uid if units else NO_UNIT
        worth = 0
        for unit in units:
            worth += self.worth(judge, unit, amount)
        return worth // len(units) if units and self.selection.pick == RANDOM else worth

    def appraise_best(self, judge: Judge, use: Use) -> int:
        amount = self.amount.value(judge.state, use)
        best = NO_BAR
        for unit in self.units_on_offer(judge.state, use):
            worth = self.worth(judge, unit, amount)
            if worth > best:
                best = worth
        return 0 if best == NO_BAR else best

    def typical(self) -> int:
        if self.leans == 0:
            return abs(self.benefit()) if self.chooses else 0
        tenths = 10 if self.selection.is_single else 16 if self.selection.is_filtered else 24
        return self.leans * self.benefit() * tenths // 10


def tell(state: Board, use: Use, unit: Unit, what: str) -> None:
    state.note(use.seat, "effect", f"{use.script.card.name}: {narration.label(unit)} {what}")


def hurt(state: Board, use: Use, unit: Unit, amount: int) -> None:
    state.sides[unit.uid & 1].is_shaken = True
    unit.damage += amount
    if unit.uid & 1 == use.seat:
        unit.hurt_by = BY_OWN_SIDE
    else:
        unit.hurt_by = BY_MAGIC if use.script.card.kind & MAGIC else BY_ABILITY
