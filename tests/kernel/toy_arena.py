"""The smallest game on the ability core: each seat has points, and three figures with health."""

from types import SimpleNamespace
from typing import ClassVar

from simcli.inputs.ability_text import parse_ability
from simcli.kernel.cards import Card
from simcli.kernel.core import words as shared
from simcli.kernel.core.actions import Action, Targeted
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.expressions import Amount
from simcli.kernel.core.lasting import Lasting
from simcli.kernel.core.ledger import Ledger
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Frame, Script
from simcli.kernel.core.selection import Selection
from simcli.kernel.lexicon import Lexicon
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

POINTS, HARM = 0, 1
# Seat 0's figures, and seat 1's.
OWN, ENEMY = [2, 4, 6], [3, 5, 7]


def word(pattern, **more):
    return Word(pattern, "", "", **more)


class Toy(Arena):
    def __init__(self):
        super().__init__(0, None, None)
        self.turn = 1
        self.points = [0, 0]
        self.health = dict.fromkeys([*OWN, *ENEMY], 3)
        self.ledgers = [Ledger(), Ledger()]
        self.rng = Rng(1).fork()

    def ledger(self, seat):
        return self.ledgers[seat]

    def clock_at(self, seat, moment):
        return self.turn

    def modify(self, target, stat, amount):
        self.health[target] += amount


class Figures(Selection):
    def __init__(self, selector):
        super().__init__(selector)
        self.noun = selector.noun

    def candidates(self, state, frame):
        named = {"self": [frame.source], "it": [frame.it]}
        found = named.get(self.noun, OWN * self.allied + ENEMY * self.enemy)
        return [target for target in found if self.is_there(state, frame, target)]

    def rank(self, state, target):
        return -state.health[target]

    def is_there(self, state, frame, target):
        return state.health.get(target, 0) > 0

    def chance(self, state, seat):
        return state.rng


class Gain(Action):
    word: ClassVar = word("gain {amount}")

    def run(self, state, frame, choice):
        state.points[frame.seat] += self.size(state, frame)

    def declare(self, state, frame, choice, features):
        features.add(POINTS, frame.seat, self.size(state, frame))


class Spend(Gain):
    word: ClassVar = word("spend {amount}", can_be_cost=True)

    def size(self, state, frame):
        return -min(state.points[frame.seat], self.signed_size(state, frame))

    def is_ready(self, state, frame):
        return state.points[frame.seat] >= self.signed_size(state, frame)


class Echo(Gain):
    word: ClassVar = word("echo")

    def run(self, state, frame, choice):
        state.queue.append(Frame(frame.script, 0, 2, 0, 0))


class Harm(Targeted):
    word: ClassVar = word("harm {selector} by {amount}")

    def affect(self, state, frame, target, amount):
        state.health[target] -= amount

    def declare_on(self, state, frame, target, amount, features):
        features.add(HARM, target, min(amount, state.health[target]))


class Toughen(Lasting):
    word: ClassVar = word("give {selector} {amount:signed} health")

    def __init__(self, phrase, reader):
        super().__init__(phrase, reader, 0)


class Pay(shared.PayX):
    word: ClassVar = word("pay X", can_be_cost=True)

    def funds(self, state, frame):
        return state.points[frame.seat]

    def pay(self, state, frame, amount):
        state.points[frame.seat] -= amount

    def declare_payment(self, state, frame, amount, features):
        features.add(POINTS, frame.seat, -amount)


class Squander(Pay):
    word: ClassVar = word("squander")

    def __init__(self, phrase, reader):
        super().__init__(phrase, reader)
        self.asks_late, self.is_price = True, False


class Points(Amount):
    word: ClassVar = word("points")

    def __init__(self, phrase, reader):
        pass

    def value(self, state, frame):
        return state.points[frame.seat]


class ToyReader(Reader):
    def selection(self, selector):
        return Figures(selector)


class ToyPricer(Pricer):
    """A point is worth 10, and a point of harm to figure n is worth n to the other side."""

    def __init__(self):
        super().__init__(10_000)

    def price(self, kind, target, amount, detail):
        worth = 10 * amount if kind == POINTS else -target * amount
        return worth if target & 1 == self.seat else -worth

    def delayed(self, worth):
        return worth // 2


LEXICON = Lexicon(
    [SimpleNamespace(**globals()), shared],
    has_control=True,
    triggers=[word("activate"), word("passive")],
    nouns=[word("figure|figures")],
    pronouns=[word("self"), word("it")],
    picks=[word("weakest")],
    moments=[word("end of turn")],
    delays=[word("end of turn")],
)


def script_of(*lines, picks_first=False):
    abilities = [parse_ability(line, LEXICON.vocabulary) for line in lines]
    for ability in abilities:
        LEXICON.check("figure", ability)
    script = Script(0, 0, "; ".join(lines), picks_first)
    ToyReader(LEXICON, (Card("Toy", "figure"),)).read(script, abilities)
    return script


def frame_of(script, source=2):
    return Frame(script, 0, source, 0, 0)


def use(toy, script, *answers, source=2):
    """Resolves it with exactly these answers, and returns the options that were offered for each."""
    toy.queue.append(frame_of(script, source))
    offered = []
    for answer in answers:
        assert toy.resolve()
        offered.append(toy.answers)
        assert answer in toy.answers
        toy.answer(answer)
    assert not toy.resolve()
    return offered
