"""Runs the rounds, measures the whole field again on fresh seeds, and says which decks and cards last."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from simcli.analysis.building.answer import Built
from simcli.analysis.building.gains import PART_OF_BUDGET, gains_in_words, gains_table, nearest, no_gains
from simcli.analysis.building.rounds import Round, Rounds
from simcli.analysis.building.trials import Trials
from simcli.analysis.frames import pd
from simcli.analysis.meta import meta_of
from simcli.analysis.outcome_tables import matchups_table
from simcli.analysis.played import Played, play_matchups, round_robin, sides
from simcli.analysis.rates import Estimate, win_rate
from simcli.analysis.result import Answer, Finding
from simcli.analysis.unfinished import unfinished_games
from simcli.analysis.validation import deck_cards_table
from simcli.analysis.wording import counted, give_or_take, listed, percent
from simcli.runs.practice.coach import practising
from simcli.runs.runner import Runner

ROUND_COLUMNS = ["round", "deck", "against", "win_rate", "low", "high"]
CARD_COLUMNS = ["card", "type", "held_by", "decks", "out_of", "share", "mean_copies"]
HELD_BY = ("all", "some", "none", "untried")


def build_format(runner: Runner, search: Rounds, rounds: int, budget: int) -> Built:
    try:
        search.run(rounds, budget)
        return _confirmed(runner, search, budget)
    except KeyboardInterrupt:
        pass
    answers = list(dict.fromkeys(each.deck for each in search.history))
    tables = _tables(search, meta_of(search.scenario, []).tables["meta"], [], {})
    tables["deck_cards"] = deck_cards_table(search.scenario, answers)
    summary = [f"Interrupted after {counted(len(search.history), 'round')}. No win rate has been measured."]
    return Built(search.scenario, answers, Answer(tables, [], summary), interrupted=True)


def _confirmed(runner: Runner, search: Rounds, budget: int) -> Built:
    scenario = practising(runner, search.scenario)
    pairs = round_robin(list(scenario.decks))
    runner.expect(len(pairs) * scenario.games, "Confirming")
    played = play_matchups(runner, scenario, pairs, "Confirming", detail=False)
    meta = meta_of(scenario, played).tables["meta"]
    if not pairs:
        meta = pd.DataFrame([(*scenario.decks, 1.0, 1.0, 1.0, 0.5)], columns=meta.columns)
    # Between close decks luck decides the share, so a deck lasts until its interval rules that out.
    shares = {row["deck"]: row["share"] for row in meta.to_dict("records") if row["high"] > 0}
    tables = _tables(search, meta, played, shares)
    findings = [*(replace(finding, closer=()) for finding in unfinished_games(played)), *_barred(search)]
    if not shares:
        summary = ["Too few games finished to say which decks last. The files have every answer."]
        answers = list(dict.fromkeys(each.deck for each in search.history))
        return Built(scenario, answers, Answer(tables, findings, summary), interrupted=False)

    leader = next(iter(shares))
    games = search.games
    if search.known and leader not in search.known:
        runner.expect(budget // PART_OF_BUDGET, "Finding the changes")
        trials = Trials(runner, search.scenario, dict.fromkeys(search.known, 1))
        known = nearest([scenario.decks[name] for name in search.known], scenario.decks[leader])
        tables["gains"] = gains_table(trials, known, scenario.decks[leader], budget // PART_OF_BUDGET)
        games += trials.games
    last = Estimate(*tables["rounds"][["win_rate", "low", "high"]].iloc[-1])
    summary = [
        f"After {counted(len(search.history), 'round')}, {_lasting(shares, len(scenario.decks))}",
        _how_settled(last),
        *gains_in_words(tables["gains"], leader, " against your decks"),
        f"The search played {counted(games, 'game')}. All figures are from others, on fresh seeds.",
    ]
    findings.extend(_findings(search, shares, tables["format_cards"], last))
    return Built(scenario, list(shares), Answer(tables, findings, summary), interrupted=False)


def _tables(
    search: Rounds, meta: pd.DataFrame, played: Sequence[Played], shares: Mapping[str, float]
) -> dict[str, pd.DataFrame]:
    rates = {(side.deck, side.opponent): win_rate(side.score) for side in sides(played)}
    rows = [
        {
            "round": number,
            "deck": each.deck,
            "against": _mix_in_words(each.mix),
            **_against_mix(each, rates).columns(),
        }
        for number, each in enumerate(search.history, 1)
    ]
    return {
        "meta": meta,
        "rounds": pd.DataFrame(rows, columns=ROUND_COLUMNS),
        "format_cards": _cards_table(search, shares),
        "deck_cards": deck_cards_table(search.scenario, list(shares)),
        "matchups": matchups_table(played),
        "gains": no_gains(),
    }


def _lasting(shares: Mapping[str, float], decks: int) -> str:
    mix = {deck: share for deck, share in shares.items() if share}
    said = (
        f"{len(mix)} of {counted(decks, 'deck')} {'last' if len(mix) > 1 else 'lasts'}: {_mix_in_words(mix)}."
    )
    close = [deck for deck in shares if deck not in mix]
    return f"{said} These games cannot rule out {listed(close, joint='or')}." if close else said


def _mix_in_words(mix: Mapping[str, float]) -> str:
    if len(mix) == 1:
        return next(iter(mix))
    return listed(f"{deck} ({percent(mix[deck], 0)})" for deck in sorted(mix, key=lambda deck: -mix[deck]))


def _against_mix(answer: Round, rates: Mapping[tuple[str, str], Estimate]) -> Estimate:
    """The matchups are independent, so the arms of their intervals add in squares."""
    parts = [
        (
            share,
            Estimate(0.5, 0.5, 0.5) if deck == answer.deck else rates.get((answer.deck, deck), Estimate()),
        )
        for deck, share in answer.mix.items()
    ]
    value = math.fsum(share * rate.value for share, rate in parts)
    below = math.hypot(*(share * (rate.value - rate.low) for share, rate in parts))
    above = math.hypot(*(share * (rate.high - rate.value) for share, rate in parts))
    return Estimate(value, value - below, value + above)


def _how_settled(last: Estimate) -> str:
    if last.low > 0.5:
        return (
            f"The format is still moving: the last answer wins {give_or_take(last)} against the mix before "
            "it, so more rounds may change this."
        )
    if last.low == last.high:
        return "The last round came back to the deck that it was to beat. A better answer may exist."
    return (
        f"The last round found no deck that clearly beats the mix: its answer wins {give_or_take(last)}. "
        "A better one may exist."
    )


def _cards_table(search: Rounds, shares: Mapping[str, float]) -> pd.DataFrame:
    """`share` is of the players who bring the card."""
    scenario = search.scenario
    counts = {deck: scenario.decks[deck].counts() for deck in shares}
    rows = []
    for name, card in scenario.pool.items() if shares else ():
        if name in search.limits.banned or not scenario.is_for_decks(card):
            continue
        holders = [deck for deck in shares if counts[deck][name]]
        share = math.fsum(shares[deck] for deck in holders)
        copies = sum(counts[deck][name] for deck in holders) / max(1, len(holders))
        unheld = "none" if name in search.cards_tried else "untried"
        held_by = "all" if len(holders) == len(shares) else "some" if holders else unheld
        rows.append((name, card.type, held_by, len(holders), len(shares), round(share, 6), copies))
    rows.sort(key=lambda row: (HELD_BY.index(row[2]), -row[5], -row[6]))
    return pd.DataFrame(rows, columns=CARD_COLUMNS)


def _barred(search: Rounds) -> Iterator[Finding]:
    if search.barred:
        message = f"Left out of the field for holding a banned card: {listed(search.barred)}."
        yield Finding("warning", "banned_decks", message)


def _findings(
    search: Rounds, shares: Mapping[str, float], cards: pd.DataFrame, last: Estimate
) -> Iterator[Finding]:
    leader = next(iter(shares))
    if len(shares) == 1 and list(search.history[-1].mix) == [leader] and last.high <= 0.5:
        message = f"{leader} is the only deck worth playing, and a search for an answer to it found none."
        yield Finding("problem", "dominant_deck", message, weight=100)
    if search.known and not set(search.known) & set(shares):
        message = f"Nobody who only wants to win would play your own {listed(search.known, joint='or')}."
        yield Finding("info", "outclassed_decks", message, weight=2)
    staples = [
        card for card in cards["card"][cards["held_by"] == "all"] if card not in search.limits.required
    ]
    if len(shares) > 1 and staples:
        message = (
            f"Every deck that lasts holds {listed(staples)}. Later decks grow from earlier ones, so a shared "
            "card is only a suspect: run impact on a deck, or build again with --ban."
        )
        yield Finding("info", "staple_cards", message, weight=1)
    if untried := list(cards["card"][cards["held_by"] == "untried"]):
        message = (
            f"The search tried no deck with {listed(untried)}. Either no legal deck can hold such a card, "
            "as with a token, or it needs a larger --budget."
        )
        yield Finding("info", "untried_cards", message, weight=-1)
