"""Checks Duel against another team's engine, gym-locm, and plays our heuristic against its rule-based player.

    python tests/benchmarks/locm_oracle.py CARDLIST [--games 10000]

It needs Python 3.12, gym-locm and its card list, as peers.py does. Both engines get the same deals, from
random decks of all 160 cards, and must offer the same moves and reach the same position after each.
"""

import argparse
import runpy
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from gym_locm import agents, engine
from gym_locm.engine.card import get_locm12_card_list

from simcli.games.duel.model import moves
from simcli.games.duel.rules.narration import keywords
from simcli.inputs.loading import load_scenario
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.rng import Streams
from simcli.runs.planning import make_setup

CONVERTER = Path(__file__).parents[2] / "examples" / "locm" / "convert.py"
THEIR_CARDS = {card.name: card for card in get_locm12_card_list()}


class Pair:
    """One game in both engines. Seat 0 starts in both. A move is named alike in both, by cards and places."""

    def __init__(self, match, game):
        self.ours = match.start(Streams(1, game), 0, True, None, None)
        self.theirs = theirs = engine.State(seed=game, version="1.2")
        theirs.version, theirs.phase = "1.5", engine.Phase.BATTLE
        theirs._phase = theirs.battle_phase = engine.phases.Version15BattlePhase(theirs, self)
        for player, side in zip(theirs.players, self.ours.sides, strict=True):
            player.deck = [THEIR_CARDS[match.names[card]] for card in side.hand + side.deck[::-1]]
        theirs._phase.prepare()

    def shuffle(self, deck):
        """As their generator, it leaves the deal alone."""

    def our_position(self):
        state = self.ours
        return [
            (
                max(0, side.player.left()),
                side.mana if side is state.mover else None,
                sorted(state.cards[card].name for card in side.hand),
                len(side.deck),
                [
                    (
                        one.lane,
                        one.card.name,
                        one.attack,
                        one.left(),
                        sorted(name[0] for name in keywords(one.keywords)),
                    )
                    for one in sorted(side.minions, key=lambda piece: piece.lane)
                ],
            )
            for side in state.sides
        ]

    def their_position(self):
        return [
            (
                max(0, player.health),
                player.mana if player is self.theirs.current_player else None,
                sorted(card.name for card in player.hand),
                len(player.deck),
                [
                    (lane, card.name, card.attack, card.defense, sorted(card.keywords))
                    for lane, cards in enumerate(player.lanes)
                    for card in cards
                ],
            )
            for player in self.theirs.players
        ]

    def _spot(self, piece):
        in_lane = [other for other in self.ours.sides[piece.seat].minions if other.lane == piece.lane]
        return (piece.seat, piece.lane, in_lane.index(piece)) if piece in in_lane else None

    def our_moves(self):
        """By name. A spell is two of our moves: playing it, and aiming it."""
        state, found = self.ours, {}
        for move in state.legal_actions():
            kind, subject, detail = moves.kind_of(move), moves.subject_of(move), moves.detail_of(move)
            if kind == moves.PASS:
                found["pass"] = [move]
            elif kind == moves.STRIKE:
                target = self._spot(state.waiter.minions[detail - 1]) if detail else None
                found[self._spot(state.mover.minions[subject]), target] = [move]
            elif (card := state.cards[state.mover.hand[subject]]).card.type == "minion":
                found[card.name, detail // state.rules.lane_size] = [move]
            else:
                twin = state.clone()
                twin.apply(move)
                for aim in twin.legal_actions():
                    found[card.name, self._spot(state.piece(aim))] = [move, aim]
        return found

    def name_of(self, action):
        if action.type == engine.ActionType.PASS:
            return "pass"
        spots = {None: None} | {
            card.instance_id: (seat, lane, index)
            for seat, player in enumerate(self.theirs.players)
            for lane, cards in enumerate(player.lanes)
            for index, card in enumerate(cards)
        }
        if action.type == engine.ActionType.ATTACK:
            return spots[action.origin], spots[action.target]
        name = next(
            card.name for card in self.theirs.current_player.hand if card.instance_id == action.origin
        )
        return name, int(action.target) if action.type == engine.ActionType.SUMMON else spots[action.target]

    def play(self, choose):
        """Returns the winner and the moves. `choose` names a move, given ours and theirs by name."""
        count = 0
        while self.theirs.winner is None:
            ours = self.our_moves()
            theirs = {self.name_of(action): action for action in self.theirs.available_actions}
            assert ours.keys() == theirs.keys(), f"the moves differ: {ours.keys() ^ theirs.keys()}"
            name = choose(ours, theirs)
            self.theirs.act(theirs[name])
            for move in ours[name]:
                self.ours.apply(move)
            assert self.ours.winner == (RUNNING if self.theirs.winner is None else self.theirs.winner), name
            # A draw that kills ends our game at once, and theirs after the turn's other draws.
            if name != "pass" or self.ours.winner == RUNNING:
                assert self.our_position() == self.their_position(), (
                    name,
                    self.our_position(),
                    self.their_position(),
                )
            count += 1
        return self.ours.winner, count


def check_agreement(scenario, games):
    chance, count, seen = Random(1), 0, set()
    for game in range(games):
        if game % 20 == 0:
            decks = tuple(
                Deck(name, {"main": tuple(chance.choices(list(scenario.pool), k=30)), "hero": ()})
                for name in "ab"
            )
            match = scenario.spec.prepare(make_setup(scenario, decks))

        def at_random(ours, theirs):
            name = chance.choice(list(ours))
            seen.add(name[0])
            return name

        count += Pair(match, game).play(at_random)[1]
        if (game + 1) % 500 == 0 or game + 1 == games:
            print(
                f"{game + 1:,} games and {count:,} moves agree; {len(seen & set(scenario.pool))} cards played"
            )


def race(scenario, games):
    decks, rival, wins = list(scenario.decks.values()), agents.RuleBasedBattleAgent(), 0
    matches = [
        scenario.spec.prepare(make_setup(scenario, (one, replace(other, name="b"))))
        for one in decks
        for other in decks
    ]
    players = [match.heuristic("heuristic") for match in matches]
    for game in range(games):
        seat, which = game % 2, game // 2 % len(matches)
        pair = Pair(matches[which], game)

        def choose(ours, theirs, pair=pair, seat=seat, player=players[which]):
            if pair.ours.seat != seat:
                return pair.name_of(rival.act(pair.theirs))
            twin, chosen = pair.ours.clone(), []
            while chosen not in ours.values():
                chosen.append(player.choose(twin, twin.legal_actions(), pair.ours.mover.chance))
                twin.apply(chosen[-1])
            return next(name for name in ours if ours[name] == chosen)

        wins += pair.play(choose)[0] == seat
    print(f"our heuristic wins {wins / games:.1%} of {games:,} games against the rule-based player")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cardlist", type=Path)
    parser.add_argument("--games", type=int, default=10_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        runpy.run_path(str(CONVERTER))["convert"](options.cardlist, Path(folder))
        scenario = load_scenario(str(Path(folder) / "scenario.yaml"))
    check_agreement(scenario, options.games)
    race(scenario, max(32, options.games // 10))


if __name__ == "__main__":
    main()
