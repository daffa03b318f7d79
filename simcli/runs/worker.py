"""Plays one job in this process. It imports the engines and nothing heavy."""

from __future__ import annotations

from collections import Counter, deque
from math import inf
from time import perf_counter

from simcli.kernel.engine.play import Table
from simcli.kernel.match import Match
from simcli.kernel.recorder import Recorder
from simcli.kernel.registry import load_game
from simcli.kernel.setup import Setup
from simcli.kernel.tally import Tally
from simcli.runs.custom_player import PlayerFailure, failure_in_game
from simcli.runs.drills import DEALS, Copies, deal_of
from simcli.runs.jobs import Job, PlayerSpec
from simcli.runs.seating import seat_player
from simcli.runs.tours import venue_of

# Practice comes back to the same matchups in every round, and their pilots need be played only once.
_drilled: deque[Match] = deque(maxlen=64)
DRILL_PILOTS = 8
# A job comes in chunks that are sized by what the last one took. If each played the pilot again, and that
# took longer than a chunk should, they would shrink to one game.
_latest: deque[tuple[tuple[PlayerSpec, PlayerSpec], Match]] = deque(maxlen=2)


def match_for(job: Job, game: int) -> Match:
    """The match in which one of the job's games is played. A drill keeps to one of a few pilots."""
    if job.tour:
        return venue_of(job.setup, job.tour).match_of(game)
    if any(player.drill for player in job.players):
        return _drill_match(job.setup, job.key % DRILL_PILOTS)
    for players, match in _latest:
        if match.pilot == (game - 1) // match.spell and players == job.players and match.setup == job.setup:
            return match
    match = load_game(job.setup.game).prepare(job.setup)
    match.pilot = (game - 1) // match.spell
    _latest.appendleft((job.players, match))
    return match


def _drill_match(setup: Setup, pilot: int) -> Match:
    for match in _drilled:
        if match.pilot == pilot and match.setup == setup:
            return match
    _drilled.appendleft(match := load_game(setup.game).prepare(setup))
    match.pilot = pilot
    return match


def _spell_of(job: Job, match: Match) -> int:
    """After how many games the match is changed for another; 0 for never."""
    if job.tour:
        return job.tour.each
    return match.spell if match.has_pilot and not any(player.drill for player in job.players) else 0


def lay_table(job: Job) -> Table:
    spec = load_game(job.setup.game).under(job.setup.rules)
    match = match_for(job, job.start)
    recorder = None
    if job.detail:
        held = [[match.ids[name] for name in deck.counts()] for deck in job.setup.decks]
        recorder = Recorder(match.layout, len(spec.curves), match.names, held)
    return Table(match, [seat_player(player, match) for player in job.players], job.key, job.first, recorder)


def play_games(job: Job, deadline: float = inf) -> Table:
    """Stops after the game in which `perf_counter` passes the deadline, put off by the time to set up.

    A pilot takes as long as many games. Taken for the cost of one, it would start workers for nothing.
    """
    began = perf_counter()
    table = lay_table(job)
    deadline += perf_counter() - began
    drilled = {
        seat: Copies(player.drill, job.key, seat) for seat, player in enumerate(job.players) if player.drill
    }
    spell = _spell_of(job, table.match)
    # This loop stays interpreted, so that Ctrl-C is noticed between games.
    for game in range(job.start, job.start + job.games):
        if drilled and (game == job.start or game % DEALS == 1):
            for seat, copies in drilled.items():
                table.players[seat] = table.match.weighted(copies.habits(game))
        if spell and game > job.start and (game - 1) % spell == 0:
            table.match = match_for(job, game)
            table.players = [seat_player(player, table.match) for player in job.players]
        try:
            table.play(job.tour.deal_of(game) if job.tour else deal_of(game) if drilled else game)
        except PlayerFailure as failure:
            raise failure_in_game(failure, job, game) from None
        if perf_counter() > deadline:
            break
    return table


def tally_of(table: Table, job: Job) -> Tally:
    spell = 0 if job.tour else _spell_of(job, table.match)
    tally = Tally(
        games=len(table.winners),
        decisions=sum(table.decisions),
        results=Counter(zip(table.firsts, table.winners, strict=True)),
        lengths=Counter(zip(table.turns, table.winners, strict=True)),
        endings=Counter(zip(table.endings, table.winners, strict=True)),
        loops=Counter((name,) for name in table.looped),
        examples={ending: job.start + table.endings.index(ending) for ending in sorted(set(table.endings))},
        winners=bytes(table.winners) if job.keep_winners else b"",
        spreads=_spreads(job),
        spell=spell,
        pilot_luck=table.match.pilot_luck if spell else 0,
    )
    if table.recorder is not None:
        table.recorder.write_to(tally)
    return tally


def _spreads(job: Job) -> tuple[int, ...]:
    practices = [player.practice for player in job.players]
    if not any(practices):
        return ()
    # However a deck has practised, it wins half its games against itself.
    is_mirror = job.setup.decks[0] == job.setup.decks[1] and practices[0] == practices[1]
    own = (practice.spread if practice and not is_mirror else 0 for practice in practices)
    return *own, sum(practice.start_spread for practice in practices if practice)
