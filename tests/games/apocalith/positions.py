"""Cards and positions for Apocalith's tests. Seat 0 is to move, in the guerrilla phase of turn 3."""

from simcli.games.apocalith.model.terms import GUERRILLA
from simcli.games.apocalith.rules.lasting import refresh
from simcli.games.apocalith.spec import SPEC
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.tally import Tally
from tests.support import make_card, make_match, start


def attacker(name="Biter", most=6, recharge=1, least=1, abilities=(), **more):
    numbers = {"max_charge": most, "recharge": recharge, "min_charge": least}
    return make_card(SPEC, name, "attacker", abilities, **numbers, **more)


def defender(name="Wall", most=6, recharge=1, least=1, abilities=(), **more):
    numbers = {"max_charge": most, "recharge": recharge, "min_charge": least}
    return make_card(SPEC, name, "defender", abilities, **numbers, **more)


def technology(abilities, name="Trick", cost=0):
    return make_card(SPEC, name, "technology", abilities, cost=cost)


def extractor(name, power, most=4, recharge=1, least=2, abilities=()):
    numbers = {"max_charge": most, "recharge": recharge, "min_charge": least}
    return make_card(SPEC, name, "extractor", abilities, power=power, **numbers)


def commander(abilities, name="Chief"):
    return make_card(SPEC, name, "commander", abilities)


BITER, RIVAL, WALL = attacker(), attacker("Rival"), defender()
FILLER = technology([], "Filler", cost=900)
RIGS = (extractor("Drill", 3), extractor("Derrick", 5, most=3))
UNBUILT = None


def opening(deck, extractors=RIGS, first=0, game=1, **rules):
    """A new game between two copies of a deck, at the first mulligan."""
    return start(make_match(SPEC, [*deck, *extractors], [*deck, *extractors], **rules), first, game)


class Position:
    """`mine` and `theirs` are (card, charge) pairs. The last card of `deck` is drawn first."""

    def __init__(
        self, mine=(), theirs=(), *, hand=(), their_hand=(), deck=(FILLER,) * 6, reserve=8, their_reserve=8,
        rig_charge=2, their_rig_charge=2, valley=40, leader=None, extractors=RIGS, extra=(), **rules,
    ):  # fmt: skip
        own = [*(card for card, _ in mine), *hand, *deck, *extractors, *([leader] if leader else [])]
        other = [*(card for card, _ in theirs), *their_hand, *[FILLER] * 6, *extractors]
        charges = sum(charge or 0 for _, charge in (*mine, *theirs)) + rig_charge + their_rig_charge
        total = valley + charges + reserve + their_reserve
        self.match = make_match(SPEC, own, other, extra, valley=total - 2, start_reserve=1, **rules)
        held = [[self.match.ids[name] for name in deck.counts()] for deck in self.match.setup.decks]
        self.game = game = start(self.match)
        self.recorder = game.recorder = Recorder(self.match.layout, len(SPEC.curves), self.match.names, held)
        self.me, self.foe = game.side(0), game.side(1)
        game.turn, game.stage, game.valley = 3, GUERRILLA, valley
        self._lay_out(self.me, [(extractors[0], rig_charge), *mine], hand, deck, reserve)
        self._lay_out(
            self.foe, [(extractors[0], their_rig_charge), *theirs], their_hand, [FILLER] * 6, their_reserve
        )
        refresh(game)
        assert game.broken_invariants() == []

    def _lay_out(self, side, board, hand, deck, reserve):
        ids = self.match.ids
        side.hand, side.deck = [ids[card.name] for card in hand], [ids[card.name] for card in deck]
        side.reserve, side.level = reserve, 1
        side.alert = reserve < self.game.rules.alert_threshold
        for card, charge in board:
            piece = self.game.new_piece(self.game.cards[ids[card.name]], side.seat, ids[card.name])
            piece.arrived = 1
            piece.charge, piece.built, piece.active = charge or 0, charge is not UNBUILT, bool(charge)
            side.board.append(piece)

    def offers(self, beginning=""):
        return offers(self.game, beginning)

    def do(self, *moves):
        do(self.game, *moves)
        return self

    def end_turn(self):
        """Declines everything until the next guerrilla phase."""
        end_turn(self.game)
        return self

    def next_own_turn(self):
        return self.end_turn().end_turn()

    def units(self, side):
        return [(piece.card.name, piece.charge) for piece in side.board if piece.card.is_unit]

    def names(self, cards):
        return [self.match.names[card] for card in cards]

    def choice(self, style="heuristic"):
        player = self.match.heuristic(style)
        return self.game.describe(player.choose(self.game, self.game.legal_actions(), Rng(1)))

    def play_turn(self, style="heuristic"):
        """The heuristic makes both players' moves until the turn or the game ends. Returns them."""
        moves, turn = [], self.game.turn
        while self.game.turn == turn and not self.game.ending:
            moves.append(self.choice(style))
            self.do(moves[-1])
        return moves

    def tally(self):
        tally = Tally()
        self.recorder.end_game(0, self.game.turn)
        self.recorder.write_to(tally)
        return tally


def offers(game, beginning=""):
    return [words for words in map(game.describe, game.legal_actions()) if words.startswith(beginning)]


def do(game, *moves):
    """Each move is the beginning of just one legal action's description."""
    for move in moves:
        described = {game.describe(action): action for action in game.legal_actions()}
        fitting = [move] if move in described else [words for words in described if words.startswith(move)]
        assert len(fitting) == 1, f"'{move}' among {list(described)}"
        game.apply(described[fitting[0]])
        assert game.broken_invariants() == []


def end_turn(game):
    turn = game.turn
    while not game.ending and (game.turn == turn or game.stage != GUERRILLA or game.asking):
        game.apply(game.legal_actions()[0])
        assert game.broken_invariants() == []
