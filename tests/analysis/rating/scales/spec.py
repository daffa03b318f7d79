"""Scales: a game with no moves, in which each card's worth is known. The heavier deck is likelier to win.

A deck's weight is in log odds: for each copy, POWER a point of power and KEEN for that keyword, less COST
a point of cost. A card gains `bonus` hundredths for each copy with a tag that it `Likes`, or of its `secret`,
of which its text has no word. With the rule `budget`, cost is no weight but a limit for the deck. `quirks`
gives each deck, and `luck` each card in each pilot, so many hundredths at random. With `harmony`, a deck has
two of the guilds A to D, and gains so many hundredths if they are A and B.
"""

import math
from pathlib import Path
from random import Random

from simcli.kernel.cards import Deck
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import CardType, Field, Parameter, Problem, Zone
from simcli.kernel.match import Match
from simcli.kernel.outcomes import TURN_CAP, UNFINISHED
from simcli.kernel.players import Player
from simcli.kernel.rng import SHUFFLES
from simcli.kernel.spec import GameSpec
from simcli.kernel.state import State
from simcli.kernel.vocabulary import Vocabulary, Word

POWER, COST, KEEN = 0.06, 0.12, 0.18
DECK_SIZE, MOST_COPIES = 16, 2


class Scales(Match):
    def __init__(self, setup, pool=None):
        super().__init__(setup, pool)
        self.cards = pool.cards if pool else {card.name: card for card in setup.cards}
        self.own = pool.own if pool else {card.name: self.weight(card) for card in setup.cards}
        self.gainers = pool.gainers if pool else {card.name for card in setup.cards if card.number("bonus")}
        first, second = (self.deck_weight(deck.zones["main"]) for deck in setup.decks)
        self.chance = int(2**30 / (1 + math.exp(second - first)))
        held = setup.decks[0].zones["main"]
        self.stalls = "Stall" in held

    def weight(self, card):
        cost = 0 if self.setup.rules["budget"] else card.number("cost")
        is_keen = any(ability.head.word == "keen" for ability in card.abilities)
        return POWER * card.number("power") - COST * cost + KEEN * is_keen

    def deck_weight(self, names):
        total = sum(map(self.own.get, names))
        for card in (self.cards[name] for name in names if name in self.gainers):
            liked = {ability.head.text() for ability in card.abilities}
            mates = sum(bool(liked & set(self.cards[name].values("tags"))) for name in names)
            total += card.number("bonus") / 100 * (mates + names.count(card.text("secret")))
        if self.setup.rules["harmony"] and {name[0] for name in names} == {"A", "B"}:
            total += self.setup.rules["harmony"] / 100
        quirks = self.setup.rules["quirks"] / 100
        return total + (Random(" ".join(sorted(names))).gauss(0, quirks) if quirks else 0)

    def survey(self, pairs):
        chance, luck = Random(str(pairs[0])), self.setup.rules["luck"] / 100
        self.own = {name: weight + chance.gauss(0, luck) for name, weight in self.own.items()}

    def with_decks(self, first, second):
        return Scales(self.setup.with_decks(first, second), self)

    def start(self, streams, first, forced, recorder, log):
        state = State(first, recorder, log)
        if self.stalls:
            state.finish(UNFINISHED, TURN_CAP)
        state.finish(int(streams.open(0, SHUFFLES).below(2**30) >= self.chance), "weighed")
        return state

    def heuristic(self, style):
        return Player()


def check_deck(deck, pool, rules):
    yield from size_problems(deck, "main", DECK_SIZE)
    yield from copy_problems(deck, "main", pool, lambda card: MOST_COPIES)
    for name in deck.zones["main"]:
        if pool[name].fields["token"]:
            yield Problem(f"'{name}' is a token: remove it", name)
    if rules["budget"] and sum(pool[name].number("cost") for name in deck.zones["main"]) > rules["budget"]:
        yield Problem("the deck is over its budget")


def random_deck(pool, rules, chance):
    cards = [card for card in pool.values() if not card.fields["token"]]
    if rules["harmony"]:
        guilds = set(chance.sample("ABCD", 2))
        cards = [card for card in cards if set(card.name.split()[0]) <= guilds]
    return Deck("random", {"main": random_zone(cards, DECK_SIZE, lambda card: MOST_COPIES, chance)})


FIELDS = (
    Field("cost", "number", "Lightens it.", 3, default=3, step=1, better=-1),
    Field("power", "number", "Its weight.", 6, default=6, step=1, better=1),
    Field("bonus", "number", "For each card that it likes.", 0, default=0, plays=False),
    Field("secret", "text", "A card that it likes in secret.", "", plays=False),
    Field("token", "flag", "No deck may hold it.", False, default=False),
    Field("tags", "list", "For Likes.", ("Elf",)),
)
SPEC = GameSpec(
    name="scales",
    title="Scales",
    summary="The heavier deck is likelier to win.",
    credit="Invented for these tests.",
    starter=Path(__file__).parent / "none.yaml",
    card_types=(CardType("weight", "main", FIELDS, cost="cost"),),
    zones=(Zone("main"),),
    parameters=tuple(
        Parameter(name, 0, "See above.", rule=1) for name in ("budget", "quirks", "luck", "harmony")
    ),
    vocabulary=Vocabulary(
        keywords=(Word("Keen", "Heavier.", "Keen"), Word("Likes {text}", "See above.", 'Likes "Elf"'))
    ),
    check_deck=check_deck,
    random_deck=random_deck,
    blank=lambda card: None,
    prepare=Scales,
    endings={"weighed": "The decks are weighed."},
    curves=(),
    measures=(),
    lead_means="nothing",
)
