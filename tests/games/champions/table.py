"""Builds small games of Champions, and plays them by the words of their moves."""

import re

from simcli.games.champions.model import terms
from simcli.games.champions.rules import field, turns
from simcli.games.champions.spec import SPEC
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.rng import Streams
from simcli.kernel.state import Log
from tests.support import make_card, make_match, start


def champion(name, abilities=(), strength=2, health=10, ap=3, command=6, **fields):
    numbers = {"strength": strength, "health": health, "action_points": ap, "command_points": command}
    return make_card(SPEC, name, "champion", abilities, **{"class": "mage", **numbers, **fields})


def servant(name, strength=4, health=3, abilities=(), cost=1, **fields):
    return make_card(
        SPEC, name, "servant", abilities, strength=strength, health=health, command_cost=cost, **fields
    )


def spell(name, steps, cost=0, **fields):
    return make_card(SPEC, name, "spell", f"on cast: {steps}", cost=cost, **fields)


def lasting(name, type, abilities, duration=2, cost=0):
    return make_card(SPEC, name, type, abilities, cost=cost, duration=duration)


def item(name, slot="special", abilities=(), cost=0, **fields):
    return make_card(SPEC, name, "item", abilities, slot=slot, cost=cost, **fields)


def rng(seed=1):
    return Streams(seed, 1).open(0, 0)


def plain(words):
    return re.sub(r" #\d+", "", words)


class Duel:
    """Turn 1 of a game. Each side lists its champions, then its servants in play (under the first champion).

    A side that lists no champion gets one: North in seat 0, South in seat 1. Seat 0 has priority.
    """

    def __init__(
        self, north=(), south=(), hand=(), enemy_hand=(), stack=(), extra=(), recorder=None, **rules
    ):
        sides = [list(north), list(south)]
        for cards, name in zip(sides, ("North", "South"), strict=True):
            if not any(card.type == "champion" for card in cards):
                cards.insert(0, champion(name))
        hands = [list(hand), list(enemy_hand)]
        rules = {"bans": 0, "mulligan": 0, "hand_size": 0, "hand_limit": 20, "champions": 20} | rules
        self.match = make_match(SPEC, [*sides[0], *hands[0], *stack], sides[1] + hands[1], extra, **rules)
        self.log = Log()
        self.recorder = recorder and recorder(self.match)
        self.state = state = start(self.match, recorder=self.recorder, log=self.log)
        ids = self.match.ids
        for side, cards, held in zip(state.sides, sides, hands, strict=True):
            side.roster = []
            for card in cards:
                is_champion = card.type == "champion"
                field.enter(state, side, state.cards[ids[card.name]], None if is_champion else side.field[0])
            side.hand = [ids[card.name] for card in held]
            side.stack = []
        state.sides[0].stack = [ids[card.name] for card in reversed(stack)]
        state.queue.clear()
        state.phase, state.turn = terms.TURN_END, 0
        state.priority = 1
        field.settle(state)
        turns.advance(state)

    def moves(self):
        return [plain(self.state.describe(action)) for action in self.state.legal_actions()]

    def do(self, *moves, seat=None):
        """Makes each move, after passing until it is on offer."""
        for move in moves:
            self.until(lambda: move in self.moves() and seat in (None, self.state.seat))  # noqa: B023
            self.state.apply(self.state.legal_actions()[self.moves().index(move)])
        return self

    def until(self, arrived):
        turn = self.state.turn
        while not arrived():
            assert self.state.winner == RUNNING and self.state.turn <= turn + 1, "that moment never came"
            self.state.apply(self.state.legal_actions()[0])
            assert self.state.broken_invariants() == []
        return self

    def to(self, phase, seat=None):
        return self.until(lambda: self.state.phase == phase and seat in (None, self.state.seat))

    def finish_turn(self):
        turn = self.state.turn
        return self.until(lambda: self.state.turn > turn or self.state.winner != RUNNING)

    def cast(self, name, *targets, by="North"):
        """In the open magic phase."""
        self.to(terms.MAGIC_PHASE)
        return self.do(f"cast {name} with {by}", *(f"choose {target} for {name}" for target in targets))

    def __getitem__(self, name):
        """The newest unit of that name, alive or dead."""
        sides = [*self.state.sides, *filter(None, [self.state.concealed])]
        return [unit for side in sides for unit in side.roll if unit.card.name == name][-1]

    def zone(self, name, seat=0):
        return [self.match.names[card] for card in getattr(self.state.sides[seat], name)]

    def in_play(self, seat=0):
        return [unit.card.name for unit in self.state.sides[seat].field]

    def choice(self, style="heuristic", seed=1):
        state = self.state
        action = self.match.heuristic(style).choose(state, state.legal_actions(), rng(seed))
        return plain(state.describe(action))

    def autoplay(self, seat=0, style="heuristic"):
        """The heuristic plays one seat to the end of the turn, while the other passes. Returns its moves."""
        turn, made = self.state.turn, []
        while self.state.turn == turn and self.state.winner == RUNNING:
            move = self.choice(style) if self.state.seat == seat else self.moves()[0]
            made += [move] if self.state.seat == seat else []
            self.state.apply(self.state.legal_actions()[self.moves().index(move)])
        return made
