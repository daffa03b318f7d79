"""One game, step by step."""

from __future__ import annotations

from dataclasses import dataclass

from simcli.analysis.frames import pd
from simcli.analysis.unfinished import why_stopped
from simcli.analysis.wording import counted
from simcli.inputs.scenario import Scenario
from simcli.kernel.engine.play import Table
from simcli.kernel.outcomes import DRAW, UNFINISHED
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import NOBODY, Log, State
from simcli.runs.custom_player import PlayerFailure
from simcli.runs.planning import matchup_job
from simcli.runs.seating import seat_player
from simcli.runs.worker import match_for

WEIGHED = "weighed"


@dataclass(frozen=True)
class Replay:
    events: pd.DataFrame
    summary: str
    # Whether a designer's own player broke down, which is where the events stop.
    failed: bool = False


class Explaining(Player):
    """Plays as `inner` does, and logs the options with their scores, the chosen one first."""

    def __init__(self, inner: Player, log: Log) -> None:
        self.inner = inner
        self.log = log
        # By the event's place in the log.
        self.weighed: dict[int, tuple[int | None, bool]] = {}

    def hasty(self) -> Player:
        if self.inner.hasty() is self.inner:
            return self
        twin = Explaining(self.inner.hasty(), self.log)
        twin.weighed = self.weighed
        return twin

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        if state.log is None:  # a copy of the game, tried out for a loop
            return self.inner.choose(state, actions, rng)
        knew = state.may_overrun
        scores = dict(zip(actions, self.inner.weigh(state, actions, rng.clone()), strict=True))
        state.may_overrun = knew  # `choose` must find what `weigh` found
        choice = self.inner.choose(state, actions, rng)
        for action in sorted(actions, key=lambda a: (a != choice, scores[a] is None, -(scores[a] or 0))):
            self.weighed[len(self.log.events)] = scores[action], action == choice
            self.log.add(state.turn, state.seat, WEIGHED, state.describe(action))
        return choice


def replay_game(scenario: Scenario, deck: str, opponent: str, game: int, explain: bool = False) -> Replay:
    job = matchup_job(scenario, deck, opponent)
    match = match_for(job, game)
    names = [deck.name for deck in job.setup.decks]
    if deck == opponent:
        names = [f"{deck} (1)", f"{deck} (2)"]
    log = Log()
    players = [seat_player(player, match) for player in job.players]
    explainers = [Explaining(player, log) for player in players]
    table = Table(match, [*explainers] if explain else players, job.key, job.first, None)
    try:
        state = table.play(game, log)
    except PlayerFailure as failure:
        summary, failed = f"Game {game} stopped: {failure}", True
    else:
        summary, failed = f"Game {game}: {_outcome(state, names, scenario.spec.turn_name)}", False
        if state.winner == UNFINISHED:
            log.add(state.turn, NOBODY, "stopped", why_stopped(state, table.looped, scenario.spec.turn_name))
    events = pd.DataFrame(
        [(turn, None if seat == NOBODY else names[seat], *words) for turn, seat, *words in log.events],
        columns=["turn", "deck", "event", "text"],
    )
    if explain:
        weighed = explainers[0].weighed | explainers[1].weighed
        marks = [weighed.get(place, (None, None)) for place in range(len(events))]
        events["score"] = pd.array([score for score, _ in marks], dtype="Int64")
        events["chosen"] = pd.array([chosen for _, chosen in marks], dtype="boolean")
    return Replay(events, summary, failed)


def _outcome(state: State, names: list[str], turn_name: str) -> str:
    length = counted(state.turn, turn_name)
    if state.winner == UNFINISHED:
        result = f"stopped after {length}"
    elif state.winner == DRAW:
        result = f"a draw after {length}"
    else:
        result = f"{names[state.winner]} beats {names[1 - state.winner]} in {length}"
    return f"{result} ({state.ending}). {names[state.first]} started."
