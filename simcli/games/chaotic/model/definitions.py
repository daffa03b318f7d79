"""A matchup's cards and rules as fast objects, built once."""

from simcli.games.chaotic.declarations.cards import initiative_rank, strike_damage
from simcli.games.chaotic.model.board import Board
from simcli.kernel.cards import Card
from simcli.kernel.match import Match


class Creature:
    """One copy of a creature in one army. `index` numbers the creatures of both armies, seat 0's first."""

    def __init__(self, index: int, seat: int, card_id: int, cards: tuple[Card, ...]) -> None:
        card = cards[card_id]
        self.index = index
        self.seat = seat
        self.card = card_id
        self.name: str = card.name
        self.energy: int = card.number("energy")
        # By card id: what each attack deals for this creature, and how it ranks at each location.
        self.damage: list[int] = [
            strike_damage(card, other) if other.type == "attack" else 0 for other in cards
        ]
        self.ranks: list[int] = [
            initiative_rank(card, other) if other.type == "location" else 0 for other in cards
        ]


class Rulebook:
    """All that no game of the matchup changes. Lists of lists are by seat."""

    def __init__(self, match: Match) -> None:
        setup = match.setup
        self.cards = setup.cards
        self.ids = match.ids
        self.names = match.names
        self.base_damage: list[int] = [card.number("base") for card in setup.cards]
        self.attacks = [match.zone(seat, "attacks") for seat in range(2)]
        self.locations = [match.zone(seat, "locations") for seat in range(2)]

        self.creatures: list[Creature] = []
        self.armies: list[list[Creature]] = [[], []]
        for seat in range(2):
            for card in match.zone(seat, "creatures"):
                creature = Creature(len(self.creatures), seat, card, setup.cards)
                self.creatures.append(creature)
                self.armies[seat].append(creature)

        rules = setup.rules
        self.board = Board(int(rules["creatures"]))
        self.placement = str(rules["placement"])
        self.attack_hand = int(rules["attack_hand"])
        self.stalemate_strikes = int(rules["stalemate_strikes"])
        self.showdown = bool(rules["showdown"])
        self.max_turns = int(rules["max_turns"])
