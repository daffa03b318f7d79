"""Checks Duel against another team's engine, gym-locm, and plays our heuristic against its rule-based player.

    python tests/benchmarks/locm_oracle.py CARDLIST [--games 10000] [--race 3200]

It needs Python 3.12, gym-locm and its card list, as peers.py does. Both engines get the same deals, from
random decks of all 160 cards, and must offer the same moves and reach the same position after each.
"""

import argparse
import runpy
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from gym_locm import agents, engine
from gym_locm.engine.card import get_locm12_card_list

from simcli.analysis.rates import Score, win_rate
from simcli.analysis.wording import give_or_take
from simcli.games.duel.model import moves
from simcli.games.duel.rules.narration import keywords
from simcli.inputs.loading import load_scenario
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.rng import Streams
from simcli.runs.planning import make_setup

CONVERTER = Path(__file__).parents[2] / "examples" / "locm" / "convert.py"
THEIR_CARDS = {card.name: card for card in get_locm12_card_list()}


@cache
def initials(bits):
    return {name[0] for name in keywords(bits)}


class Pair:
    """One game in both engines. Seat 0 starts in both. A move is named alike in both, by cards and places."""

    def __init__(self, match, game):
        self.ours = match.start(Streams(1, game), 0, True, None, None)
        # Their own constructor would deal a draft first.
        self.theirs = theirs = engine.State.empty_copy()
        theirs.items, theirs.version, theirs.phase = True, "1.5", engine.Phase.BATTLE
        theirs.players = tuple(map(engine.Player, engine.PlayerOrder))
        theirs._phase = theirs.battle_phase = engine.phases.Version15BattlePhase(theirs, self)
        for player, side in zip(theirs.players, self.ours.sides, strict=True):
            player.deck = [THEIR_CARDS[match.names[card]] for card in side.hand_ids() + side.deck[::-1]]
        theirs._phase.prepare()

    def shuffle(self, deck):
        """As their generator, it leaves the deal alone."""

    def our_position(self):
        state = self.ours
        return [
            (
                max(0, side.player.left()),
                side.mana if side is state.mover else None,
                sorted([card.name for card in side.hand]),
                len(side.deck),
                [
                    (one.lane, one.card.name, one.attack, one.left(), initials(one.keywords))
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
                sorted([card.name for card in player.hand]),
                len(player.deck),
                [
                    (lane, card.name, card.attack, card.defense, card.keywords)
                    for lane, cards in enumerate(player.lanes)
                    for card in cards
                ],
            )
            for player in self.theirs.players
        ]

    def our_moves(self):
        """By name. A spell is two of our moves: playing it, and aiming it."""
        state, found, spots = self.ours, {}, {}
        for seat, side in enumerate(state.sides):
            lanes = [one.lane for one in side.minions]
            for index, one in enumerate(side.minions):
                spots[one.target] = (seat, one.lane, lanes[:index].count(one.lane))
        for move in state.legal_actions():
            kind, subject, detail = moves.kind_of(move), moves.subject_of(move), moves.detail_of(move)
            if kind == moves.PASS:
                found["pass"] = [move]
            elif kind == moves.STRIKE:
                target = spots[state.waiter.minions[detail - 1].target] if detail else None
                found[spots[state.mover.minions[subject].target], target] = [move]
            elif (card := state.mover.hand[subject]).card.type == "minion":
                found[card.name, detail // state.rules.lane_size] = [move]
            else:
                twin = state.clone()
                twin.apply(move)
                for aim in twin.legal_actions():
                    found[card.name, spots.get(aim)] = [move, aim]
        return found

    def their_moves(self, actions):
        """By name."""
        found, hand = {}, {card.instance_id: card.name for card in self.theirs.current_player.hand}
        spots = {None: None} | {
            card.instance_id: (seat, lane, index)
            for seat, player in enumerate(self.theirs.players)
            for lane, cards in enumerate(player.lanes)
            for index, card in enumerate(cards)
        }
        for action in actions:
            if action.type == engine.ActionType.PASS:
                found["pass"] = action
            elif action.type == engine.ActionType.SUMMON:
                found[hand[action.origin], int(action.target)] = action
            else:
                found[hand.get(action.origin) or spots[action.origin], spots[action.target]] = action
        return found

    def play(self, choose):
        """Returns the winner and the moves. `choose` names a move, given ours and theirs by name."""
        count = 0
        while self.theirs.winner is None:
            ours = self.our_moves()
            theirs = self.their_moves(self.theirs.available_actions)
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
                return next(iter(pair.their_moves([rival.act(pair.theirs)])))
            twin, chosen = pair.ours.clone(), []
            while chosen not in ours.values():
                chosen.append(player.choose(twin, twin.legal_actions(), pair.ours.mover.chance))
                twin.apply(chosen[-1])
            return next(name for name in ours if ours[name] == chosen)

        wins += pair.play(choose)[0] == seat
    rate = give_or_take(win_rate(Score(wins=wins, losses=games - wins)))
    print(f"our heuristic wins {rate} of {games:,} games against the rule-based player")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cardlist", type=Path)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--race", type=int, default=3200, help="games against the rule-based player")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        runpy.run_path(str(CONVERTER))["convert"](options.cardlist, Path(folder))
        scenario = load_scenario(str(Path(folder) / "scenario.yaml"))
    check_agreement(scenario, options.games)
    race(scenario, options.race)


if __name__ == "__main__":
    main()
