"""The actions that move charge between two ends, each of which its owner may have to choose."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Position
from simcli.games.apocalith.rules import supply
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.actions import intake
from simcli.games.apocalith.words.reading import GameReader
from simcli.games.apocalith.words.selectors import CARD_PRONOUNS, Targets
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.core.selection import CHOSEN
from simcli.kernel.core.words import LARGEST_X
from simcli.kernel.vocabulary import Word

# As an end, which is otherwise a card in play.
RESERVE: Final = -1


class Plan:
    """So much from each of the givers to each of the takers, as far as it goes."""

    def __init__(self, givers: list[int], takers: list[int], amount: int) -> None:
        self.givers = givers
        self.takers = takers
        self.amount = amount


class Move(Action[Position]):
    word: ClassVar[Word] = Word(
        "move [{some:up to}] {amount} [charge] from {selector} to {goal:selector}",
        "As much as the one has and the other can hold. Either may be your reserve, which keeps 1.",
        "activate: move up to 2 charge from self to chosen other allied unit",
    )
    selects: ClassVar[str] = "ends"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.origin, self.goal = _end(phrase, "selector", reader), _end(phrase, "goal", reader)
        self.is_flexible: bool = "some" in phrase.slots
        self.chooses = self.is_flexible or _is_chosen(self.origin) or _is_chosen(self.goal)
        self.passes_amount = reader.passes_amount()

    @staticmethod
    def fault(phrase: Phrase) -> str:
        ends = (phrase.selector(), phrase.selector("goal"))
        return (
            "cannot pick at random: write 'pick random ...' first, and then 'it'"
            if "random" in [end.pick for end in ends]
            else ""
        )

    def plans(self, state: Position, frame: Frame) -> list[Plan]:
        """Option N is the Nth of these. With "up to", the first moves nothing."""
        size = self.size(state, frame)
        found = [Plan([], [], 0)] if self.is_flexible else []
        for givers in _groups(self.origin, state, frame):
            for takers in _groups(self.goal, state, frame):
                if givers != takers or len(givers) > 1:
                    if not self.is_flexible:
                        found.append(Plan(givers, takers, size))
                        continue
                    most = max([0, *self.changes(state, frame, Plan(givers, takers, size)).values()])
                    found += [Plan(givers, takers, some) for some in range(1, min(size, most, LARGEST_X) + 1)]
        return found

    def changes(self, state: Position, frame: Frame, plan: Plan) -> dict[int, int]:
        """What each end would gain, or with a minus, lose."""
        found = dict.fromkeys(plan.givers + plan.takers, 0)
        # Where only active cards count towards the limit, one move may wake just one.
        may_wake = True
        for giver in plan.givers:
            for taker in plan.takers:
                held = state.side(frame.seat).reserve - 1 if giver == RESERVE else state.piece(giver).charge
                moved = 0 if giver == taker else min(plan.amount, int(held) + found[giver])
                if taker != RESERVE and moved > 0:
                    piece = state.piece(taker)
                    moved = min(moved, intake(state, piece, piece.card.max_charge) - found[taker])
                    if not state.rules.limit_counts_all and piece.charge + found[taker] == 0 and moved > 0:
                        moved, may_wake = moved if may_wake else 0, False
                found[giver] -= max(0, moved)
                found[taker] += max(0, moved)
        return found

    def options(self, state: Position, frame: Frame) -> list[int]:
        return list(range(1, len(self.plans(state, frame)) + 1))

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        plan = self.plans(state, frame)[option - 1]
        if not plan.givers:
            return "to move nothing"
        givers, takers = (
            _names(self.origin, state, frame, plan.givers),
            _names(self.goal, state, frame, plan.takers),
        )
        return f"{plan.amount} from {givers} to {takers}"

    def outcome(self, state: Position, frame: Frame, choice: int) -> dict[int, int]:
        """It leaves the frame as the move would."""
        plans = self.plans(state, frame)
        plan = plans[max(0, choice - 1)] if plans else Plan([], [], 0)
        changes = self.changes(state, frame, plan)
        if self.passes_amount:
            frame.amount = sum([change for change in changes.values() if change > 0])
        if _is_chosen(self.origin) or _is_chosen(self.goal):
            picked = plan.takers if _is_chosen(self.goal) else plan.givers
            frame.it = picked[0] if picked else NOTHING
        return changes

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        for end, change in self.outcome(state, frame, choice).items():
            if end == RESERVE:
                flow = terms.STOLEN if change > 0 else terms.PAID_FOR_ABILITY
                supply.change_reserve(state, state.side(frame.seat), change, flow)
            else:
                supply.change_charge(
                    state, state.piece(end), change, terms.CHARGED if change > 0 else terms.DAMAGED
                )

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for end, change in self.outcome(state, frame, choice).items():
            if end == RESERVE:
                features.add(does.LOOT if change > 0 else does.PAYMENT, frame.seat, abs(change))
            else:
                features.add(does.CHARGE if change > 0 else does.DAMAGE, end, abs(change))


class Swap(Move):
    word: ClassVar[Word] = Word(
        "swap|exchange charge of {selector} with {goal:selector}",
        "The fuller card gives the other the difference, as far as that can hold it.",
        "on build: swap charge of self with chosen enemy unit",
    )
    selects: ClassVar[str] = "cards"

    @staticmethod
    def fault(phrase: Phrase) -> str:
        for end in (phrase.selector(), phrase.selector("goal")):
            is_one = end.noun in CARD_PRONOUNS or (end.noun == "extractor" and end.side != "any")
            if end.pick == "all" and not is_one:
                return "needs one card at each end: write chosen, weakest or strongest"
        return Move.fault(phrase)

    def changes(self, state: Position, frame: Frame, plan: Plan) -> dict[int, int]:
        if not plan.givers:
            return {}
        gap = int(state.piece(plan.givers[0]).charge - state.piece(plan.takers[0]).charge)
        downhill = Plan(plan.givers, plan.takers, gap) if gap > 0 else Plan(plan.takers, plan.givers, -gap)
        return super().changes(state, frame, downhill)

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        plan = self.plans(state, frame)[option - 1]
        first = _names(self.origin, state, frame, plan.givers)
        return f"{first} and {_names(self.goal, state, frame, plan.takers)}"


def _end(phrase: Phrase, slot: str, reader: GameReader) -> Targets | None:
    """None for the reserve."""
    return None if phrase.selector(slot).noun == "your reserve" else reader.selection(phrase.selector(slot))


def _is_chosen(end: Targets | None) -> bool:
    return end is not None and end.pick == CHOSEN


def _groups(end: Targets | None, state: Position, frame: Frame) -> list[list[int]]:
    """What the end can be: each card that can be chosen, or all that it names at once."""
    found = [RESERVE] if end is None else end.certain(state, frame)
    return [[one] for one in found] if _is_chosen(end) else [found] if found else []


def _names(end: Targets | None, state: Position, frame: Frame, group: list[int]) -> str:
    return "the reserve" if end is None else ", ".join([end.name(state, frame, one) for one in group])
