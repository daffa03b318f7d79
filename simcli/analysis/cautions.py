"""Reasons not to rest on the verdicts: what an average hides, and what the games left out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from simcli.analysis.checks import Checked
from simcli.analysis.corrections import threshold
from simcli.analysis.frames import pd
from simcli.analysis.played import Played
from simcli.analysis.rates import Score, verdict, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.unfinished import TOO_MANY_UNFINISHED
from simcli.analysis.wording import band, counted, listed, percent
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import needed_cards, shared_cards

MOST_NAMED = 4


def cautions_of(scenario: Scenario, checked: Checked) -> list[Finding]:
    return [*lopsided_mirrors(scenario, checked), *_unmodelled(scenario), *_unfinished(checked)]


def cautions_table(cautions: Sequence[Finding]) -> pd.DataFrame:
    return pd.DataFrame([(each.code, each.message) for each in cautions], columns=["code", "message"])


def caution_lines(cautions: Sequence[Finding]) -> list[str]:
    return [f"Caution: {caution.message}" for caution in cautions]


def lopsided_mirrors(scenario: Scenario, checked: Checked) -> Iterator[Finding]:
    """The target is for the average, which a deck that needs to go first and one that does not can meet."""
    target, look = scenario.targets.first_player, checked.look
    scores = {mirror.deck: Score.of_starter(mirror.tally) for mirror in checked.mirrors}
    missed = [deck for deck in scores if verdict([scores[deck]], target, look.z) == "fail"]
    if not target or not missed or "first_player" in checked.missed:
        return
    missed.sort(key=lambda deck: -abs(scores[deck].rate - 0.5))
    rates = listed((f"{percent(win_rate(scores[deck]).value)} with {deck}" for deck in missed), MOST_NAMED)
    message = (
        f"The start matters more than the average shows. When a deck plays itself, whoever starts wins "
        f"{rates}, and the target is {band(target)}."
    )
    if all(verdict([scores[deck]], target, threshold(len(scores), look.level)) != "fail" for deck in missed):
        message += f" Among {len(scores)} decks, that could be luck."
    yield Finding(
        "warning", "mirror", message, ("simulate", missed[0], missed[0], "--first", "fair"), brief=rates
    )


def _unmodelled(scenario: Scenario) -> Iterator[Finding]:
    """Nothing bounds what the missing text would do, so one such card could overturn any verdict."""
    held = (name for deck in scenario.decks.values() for name in scenario.copies_in_play(deck))
    in_play = needed_cards(scenario, [*held, *shared_cards(scenario)])
    if names := [n for n, card in scenario.pool.items() if n in in_play and scenario.is_unmodelled(card)]:
        message = (
            f"Some of the text of {listed(names, MOST_NAMED)} is not played, and the real "
            f"{'card' if len(names) == 1 else 'cards'} could overturn the verdicts."
        )
        yield Finding("warning", "unmodelled", message, ("validate",))


def _unfinished(checked: Checked) -> Iterator[Finding]:
    """No verdict is given that they could reverse, so this names the verdicts that they hold up."""
    everything = [*checked.matchups, *checked.mirrors]
    held_up = [check.measured.subject for check in checked.judged("undecided") if check.hangs_on_unfinished]
    stalled = [played for played in everything if _unfinished_share(played) > TOO_MANY_UNFINISHED]
    games = counted(sum(played.score.unfinished for played in everything), "game")
    if held_up:
        subjects = listed(dict.fromkeys(held_up), MOST_NAMED)
        message = f"{games} never finished, which could overturn what the rest say of {subjects}."
        yield Finding("warning", "unfinished", message)
    elif stalled and "unfinished" not in checked.missed:
        worst = max(stalled, key=_unfinished_share)
        message = (
            f"Win rates leave out {games} that never finished, with {percent(_unfinished_share(worst))} of "
            f"those between {worst.deck} and {worst.opponent}."
        )
        yield Finding("warning", "unfinished", message)


def _unfinished_share(played: Played) -> float:
    return played.score.unfinished / played.score.games
