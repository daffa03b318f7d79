"""What must hold in every game, whatever the cards, the rules and the moves."""

from __future__ import annotations

import json
from dataclasses import replace
from random import Random

from simcli.kernel.cards import Deck
from simcli.kernel.engine.outcomes import RUNNING, UNFINISHED, UNFINISHED_PREFIX
from simcli.kernel.engine.play import BY_RULES, FAIR, Table, play_on, start_game, stop_if_endless
from simcli.kernel.engine.search import SearchPlayer
from simcli.kernel.match import Match
from simcli.kernel.players import STYLES, Player, RandomPlayer
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import PLAYER, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.spec import GameSpec
from simcli.kernel.state import CERTAIN, Log, State

# Turns that a copy of a position is played on, to see whether it behaves like another.
LOOK_AHEAD = 3


class Broken(AssertionError):
    """A game breaks the kernel's contract."""


def require(holds: object, promise: str) -> None:
    if not holds:
        raise Broken(promise)


def _rng(seed: int) -> Rng:
    return Streams(seed, 0).open(0, PLAYER)


def recorder_for(spec: GameSpec, match: Match) -> Recorder:
    held = [[match.ids[name] for name in deck.counts()] for deck in match.setup.decks]
    return Recorder(match.layout, len(spec.curves), match.names, held)


def some_players(match: Match, chance: Random) -> list[Player]:
    names = chance.choices(["random", "random", *STYLES], k=2)
    return [RandomPlayer() if name == "random" else match.heuristic(name) for name in names]


def _seen(state: State) -> object:
    return state.seat, state.turn, state.winner, state.ending, state.view(0), state.view(1)


def _future(state: State, seed: int) -> object:
    """Plays the state on at random, and tells where that led."""
    play_on(state, RandomPlayer(), RandomPlayer(), _rng(seed), _rng(seed + 1), state.turn + LOOK_AHEAD)
    return _seen(state)


def check_sound(state: State) -> None:
    broken = state.broken_invariants()
    require(not broken, f"broken invariants on turn {state.turn}: {broken}")


def check_ending(spec: GameSpec, state: State) -> None:
    check_sound(state)
    is_stopped = state.winner == UNFINISHED
    fits = state.ending.startswith(UNFINISHED_PREFIX) if is_stopped else state.ending in spec.endings
    require(fits, f"the ending '{state.ending}' does not fit the winner {state.winner}")


def check_clones(state: State, seed: int) -> None:
    before = _seen(state)
    first, second = state.clone(), state.clone()
    require(_seen(first) == before, "a clone differs from its original")
    require(first.recorder is None and first.log is None, "a clone keeps the recorder or the log")
    future = _future(first, seed)
    require(_seen(state) == before, "playing a clone changed its original")
    require(_future(second, seed) == future, "two clones that make the same moves part ways")


def check_hidden_information(match: Match, state: State, seed: int, with_search: bool) -> None:
    seat, actions = state.seat, state.legal_actions()
    other = state.clone()
    other.resample(seat, _rng(seed))
    check_sound(other)
    require(other.view(seat) == state.view(seat), "resampling changed what the seat sees")
    require(other.legal_actions() == actions, "resampling changed the legal actions")
    words = [state.describe(action) for action in actions]
    require([other.describe(action) for action in actions] == words, "an action's words tell what is hidden")

    players = [match.heuristic(style) for style in STYLES]
    if with_search:
        players.append(SearchPlayer(players[0], 4, 2))
    for player in players:
        scores = [player.weigh(world, actions, _rng(seed)) for world in (state, other)]
        require(scores[0] == scores[1], f"{type(player).__name__} reads what is hidden: {words} {scores}")
        choices = [player.choose(world, actions, _rng(seed)) for world in (state, other)]
        require(choices[0] == choices[1], f"resampling changed the choice of {type(player).__name__}")

    worlds = (state.clone(), other)
    for world in worlds:
        world.resample(seat, _rng(seed + 1))
    require(_future(worlds[0], seed) == _future(worlds[1], seed), "resample depends on what was hidden")


def check_move_by_move(spec: GameSpec, match: Match, chance: Random, probes: float) -> None:
    """Plays one game with the invariants checked at each move, and clones and resamples at `probes` of them.

    The game goes on in a clone after each probe, and must still match the same game played undisturbed.
    """
    key, game = chance.getrandbits(60), chance.randint(1, 10**6)
    first = chance.choice((BY_RULES, FAIR, 0, 1))
    players = some_players(match, chance)
    streams = Streams(key, game)
    rngs = [streams.open(seat, PLAYER) for seat in range(2)]
    state = start_game(match, streams, game, first, None, None)
    turn = moves = 0
    while state.winner == RUNNING:
        turn, moves = state.turn, moves + 1 if state.turn == turn else 1
        if stop_if_endless(state, moves):
            break
        check_sound(state)
        actions = state.legal_actions()
        require(actions and len(set(actions)) == len(actions), f"legal actions are {actions}")
        if len(actions) > 1 and chance.random() < probes:
            json.dumps(state.view(state.seat))
            require(abs(state.outlook()) <= CERTAIN, f"an outlook of {state.outlook()}")
            check_clones(state, chance.getrandbits(40))
            check_hidden_information(match, state, chance.getrandbits(40), chance.random() < 0.2)
            state = state.clone()
        action = (
            actions[0] if len(actions) == 1 else players[state.seat].choose(state, actions, rngs[state.seat])
        )
        require(action in actions, "a player chose an illegal action")
        state.apply(action)
    check_ending(spec, state)
    if first >= 0 or first == FAIR:
        wanted = first if first >= 0 else (game + 1) & 1
        require(state.first == wanted, "a forced start was not obeyed")

    log = Log()
    watched = Table(match, players, key, first, recorder_for(spec, match)).play(game, log)
    require(_seen(watched) == _seen(state), "cloning, probing, the recorder or the log changed the game")
    require(log.events and all(text for *_, text in log.events), "the log is empty, or has an empty line")


def check_names_and_ids_do_not_matter(spec: GameSpec, setup: Setup, chance: Random, games: int) -> None:
    """Re-sorting a sheet and renaming its cards must leave an experiment paired."""
    named = {name for card in setup.cards for name in spec.cards_named_by(card)}
    # A rule may read a name, or a word of it, that an ability quotes.
    texts = [ability.text.casefold() for card in setup.cards for ability in card.abilities]
    quoted = {words for text in texts for words in text.split('"')[1::2]}
    named |= {card.name for card in setup.cards if any(words in card.name.casefold() for words in quoted)}
    labels = chance.sample(range(len(setup.cards)), len(setup.cards))
    new = {
        card.name: card.name if card.name in named else f"Card {label}"
        for card, label in zip(setup.cards, labels, strict=True)
    }
    north, south = (
        Deck(deck.name, {zone: tuple(map(new.__getitem__, names)) for zone, names in deck.zones.items()})
        for deck in setup.decks
    )
    cards = tuple(replace(card, name=new[card.name]) for card in reversed(setup.cards))
    twin = Setup(setup.game, setup.rules, cards, (north, south), tuple(new[name] for name in setup.shared))

    seed, outcomes = chance.getrandbits(40), []
    for match in (spec.prepare(setup), spec.prepare(twin)):
        table = Table(match, some_players(match, Random(seed)), seed, BY_RULES, None)
        for game in range(1, games + 1):
            table.play(game)
        outcomes.append((table.winners, table.turns, table.decisions))
    require(outcomes[0] == outcomes[1], "renaming the cards or re-sorting the pool changed a game")
