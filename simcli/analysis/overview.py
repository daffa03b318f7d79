"""The tables, findings and opening sentences that `simulate`, `matchups` and `report` share."""

from __future__ import annotations

from collections.abc import Sequence

from simcli.analysis import findings
from simcli.analysis.detail_tables import cards_table, combat_table, curves_table, idle_table
from simcli.analysis.frames import pd
from simcli.analysis.outcome_tables import endings_table, first_player_table, length_table, matchups_table
from simcli.analysis.played import Played, field_scores
from simcli.analysis.rates import win_rate
from simcli.analysis.result import Finding
from simcli.analysis.unfinished import unfinished_games
from simcli.analysis.wording import band, counted, give_or_take, listed
from simcli.inputs.scenario import Scenario

MANY_DRAWS = 0.1


def overview(scenario: Scenario, matchups: Sequence[Played]) -> tuple[dict[str, pd.DataFrame], list[Finding]]:
    tables = {
        "matchups": matchups_table(matchups),
        "first_player": first_player_table(matchups),
        "length": length_table(matchups),
        "endings": endings_table(matchups),
        "curves": curves_table(scenario.spec, matchups),
        "combat": combat_table(scenario.spec, matchups),
        "cards": cards_table(scenario, matchups),
        "idle": idle_table(matchups),
    }
    return tables, [
        *unfinished_games(matchups),
        *findings.first_player_advantage(scenario, matchups),
        *findings.unused_cards(tables["cards"]),
        *findings.idle_turns(scenario, matchups, tables["idle"]),
        *findings.always_zero(scenario, tables["combat"]),
    ]


def who_wins(played: Played) -> str:
    score = played.score
    if not score.finished:
        return f"No game of {score.games:,} between {played.deck} and {played.opponent} finished"
    games = counted(score.finished, "finished game" if score.unfinished else "game")
    if score.draws > MANY_DRAWS * score.finished:
        games += f", counting {counted(score.draws, 'draw')} as half a win each"
    if played.is_mirror:
        return f"{played.deck} against itself: one seat wins {give_or_take(win_rate(score))} over {games}"
    ahead = played if score.wins >= score.losses else played.reversed()
    rate = win_rate(ahead.score)
    if rate.low > 0.5:
        return f"{ahead.deck} beats {ahead.opponent} {give_or_take(rate)} over {games}"
    return f"Too close to call: {ahead.deck} wins {give_or_take(rate)} against {ahead.opponent} over {games}"


def who_leads(scenario: Scenario, matchups: Sequence[Played], decks: pd.DataFrame) -> list[str]:
    """`decks` is the table of that name."""
    rates = {deck: win_rate(*scores) for deck, scores in field_scores(matchups).items()}
    ranked = list(decks.dropna(subset="win_rate")["deck"])
    games = f"{counted(scenario.games, 'game')} a matchup"
    if not ranked:
        return [f"Too few games finished to rank the decks ({games})"]
    best, worst = ranked[0], ranked[-1]
    sentences = [f"{best} wins {give_or_take(rates[best])} against the field ({games})"]
    if best != worst:
        sentences = [
            f"{best} leads with {give_or_take(rates[best])} against the field, and {worst} is last with "
            f"{give_or_take(rates[worst])} ({games})"
        ]
    if unranked := [deck for deck in rates if deck not in ranked]:
        sentences.append(f"That leaves out {listed(unranked)}: each has a matchup in which no game finished.")
    if target := scenario.targets.deck_win_rate:
        places = {"fail": "Outside it", "undecided": "Undecided", "pass": "Within it"}
        groups = {place: decks.loc[decks["verdict"] == verdict, "deck"] for verdict, place in places.items()}
        standing = " ".join(f"{place}: {listed(names)}." for place, names in groups.items() if len(names))
        sentences.append(f"The target is {band(target)}. {standing}")
    return sentences
