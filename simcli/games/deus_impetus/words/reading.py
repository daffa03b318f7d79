"""What the words are told as they are made, and the steps that come before those of the text."""

from __future__ import annotations

from dataclasses import replace

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition, Rulebook
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.rules import board, narration
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.selectors import Targets, fits
from simcli.kernel.abilities import Ability, Selector, Step
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Features, Frame, Operation
from simcli.kernel.lexicon import Lexicon


class Concerns(Operation[Position]):
    """An ability goes on only if the card that set it off is one that its trigger names."""

    def __init__(self, targets: Targets) -> None:
        super().__init__()
        self.is_price = True
        self.targets = targets

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return self.targets.names(frame, frame.subject)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        pass

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        pass


class Payment(Operation[Position]):
    """The fatigue that a triggered ability costs. A power's is paid by the move that uses it."""

    def __init__(self, cost: int) -> None:
        super().__init__()
        self.is_price = True
        self.cost = cost

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return self.cost <= state.sides[frame.seat].fatigue

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        pay_for_ability(state, frame, self.cost)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(kinds.PAYMENT, frame.seat, self.cost)


def is_in_view(state: Position, frame: Frame, holder: Side) -> bool:
    """Whether a step may read that side's hidden cards. It may not when the other player is foreseeing it."""
    return holder.seat == state.seat or frame is state.current


def pay_for_ability(state: Position, frame: Frame, cost: int) -> None:
    side = state.sides[frame.seat]
    board.pay(side, cost)
    if state.log is not None:
        state.note(
            side.seat,
            "payment",
            f"uses {state.cards[frame.script.card].name} {narration.payment(side, cost)}",
        )


class GameReader(Reader[Position]):
    def __init__(self, lexicon: Lexicon, rulebook: Rulebook) -> None:
        super().__init__(lexicon, tuple([card.card for card in rulebook.cards]))
        self.rulebook = rulebook
        self.is_cost = False  # of the step that is being read
        self._fitting: dict[object, list[bool]] = {}
        self.makeover_cells: dict[object, int] = {}

    def selection(self, selector: Selector) -> Targets:
        return Targets(selector, self.fitting(selector))

    def fitting(self, selector: Selector, types: tuple[str, ...] = ()) -> list[bool]:
        """By card id. A pronoun may turn out to be any card, or any of these types."""
        is_pronoun = selector.noun in ("self", "this card", "it")
        key = types if is_pronoun else replace(selector, pick="all", other=False, side="any")
        if key not in self._fitting:
            self._fitting[key] = [
                (not types or card.type in types) if is_pronoun else fits(card, selector)
                for card in self.cards
            ]
        return self._fitting[key]

    def named_by(self, selector: Selector) -> list[Definition]:
        fitting = self.fitting(selector)
        return [card for card in self.rulebook.cards if fitting[card.id]]

    def own_pronoun(self) -> str:
        return "this card"

    def operation(self, step: Step) -> Operation[Position]:
        self.is_cost = step.is_cost
        return super().operation(step)

    def opening(self, ability: Ability) -> list[Operation[Position]]:
        steps: list[Operation[Position]] = []
        if "selector" in ability.head.slots:
            steps.append(Concerns(self.selection(ability.head.selector())))
        if ability.cost and self.script.trigger != terms.ACTIVATE:
            steps.append(Payment(ability.cost))
        return steps

    def is_optional(self, ability: Ability) -> bool:
        return ability.has_price and ability.head.word not in ("activate", "to play")

    def is_owners_doing(self) -> bool:
        """Whether measures credit its owner: an environment is neither deck's, unless one uses its power."""
        return self.cards[self.script.card].type != "environment" or self.script.trigger == terms.ACTIVATE
