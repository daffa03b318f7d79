"""A position of Duel that a test lays out, and plays by the words of its moves."""

from simcli.games.duel.rules import pieces
from simcli.games.duel.spec import SPEC
from tests.support import make_card, make_match, start


def minion(name, attack, health, *abilities, cost=1, **fields):
    return make_card(SPEC, name, "minion", abilities, cost=cost, attack=attack, health=health, **fields)


def spell(name, *abilities, cost=1, **fields):
    return make_card(SPEC, name, "spell", abilities, cost=cost, **fields)


BRICK = minion("Brick", 0, 1, cost=99)


def opening(deck=(BRICK,) * 20, other=(BRICK,) * 20, **rules):
    return Board.of(start(make_match(SPEC, deck, other, **{"mulligan": False} | rules)))


class Board:
    """Seat 0 is to move on turn 1 with 10 mana, and the minions that are laid out have long been in play."""

    def __init__(self, own=(), enemy=(), hand=(), extra=(), hero=(), enemy_hand=(), **rules):
        rules = {"mulligan": False, "start_mana": 10, "second_player_mana": 0} | rules
        cards = [*own, *enemy, *hand, *extra, *enemy_hand]
        self.match = make_match(SPEC, [BRICK] * 20 + list(hero), [BRICK] * 20, cards, **rules)
        self._take(start(self.match))
        for side, in_play, held in ((self.me, own, hand), (self.foe, enemy, enemy_hand)):
            side.hand = [self.state.cards[self.match.ids[card.name]] for card in held]
            for card in in_play:
                definition = self.state.cards[self.match.ids[card.name]]
                place = pieces.place_near(self.state, side, 0)
                pieces.enter(self.state, side, definition, side.seat, place).arrived = 0
        pieces.settle(self.state)

    @classmethod
    def of(cls, state):
        board = cls.__new__(cls)
        board._take(state)
        return board

    def _take(self, state):
        self.state, (self.me, self.foe) = state, state.sides

    def moves(self, *words):
        described = map(self.state.describe, self.state.legal_actions())
        return [text for text in described if all(word in text for word in words)]

    def do(self, *moves):
        """Each is a text that one legal move holds, or several joined by `+`."""
        for move in moves:
            (text,) = self.moves(*move.split("+"))
            self.state.apply(
                next(one for one in self.state.legal_actions() if self.state.describe(one) == text)
            )
        return self

    def end(self, turns=1):
        return self.do(*["end the turn"] * turns)

    def lives(self):
        return self.me.player.left(), self.foe.player.left()

    def stats(self):
        """Attack and health left, by name."""
        return {piece.card.name: (piece.attack, piece.left()) for piece in self.me.minions + self.foe.minions}

    def names(self, cards):
        """Of a hand, or of a pile of ids."""
        return [(self.state.cards[card] if isinstance(card, int) else card).name for card in cards]
