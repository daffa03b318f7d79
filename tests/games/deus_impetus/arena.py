"""Positions of Deus Impetus for tests, played through the words of each move."""

from simcli.games.deus_impetus.spec import SPEC
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import Log
from simcli.kernel.tally import Tally
from tests.support import make_card, make_match, start


def card(name, type, abilities=(), **fields):
    return make_card(SPEC, name, type, abilities, **fields)


def attack(name="Cut", abilities=(), **fields):
    return card(name, "attack", abilities, **{"cost": 2, "severity": "deep", **fields})


def defence(kind="parry", abilities=(), name=None, **fields):
    return card(name or kind.title(), "defence", abilities, **{"cost": 1, "kind": kind, **fields})


def bonus(abilities=(), name="Trick", **fields):
    return card(name, "bonus", abilities, **fields)


def permanent(abilities=(), name="Stance", **fields):
    return card(name, "permanent", abilities, **{"kind": "stance", **fields})


def champion(name, abilities=(), **fields):
    return card(name, "champion", abilities, **{"vitality": 10, "fatigue": 6, **fields})


def gear(abilities=(), name="Charm", **fields):
    return card(name, "equipment", abilities, **fields)


JUNK = bonus(name="Junk", cost=99)
CUT = attack()
PARRY = defence()
BLEEDING = card("Bleeding", "condition", "at start of assault: deal 1 to self")
PRONE = card("Prone", "condition", "passive: forbid allied dodges")


class Arena:
    """North (seat 0) has the first assault. Each list holds a player's hand and any cards that start in play.

    Hands are filled up with junk, `deck` cards of junk lie behind them, and the champions are adjacent.
    """

    def __init__(self, north=(), south=(), extra=(), deck=20, fill=True, forced=True, game=1, **rules):
        sides, hands = [], []
        for name, cards in (("North", list(north)), ("South", list(south))):
            hand = [each for each in cards if SPEC.card_type(each.type).zone == "main"]
            padding = [JUNK] * (6 - len(hand) if fill else 0)
            leader = [] if any(each.type == "champion" for each in cards) else [champion(name)]
            sides.append(leader + cards + padding + [JUNK] * deck)
            hands.append(hand + padding)
        self.match = match = make_match(
            SPEC, *sides, [BLEEDING, PRONE, *extra], **{"start_distance": "adjacent", **rules}
        )
        held = [[match.ids[name] for name in each.counts()] for each in match.setup.decks]
        self.recorder = Recorder(match.layout, len(SPEC.curves), match.names, held)
        self.log = Log()
        self.state = start(match, game=game, forced=forced, recorder=self.recorder, log=self.log)
        for side, hand in zip(self.state.sides, hands, strict=True):
            side.deck = [match.ids["Junk"] for _ in range(deck)]
            side.hand = []
            for each in hand:
                side.take(match.rulebook.by_name[each.name])

    @property
    def north(self):
        return self.state.sides[0]

    @property
    def south(self):
        return self.state.sides[1]

    def moves(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def do(self, *moves):
        for move in moves:
            assert move in self.moves()
            self.state.apply(self.state.legal_actions()[self.moves().index(move)])
            assert self.state.broken_invariants() == []
        return self

    def keep(self):
        """Reorganises with no discard, except the one that rule 20 may demand."""
        if "keep the hand and draw" not in self.moves():
            self.do("discard Junk")
        return self.do("keep the hand and draw")

    def strike(self, name="Cut"):
        """Plays an attack, and hands the play to the defender."""
        self.do(f"attack with {name}")
        if "play no more attacks" in self.moves():
            self.do("play no more attacks")
        return self.keep()

    def answer(self, *defences):
        """Plays these defences and lets the attack resolve."""
        for name in defences:
            self.do(next(move for move in self.moves() if move.startswith(f"defend with {name} against")))
        if self.state.winner == RUNNING and self.moves()[0].startswith("play no"):
            self.do(self.moves()[0])
        return self

    def exchange(self, name="Cut", *defences):
        self.strike(name).answer(*defences)
        return self.keep() if self.state.winner == RUNNING else self

    def end_assault(self):
        return self.do("end the assault").keep()

    def choice(self, style="heuristic"):
        action = self.match.heuristic(style).choose(self.state, self.state.legal_actions(), Rng(1))
        return self.state.describe(action)

    def tally(self):
        tally = Tally()
        self.recorder.write_to(tally)
        return tally

    def counted(self, seat, measure):
        counts = self.tally().counts.items()
        return {
            item: count for (side, name, item), count in counts if (side, name) == (seat, measure) and count
        }


def names(cards):
    return [each.name for each in cards]


def played(ability, north=(), south=(), **options):
    return Arena([bonus(ability), *north], south, **options).do("play Trick")
