"""Runs the search for a deck, measures its pick on fresh seeds, and says what came of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from simcli.analysis.building.gains import PART_OF_BUDGET, gains_in_words, gains_table, nearest, no_gains
from simcli.analysis.building.limits import Limits
from simcli.analysis.building.search import STRONG_DECKS, DeckSearch
from simcli.analysis.building.trials import Trials
from simcli.analysis.building.variations import Variations
from simcli.analysis.experiments.edits import edits_table
from simcli.analysis.frames import pd
from simcli.analysis.outcome_tables import matchups_table
from simcli.analysis.played import play_matchups
from simcli.analysis.rates import verdict, win_rate
from simcli.analysis.result import Answer, Finding
from simcli.analysis.unfinished import unfinished_games
from simcli.analysis.validation import deck_cards_table
from simcli.analysis.wording import band, counted, give_or_take, listed
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck
from simcli.runs.practice.coach import practising
from simcli.runs.runner import Runner

COMMON_COLUMNS = ["card", "strong_decks", "out_of", "mean_copies", "known_decks"]


@dataclass(frozen=True)
class Brief:
    name: str
    opponents: Sequence[str]
    origin: str | None
    most_swaps: int | None
    budget: int
    limits: Limits


@dataclass(frozen=True)
class Built:
    # With the new decks among its own.
    scenario: Scenario
    # The decks to write as files.
    decks: list[str]
    answer: Answer
    interrupted: bool


def build_deck(runner: Runner, scenario: Scenario, brief: Brief) -> Built:
    trials = Trials(runner, scenario, dict.fromkeys(brief.opponents, 1))
    origin = None if brief.origin is None else scenario.decks[brief.origin]
    variations = Variations(scenario, Random(scenario.seed), origin, brief.most_swaps, brief.limits)
    search = DeckSearch(trials, brief.name, variations)
    played, gains = [], no_gains()
    try:
        runner.expect(brief.budget, "Building")
        explaining = brief.budget // PART_OF_BUDGET
        search.run(brief.budget - explaining)
        known = origin or nearest(list(scenario.decks.values()), search.best)
        gains = gains_table(trials, known, search.best, explaining)
        pairs = [(brief.name, opponent) for opponent in brief.opponents]
        runner.expect(len(pairs) * scenario.games, "Confirming")
        # The search chose for one practice, so the new deck and its opponents practise again.
        met = {name: scenario.decks[name] for name in brief.opponents}
        fresh = practising(runner, _with_deck(replace(scenario, decks=met), search.best))
        played = play_matchups(runner, fresh, pairs, "Confirming", detail=False)
        scenario = replace(scenario, practice=fresh.practice)
    except KeyboardInterrupt:
        pass

    strong, best = search.strongest[:STRONG_DECKS], search.best
    extended = _with_deck(scenario, best)
    tables = {
        "deck_cards": deck_cards_table(extended, [brief.name]),
        "matchups": matchups_table(played),
        "common_cards": _common_cards(scenario, strong),
        "gains": gains,
    }
    if origin:
        tables["edits"] = edits_table(scenario, _with_deck(scenario, replace(best, name=origin.name)))
    if not played:
        summary = ["Interrupted. This is the best deck so far, and its win rate has not been measured."]
        return Built(extended, [brief.name], Answer(tables, [], summary), interrupted=True)

    scores = [each.score for each in played]
    rate, target = win_rate(*scores), scenario.targets.deck_win_rate
    rivals = listed(brief.opponents, most=4)
    summary = [
        f"The strongest deck found wins {give_or_take(rate)} against {rivals}, over "
        f"{counted(scenario.games * len(played), 'game')} on fresh seeds.",
        *gains_in_words(gains, "It"),
        f"The search played {counted(trials.games, 'game')}. A stronger deck may exist.",
    ]
    if not all(score.finished for score in scores):
        summary = [f"Too few games finished to measure any deck against {rivals}, so this one may be weak."]
        tables["common_cards"] = _common_cards(scenario, [])
    findings = [
        *(replace(finding, closer=()) for finding in unfinished_games(played)),
        *_common_findings(tables["common_cards"], brief.limits),
    ]
    if target and rate.value > target[1] and verdict(scores, target) == "fail":
        message = (
            f"This pool allows a deck that wins {give_or_take(rate)} against {rivals}, and the target for a "
            f"deck is {band(target)}."
        )
        findings.append(Finding("problem", "stronger_deck", message, weight=200 * (rate.value - 0.5)))
    return Built(extended, [brief.name], Answer(tables, findings, summary), interrupted=False)


def _with_deck(scenario: Scenario, deck: Deck) -> Scenario:
    return replace(scenario, decks=scenario.decks | {deck.name: deck})


def _common_cards(scenario: Scenario, strong: Sequence[Deck]) -> pd.DataFrame:
    """Cards in more than one of the decks that separate climbs ended on. Those new to the scenario lead."""
    holders = Counter(card for deck in strong for card in deck.counts())
    known = Counter(card for deck in scenario.decks.values() for card in deck.counts())
    copies = sum((deck.counts() for deck in strong), Counter[str]())
    rows = [
        (card, decks, len(strong), copies[card] / decks, known[card])
        for card, decks in holders.items()
        if decks > 1
    ]
    rows.sort(key=lambda row: (-row[1], row[4], -row[3], row[0]))
    return pd.DataFrame(rows, columns=COMMON_COLUMNS)


def _common_findings(common: pd.DataFrame, limits: Limits) -> Iterator[Finding]:
    everywhere = common[common["strong_decks"] == common["out_of"]]
    overlooked = everywhere[
        (everywhere["known_decks"] == 0) & ~everywhere["card"].isin(list(limits.required))
    ]
    if len(overlooked):
        message = (
            f"Each of the {overlooked['out_of'].iloc[0]} strongest decks holds {listed(overlooked['card'])}, "
            "which none of the scenario's decks does. Run impact on the new deck to see what each is worth."
        )
        yield Finding("info", "overlooked_cards", message)
