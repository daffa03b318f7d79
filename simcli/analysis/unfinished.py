"""Warnings of games that never finished, which every win rate leaves out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from simcli.analysis.played import Played
from simcli.analysis.rates import Score
from simcli.analysis.result import Finding
from simcli.analysis.wording import counted, listed, percent
from simcli.kernel.engine.outcomes import UNFINISHED, UNFINISHED_PREFIX
from simcli.kernel.engine.play import LONGEST_TURN
from simcli.kernel.state import State

TOO_MANY_UNFINISHED = 0.01


def unfinished_games(matchups: Iterable[Played], replay_options: Sequence[str] = ()) -> Iterator[Finding]:
    """One warning for all, which tells of the worst matchup in full."""
    shares = [(played.score.unfinished / played.score.games, played) for played in matchups]
    many = sorted((each for each in shares if each[0] > TOO_MANY_UNFINISHED), key=lambda each: -each[0])
    if not many:
        return
    (share, worst), *rest = many
    stopped = {ending for ending, winner in worst.tally.endings if winner == UNFINISHED}
    example, ending = min((worst.tally.examples[ending], ending) for ending in stopped)
    message = (
        f"{percent(share)} of the games between {worst.deck} and {worst.opponent} never finished, "
        f"and win rates leave them out. Game {example} is one ({ending.removeprefix(UNFINISHED_PREFIX)})."
    )
    if loops := sorted(worst.tally.loops, key=lambda card: (-worst.tally.loops[card], card)):
        message += f" The abilities of {listed(name for (name,) in loops)} loop."
    if rest:
        total = sum((played.score for _, played in rest), Score())
        others = counted(len(rest), "more matchup")
        message += f" In {others}, {total.unfinished:,} of {total.games:,} games never finished."
    kind = ("mirror match", "mirror matches") if worst.is_mirror else ("matchup",)
    closer = ("replay", worst.deck, worst.opponent, "--game", str(example), *replay_options)
    yield Finding("warning", "unfinished", message, closer, 100 * share, brief=counted(len(many), *kind))


def why_stopped(state: State, looped: Sequence[str], turn_name: str) -> str:
    """The last line of an unfinished game's replay."""
    if looped:
        return f"the game is stopped: the abilities of {listed(looped)} loop"
    cause = state.ending.removeprefix(UNFINISHED_PREFIX)
    limit = f" (over {LONGEST_TURN:,} moves in one {turn_name})" if state.overran else ""
    return f"the game is stopped: {cause}{limit}"


def unfinished_variants(scores: Sequence[tuple[str, Score]], code: str, lead: str) -> Iterator[Finding]:
    return unfinished_shares({name: score.unfinished / score.games for name, score in scores}, code, lead)


def unfinished_shares(shares: Mapping[str, float], code: str, lead: str) -> Iterator[Finding]:
    """One warning for all the named variants that left too many games unfinished. `lead` precedes them."""
    many = sorted((name for name in shares if shares[name] > TOO_MANY_UNFINISHED), key=lambda n: -shares[n])
    if many:
        yield Finding(
            "warning",
            code,
            f"Games never finished {lead} {listed(f'{name} ({percent(shares[name])})' for name in many)}. "
            "Win rates leave them out, so a difference may lie in which games finish and not in who wins.",
            weight=100 * shares[many[0]],
        )
