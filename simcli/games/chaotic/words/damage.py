"""Words that deal and heal damage, or change damage that is on its way."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.chaotic.model import blows, features
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.targets import ATTACK
from simcli.games.chaotic.rules.full import damage
from simcli.games.chaotic.words.aiming import Aimed
from simcli.games.chaotic.words.reading import GameReader
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word


class Damage(Aimed):
    word: ClassVar[Word] = Word(
        "damage {amount} to {selector}",
        "Deals damage that is no part of an attack.",
        "on play: damage 10 to target creature",
        can_be_cost=True,
    )

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        damage.deal(state, frame, state.piece(target), amount)

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        heard.add(features.DAMAGE, target, damage.due(state, frame, state.piece(target), amount))


class Heal(Aimed):
    word: ClassVar[Word] = Word(
        "heal {selector} by {amount}", "Removes up to so much damage.", "on play: heal target creature by 10"
    )

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        damage.heal(state, frame, state.piece(target), amount)

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        heard.add(features.HEALING, target, damage.healing_due(state.piece(target), amount))


class Adjust(Action[Battle]):
    """It changes the attack that has it, or the damage of a `before` line."""

    operation: ClassVar[int] = blows.ADD
    sign: ClassVar[int] = 1

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        state.blow.change(self.operation, self.sign * self.size(state, frame))

    def declare(self, state: Battle, frame: Frame, choice: int, features: Features) -> None:
        damage.declare_change(state, self.operation, self.sign * self.size(state, frame), features)


class Deal(Adjust):
    word: ClassVar[Word] = Word(
        "deal {amount}",
        "Adds to this attack's damage, or in a `before` line to that damage.",
        "on play if challenge power 15: deal 10",
    )


class Reduce(Adjust):
    word: ClassVar[Word] = Word(
        "reduce damage by {amount}", "Takes from it.", "before mugic damage to self: reduce damage by 10"
    )
    sign: ClassVar[int] = -1


class Multiply(Adjust):
    word: ClassVar[Word] = Word(
        "multiply damage by {amount}", "Multiplies it.", "on play if hive: multiply damage by 2"
    )
    operation: ClassVar[int] = blows.MULTIPLY


class SetDamage(Adjust):
    word: ClassVar[Word] = Word(
        "set damage to {amount}", "Sets it, after all else.", "on play if foe has air: set damage to 0"
    )
    operation: ClassVar[int] = blows.SET


class Cap(Adjust):
    word: ClassVar[Word] = Word(
        "cap damage at {amount}",
        "Lets it be so much at most.",
        "before attack damage to self: cap damage at 20",
    )
    operation: ClassVar[int] = blows.CAP


class SetAttack(Aimed):
    word: ClassVar[Word] = Word(
        "set damage of {selector} to {amount}",
        "The attack on the burst will deal just so much.",
        "activate (cost 1): set damage of target attack to 5",
    )
    acts_on: ClassVar[tuple[int, ...]] = (ATTACK,)

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.operation: int = blows.SET if phrase.word.startswith("set") else blows.ADD

    def _change(self, amount: int) -> int:
        return max(0, amount) if self.operation == blows.SET else -max(0, amount)

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        state.attack.change(self.operation, self._change(amount))
        if state.log is not None:
            what = f"{amount} damage" if self.operation == blows.SET else f"{amount} less"
            state.note(frame.seat, "effect", f"{state.attack.card.name} will deal {what}")

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        damage.declare_change(state, self.operation, self._change(amount), heard)


class ReduceAttack(SetAttack):
    word: ClassVar[Word] = Word(
        "reduce damage of {selector} by {amount}",
        "The attack on the burst will deal so much less.",
        "activate (cost 1): reduce damage of target attack by 10",
    )
