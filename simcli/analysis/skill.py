"""Tells the deck from the player: a ladder of players, and each deck's win rate under each of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from simcli.analysis.corrections import threshold
from simcli.analysis.frames import pd
from simcli.analysis.played import Played, field_scores, play_matchups, round_robin
from simcli.analysis.rates import Estimate, Score, unpaired_change, verdict, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.unfinished import unfinished_shares, unfinished_variants
from simcli.analysis.verdicts import decks_table
from simcli.analysis.wording import give_or_take, percent
from simcli.inputs.scenario import Scenario
from simcli.kernel.engine.play import FAIR
from simcli.kernel.players import STYLES
from simcli.runs.jobs import Job
from simcli.runs.planning import matchup_job
from simcli.runs.practice.coach import played_by
from simcli.runs.runner import Runner
from simcli.runs.seating import LEAST_BUDGET, player_label, player_spec

# Each rung of search has this many times the budget of the one below.
BUDGET_STEP = 4
# A heuristic that takes less than this from search leaves much of the game unplayed.
SOUND_HEURISTIC = 0.35


def own_players(scenario: Scenario, decks: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(scenario.player_of(deck) for deck in decks))


def rungs(scenario: Scenario, decks: Sequence[str], others: Sequence[str] = ()) -> list[str]:
    """Each is measured against the heuristic."""
    budget = scenario.spec.prepare(matchup_job(scenario, decks[0], decks[-1]).setup).search_budget
    smaller = [f"search:{budget // BUDGET_STEP}"] if budget // BUDGET_STEP >= LEAST_BUDGET else []
    searches = [*smaller, "search", f"search:{budget * BUDGET_STEP}"]
    players = dict.fromkeys(["random", *STYLES, *others, *searches, *own_players(scenario, decks)])
    return [player for player in players if player != "heuristic"]


def rung_jobs(
    scenario: Scenario, decks: Sequence[str], games: int, rival: str = "heuristic"
) -> list[tuple[Job, int]]:
    """Jobs with the seat of the scenario's player. Each deal is played twice, the players changing decks."""
    pairs = round_robin(decks) or [(decks[0], decks[0])]
    # Two deals give each deck a start, and so four games are the least that is fair to a matchup.
    fours, extra = divmod(-(-games // 4), len(pairs))
    other = player_spec(rival)
    jobs = []
    for place, pair in enumerate(pairs):
        # Matchups with one more round are spread evenly, so that a short run still meets every deck.
        deals = 2 * (fours + (place + 1) * extra // len(pairs) - place * extra // len(pairs))
        if deals:
            job = replace(matchup_job(scenario, *pair, detail=False), games=deals, first=FAIR)
            left, right = job.players
            jobs += [(replace(job, players=(left, other)), 0), (replace(job, players=(other, right)), 1)]
    return jobs


def ladder(
    runner: Runner, scenario: Scenario, decks: Sequence[str], games: int, others: Sequence[str] = ()
) -> pd.DataFrame:
    """`games` are for each rung, shared among the matchups."""
    plans = {
        player: rung_jobs(played_by(runner, scenario, player), decks, games)
        for player in rungs(scenario, decks, others)
    }
    tallies = iter(runner.play([job for plan in plans.values() for job, _ in plan], "Ladder"))
    rows = []
    for player, plan in plans.items():
        score = sum((Score.of_seat(next(tallies), seat) for _, seat in plan), Score())
        names = {"player": player_label(player), "opponent": "heuristic"}
        if player == "random":
            names = {"player": "heuristic", "opponent": "random"}
            score = replace(score, wins=score.losses, losses=score.wins)
        rows.append(
            {**names, "games": score.games, "unfinished": score.unfinished, **win_rate(score).columns()}
        )
    return pd.DataFrame(rows)


def ladder_findings(table: pd.DataFrame) -> Iterator[Finding]:
    shares = {
        f"{row['player']} against {row['opponent']}": row["unfinished"] / row["games"]
        for row in table.to_dict("records")
    }
    yield from unfinished_shares(shares, "unfinished", "on the ladder, for")
    rates = ladder_rates(table)
    if rates["heuristic"].high < 0.6:
        message = (
            f"Decisions matter little: the heuristic wins only {give_or_take(rates['heuristic'])} "
            "against random play."
        )
        yield Finding("info", "decisions_matter_little", message, weight=10)
    if rates["search"].low > 1 - SOUND_HEURISTIC:
        yield Finding(
            "warning",
            "weak_heuristic",
            f"Search wins {give_or_take(rates['search'])} against the heuristic, so the heuristic misses "
            "much with these cards. Confirm verdicts that matter with --player search.",
        )


def ladder_rates(table: pd.DataFrame) -> dict[str, Estimate]:
    return {
        row["player"]: Estimate(row["win_rate"], row["low"], row["high"]) for row in table.to_dict("records")
    }


def sensitivity(
    runner: Runner, scenario: Scenario, decks: Sequence[str], games_by_player: Mapping[str, int]
) -> tuple[pd.DataFrame, list[Finding]]:
    """Each player plays both sides of every matchup, for its number of games."""
    played = {
        player_label(player): play_matchups(
            runner,
            replace(played_by(runner, scenario, player), games=games),
            round_robin(decks),
            f"Decks under {player_label(player)}",
            detail=False,
        )
        for player, games in games_by_player.items()
    }
    tables = [decks_table(own, scenario.targets).assign(player=name) for name, own in played.items()]
    table = pd.concat(tables)[["deck", "player", "games", "unfinished", "win_rate", "low", "high", "verdict"]]
    table = table.sort_values("deck", key=lambda names: names.map(list(decks).index), kind="stable")
    scores = [(name, sum((each.score for each in own), Score())) for name, own in played.items()]
    findings = [
        *verdict_flips(scenario, played),
        *unfinished_variants(scores, "unfinished_by_player", "under"),
    ]
    return table.reset_index(drop=True), findings


def verdict_flips(scenario: Scenario, played: Mapping[str, Sequence[Played]]) -> Iterator[Finding]:
    """Decks that two players judge differently, beyond chance. Random play is no ground for a verdict."""
    target = scenario.targets.deck_win_rate
    fields = {player: field_scores(own) for player, own in played.items() if player != "random"}
    if target is None or len(fields) < 2:
        return
    decks = list(next(iter(fields.values())))
    comparisons = len(decks) * len(fields) * (len(fields) - 1) // 2
    z = threshold(comparisons)
    for deck in decks:
        rates = {player: win_rate(*field[deck]) for player, field in fields.items()}
        places = {
            player: "too weak"
            if rate.value < target[0]
            else "too strong"
            if rate.value > target[1]
            else "on target"
            for player, rate in rates.items()
        }
        strict = {player: win_rate(*field[deck], z=z) for player, field in fields.items()}
        flips = [
            (rates[high].value - rates[low].value, low, high)
            for low in fields
            for high in fields
            if places[low] != places[high]
            and "fail" in (verdict(fields[low][deck], target), verdict(fields[high][deck], target))
            and unpaired_change(strict[low], strict[high]).low > 0
        ]
        if flips:
            gap, low, high = max(flips)
            yield Finding(
                "info",
                "verdict_flips",
                f"The verdict on {deck} depends on who plays: it looks {places[low]} under {low}, at "
                f"{give_or_take(rates[low])}, and {places[high]} under {high}, at "
                f"{give_or_take(rates[high])}.",
                ("skill",),
                weight=50 * gap,
                brief=f"{deck} ({percent(rates[low].value)} to {percent(rates[high].value)})",
            )
