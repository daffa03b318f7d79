"""Archery. Each player shoots once, plays two of three cards, and rolls a die. More points win.

A shot loses a point for each pace that it misses the range by: the `distance` rule plus the deck's `wind`.
A card scores its `worth`, and 8 more if it has `Follows "Tag"` and a card with that tag came before it.
The heuristic knows none of this. It shoots by its weight `reach`, and picks cards by their `look`.
"""

from pathlib import Path

from simcli.kernel.cards import Card, Deck
from simcli.kernel.decks import random_zone, size_problems
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.fields import CardType, Field, Parameter, Zone
from simcli.kernel.match import Match
from simcli.kernel.measures import Curve
from simcli.kernel.outcomes import DRAW
from simcli.kernel.players import Player
from simcli.kernel.rng import SHUFFLES
from simcli.kernel.spec import GameSpec
from simcli.kernel.state import State
from simcli.kernel.vocabulary import Vocabulary, Word
from simcli.kernel.weights import WeightTable

WEIGHTS = WeightTable(Path(__file__).with_name("weights.toml"))
DECK_SIZE, DIE, FOLLOWING = 6, 20, 8
SHOTS = list(range(100, 140, 2))


class Archery(Match):
    def __init__(self, setup):
        super().__init__(setup)
        cards = setup.cards
        self.look, self.worth = ([card.number(name) for card in cards] for name in ("look", "worth"))
        self.follows = [{ability.head.text() for ability in card.abilities} for card in cards]
        self.decks = [self.zone(seat, "main") for seat in range(2)]
        self.ranges = [
            setup.rules["distance"] + sum(cards[card].number("wind") for card in deck) for deck in self.decks
        ]

    def start(self, streams, first, forced, recorder, log):
        state = Round(self, first, recorder, log)
        state.turn, state.seat = 1, first
        for seat in range(2):
            deck, rng = self.decks[seat].copy(), streams.open(seat, SHUFFLES)
            rng.shuffle(deck)
            state.hands[seat], state.dice[seat] = deck[:3], rng.below(DIE)
        return state

    def heuristic(self, style):
        return self.weighted(WEIGHTS.habits(style))

    def weighted(self, habits):
        return Archer(habits.weights["reach"], Leanings(habits, self.ids, 100))


class Round(State):
    """An action is a card's id, or 100 and the paces of a shot."""

    def __init__(self, match, first, recorder, log):
        super().__init__(first, recorder, log)
        self.match = match
        self.hands, self.played, self.points, self.dice = [[], []], [[], []], [0, 0], [0, 0]

    def legal_actions(self):
        return SHOTS if self.turn == 1 else list(dict.fromkeys(self.hands[self.seat]))

    def apply(self, action):
        match, seat = self.match, self.seat
        if self.log:
            self.log.add(self.turn, seat, "play", self.describe(action))
        if self.recorder:
            self.recorder.sample(seat, self.points[seat])
        if self.turn == 1:
            self.points[seat] -= abs(action - 100 - match.ranges[seat])
        else:
            tags = {tag for card in self.played[seat] for tag in match.setup.cards[card].values("tags")}
            self.points[seat] += match.worth[action] + (FOLLOWING if tags & match.follows[action] else 0)
            self.hands[seat].remove(action)
            self.played[seat].append(action)
        self.seat = 1 - seat
        if self.seat == self.first and self.turn < 3:
            self.turn += 1
        elif self.seat == self.first:
            margin = self.lead() + self.dice[0] - self.dice[1]
            self.finish(int(margin < 0) if margin else DRAW, "scored")

    def clone(self):
        twin = Round(self.match, self.first, None, None)
        self.copy_progress_to(twin)
        twin.hands, twin.played = ([own.copy() for own in both] for both in (self.hands, self.played))
        twin.points, twin.dice = self.points.copy(), self.dice
        return twin

    def resample(self, seat, rng):
        self.dice = [rng.below(DIE), rng.below(DIE)]

    def describe(self, action):
        return f"shoot {action - 100}" if action >= 100 else f"play {self.match.names[action]}"

    def lead(self):
        return self.points[0] - self.points[1]


class Archer(Player):
    def __init__(self, reach, leanings):
        self.reach, self.leanings = reach, leanings

    def choose(self, state, actions, rng):
        if state.turn == 1:
            return SHOTS[min((self.reach + 9) // 20, len(SHOTS) - 1)]
        return max(actions, key=lambda action: self.score(state, action))

    def score(self, state, action):
        if action >= 100:
            return -abs(10 * (action - 100) - self.reach)
        leanings = self.leanings
        waits = set(leanings.partners[action]).isdisjoint(state.played[state.seat])
        return state.match.look[action] + leanings.price[action] - waits * leanings.patience[action]


SPEC = GameSpec(
    name="archery",
    title="Archery",
    summary="A shot, two cards and a die.",
    credit="Invented for these tests.",
    starter=Path(__file__).parent / "starter" / "scenario.yaml",
    card_types=(
        CardType(
            "card",
            "main",
            (
                Field("look", "number", "What the heuristic takes it for.", 100, default=100, high=500),
                Field("worth", "number", "Its points.", 5, default=5, high=50, step=1, better=1),
                Field("wind", "number", "Paces added to its deck's range.", 0, default=0, low=-9, high=9),
                Field("tags", "list", "For Follows.", ("Knight",)),
            ),
        ),
    ),
    zones=(Zone("main"),),
    parameters=(Parameter("distance", 16, "The range, in paces.", rule=1),),
    vocabulary=Vocabulary(keywords=(Word("Follows {text}", "More after that tag.", 'Follows "Knight"'),)),
    check_deck=lambda deck, pool, rules: size_problems(deck, "main", DECK_SIZE),
    random_deck=lambda pool, rules, chance: Deck(
        "random", {"main": random_zone(pool.values(), DECK_SIZE, lambda card: 3, chance)}
    ),
    blank=lambda card: Card("Blank", card.type, {"look": 100, "worth": 0, "wind": 0, "tags": None}),
    prepare=Archery,
    weights=WEIGHTS,
    endings={"scored": "The points are counted."},
    curves=(Curve("points", "Points", headline=True),),
    measures=(),
    lead_means="more points",
)
