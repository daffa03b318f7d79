"""The rules of Tricks, and a player for them."""

from __future__ import annotations

from simcli.kernel.match import Match
from simcli.kernel.measures import Measure
from simcli.kernel.outcomes import DRAW
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import SHUFFLES, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log, State

DECK_SIZE, TURNS = 10, 6
NO_CARD = -1
TRICKS = Measure("tricks", "Tricks", "share", ("taken", "lost", "tied"), headline=True)


class TricksMatch(Match):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.power = [card.number("power") for card in setup.cards]
        self.prize = [card.number("prize") for card in setup.cards]
        self.bounty = [sum(ability.head.number() for ability in card.abilities) for card in setup.cards]
        self.hand_size = int(setup.rules["hand_size"])
        self.tricks_row = self.layout.reserve(TRICKS)

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> State:
        state = TricksState(self, first, recorder, log)
        for seat, deck in enumerate(state.decks):
            deck.extend(self.zone(seat, "main"))
            streams.open(seat, SHUFFLES).shuffle(deck)
        state.begin_turn()
        return state

    def heuristic(self, style: str) -> Player:
        return TricksPlayer({"heuristic": 1, "aggressive": 0, "defensive": 2}[style])


class TricksState(State):
    """An action is the id of the card to play."""

    def __init__(self, match: TricksMatch, first: int, recorder: Recorder | None, log: Log | None) -> None:
        super().__init__(first, recorder, log)
        self.match = match
        self.decks: list[list[int]] = [[], []]
        self.hands: list[list[int]] = [[], []]
        self.points = [0, 0]
        self.led = NO_CARD

    def begin_turn(self) -> None:
        self.turn += 1
        self.seat = (self.first + self.turn - 1) % 2
        for seat, hand in enumerate(self.hands):
            while len(hand) < self.match.hand_size:
                hand.append(self.decks[seat].pop())
            if self.recorder:
                self.recorder.sample(seat, self.points[seat])
                self.recorder.had_options(seat, True)
                for card in hand:
                    self.recorder.playable(seat, card)

    def legal_actions(self) -> list[int]:
        return list(dict.fromkeys(self.hands[self.seat]))

    def apply(self, action: int) -> None:
        self.hands[self.seat].remove(action)
        if self.recorder:
            self.recorder.played(self.seat, action)
        if self.log:
            self.log.add(self.turn, self.seat, "play", f"plays {self.match.names[action]}")
        if self.led == NO_CARD:
            self.led, self.seat = action, 1 - self.seat
            return
        self._settle({self.seat: action, 1 - self.seat: self.led})
        self.led = NO_CARD
        if self.turn < TURNS:
            self.begin_turn()
        elif self.lead():
            self.finish(0 if self.lead() > 0 else 1, "more points")
        else:
            self.finish(DRAW, "equal points")

    def _settle(self, cards: dict[int, int]) -> None:
        match = self.match
        for seat in range(2):
            own, other = cards[seat], cards[1 - seat]
            margin = match.power[own] - match.power[other]
            if margin > 0:
                self.points[seat] += match.prize[own] + match.prize[other] + match.bounty[own]
                if self.log:
                    self.log.add(self.turn, seat, "trick", f"takes the trick, and has {self.points[seat]}")
            if self.recorder:
                self.recorder.count(seat, match.tricks_row + (0 if margin > 0 else 1 if margin < 0 else 2))
        if self.recorder:
            self.recorder.end_turn(self.lead())

    def clone(self) -> TricksState:
        # Not copy.copy, which loses attributes when the base class is compiled.
        twin = TricksState(self.match, self.first, None, None)
        self.copy_progress_to(twin)
        twin.led = self.led
        twin.decks = [deck.copy() for deck in self.decks]
        twin.hands = [hand.copy() for hand in self.hands]
        twin.points = self.points.copy()
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        reshuffle_unseen(self.decks[seat], rng)
        redeal_unseen(self.hands[1 - seat], self.decks[1 - seat], rng)

    def describe(self, action: int) -> str:
        return f"play {self.match.names[action]}"

    def view(self, seat: int) -> dict[str, object]:
        return {
            "hand": [self.match.names[card] for card in self.hands[seat]],
            "led": None if self.led == NO_CARD else self.match.names[self.led],
            "points": self.points[seat],
            "opponent_points": self.points[1 - seat],
        }

    def lead(self) -> int:
        return self.points[0] - self.points[1]

    def broken_invariants(self) -> list[str]:
        played = [DECK_SIZE - len(self.decks[seat]) - len(self.hands[seat]) for seat in range(2)]
        return [
            f"{count} cards gone by turn {self.turn}" for count in played if not 0 <= self.turn - count <= 1
        ]


class TricksPlayer(Player):
    """Takes what it can, and the more `thrift` it has the less power it spends on that."""

    def __init__(self, thrift: int) -> None:
        self.thrift = thrift

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, TricksState)
        match = state.match
        spent = self.thrift * match.power[action]
        if state.led == NO_CARD:
            return match.power[action] - spent - 3 * match.prize[action]
        stake = 4 * (match.prize[action] + match.prize[state.led])
        margin = match.power[action] - match.power[state.led]
        return (stake + 4 * match.bounty[action] if margin > 0 else -stake if margin < 0 else 0) - spent
