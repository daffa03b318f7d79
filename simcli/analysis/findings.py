"""What stands out in a set of played matchups, in plain sentences."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from simcli.analysis.frames import pd
from simcli.analysis.played import Played, field_scores, sides_by_deck
from simcli.analysis.rates import Score, verdict, wilson, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.verdicts import deck_verdicts
from simcli.analysis.wording import band, counted, give_or_take, listed, percent
from simcli.inputs.scenario import Scenario

# A card is neglected if it could be played in this share of games, and was in under this share of those.
OFTEN_PLAYABLE, SELDOM_PLAYED = 0.2, 0.1
# A card is stuck if it could be played in under this share of the games where it was drawn.
SELDOM_PLAYABLE = 0.05
OFTEN_IDLE = 0.3
# Fewer observations than this make no finding.
ENOUGH = 30


def decks_off_target(scenario: Scenario, matchups: Sequence[Played]) -> Iterator[Finding]:
    target, verdicts = scenario.targets.deck_win_rate, deck_verdicts(scenario.targets, matchups)
    for deck, scores in field_scores(matchups).items():
        if target and verdicts[deck] == "fail":
            rate = win_rate(*scores)
            fault = "strong" if rate.value > target[1] else "weak"
            yield Finding(
                "problem",
                f"deck_too_{fault}",
                f"{deck} is too {fault}: it wins {give_or_take(rate)} against the field, "
                f"and the target is {band(target)}.",
                ("impact", deck),
                weight=200 * abs(rate.value - 0.5),
            )


def first_player_advantage(scenario: Scenario, matchups: Sequence[Played]) -> Iterator[Finding]:
    """Each deck's starts weigh the same, or a strong deck that often starts would pass for an advantage."""
    target = scenario.targets.first_player
    strata = [Score.of_starter(played.tally, seat) for played in matchups for seat in (0, 1)]
    if target and all(score.finished for score in strata) and verdict(strata, target) == "fail":
        rate = win_rate(*strata)
        games = "between unlike decks" if all(one.deck != one.opponent for one in matchups) else "here"
        yield Finding(
            "info",
            "first_player_advantage",
            f"Going {'first' if rate.value > 0.5 else 'second'} is an advantage {games}: whoever starts wins "
            f"{give_or_take(rate)}. The target of {band(target)} is for all the decks' mirror matches.",
            ("check",),
            weight=100 * abs(rate.value - 0.5),
        )


def unused_cards(cards: pd.DataFrame) -> Iterator[Finding]:
    for deck, own in cards.groupby("deck", sort=False):
        neglected, stuck = [], []
        for row in own.to_dict("records"):
            if row["playable"] >= max(ENOUGH, OFTEN_PLAYABLE * row["games"]):
                if wilson(row["played"], row["playable"]).high < SELDOM_PLAYED:
                    neglected.append(f"{row['card']} ({percent(row['play_rate'], 0)})")
            elif row["drawn"] >= ENOUGH and wilson(row["playable"], row["drawn"]).high < SELDOM_PLAYABLE:
                stuck.append(f"{row['card']} ({percent(row['playable'] / row['drawn'], 0)})")
        closer = ("impact", str(deck))
        if neglected:
            message = (
                f"{deck} seldom plays {listed(neglected)} in the games where it could. Either that is the "
                "right choice, or the player does not see the use and the deck is stronger than it looks."
            )
            yield Finding(
                "info",
                "seldom_played",
                message,
                closer,
                len(neglected),
                brief=f"{deck} ({listed(neglected, 3)})",
            )
        if stuck:
            message = f"{deck} can seldom play {listed(stuck)} in the games where it draws them."
            yield Finding(
                "info", "seldom_playable", message, closer, len(stuck), brief=f"{deck} ({listed(stuck, 3)})"
            )


def idle_turns(scenario: Scenario, matchups: Sequence[Played], idle: pd.DataFrame) -> Iterator[Finding]:
    """`idle` is the table of that name."""
    met = sides_by_deck(matchups)
    for row in idle.to_dict("records"):
        if row["turns"] >= ENOUGH and wilson(row["idle"], row["turns"]).low > OFTEN_IDLE:
            deck, share = row["deck"], percent(row["share"], 0)
            yield Finding(
                "info",
                "nothing_to_play",
                f"{deck} has no card that it can play in {share} of its {scenario.spec.turn_name}s.",
                ("replay", deck, met[deck][0].opponent, "--game", "1"),
                weight=5 * row["share"],
                brief=f"{deck} ({share})",
            )


def always_zero(scenario: Scenario, combat: pd.DataFrame) -> Iterator[Finding]:
    for measure in scenario.spec.measures:
        if not measure.when_zero:
            continue
        for deck, own in combat[combat["measure"] == measure.name].groupby("deck", sort=False):
            sums = own.groupby("item", sort=False)[["count", "total"]].sum()
            zero = sums[(sums["count"] == 0) & (sums["total"] >= ENOUGH)]
            if len(zero):
                yield Finding(
                    "problem",
                    "always_zero",
                    f"In {deck}, {listed(zero.index, most=12)} {measure.when_zero}, "
                    f"in {counted(int(zero['total'].sum()), 'use')}.",
                    ("simulate", str(deck), own["opponent"].iloc[0], "--table", "combat"),
                    weight=2.0 * len(zero),
                    brief=f"{listed(zero.index, most=3)} in {deck}",
                )


def unmodelled_cards(scenario: Scenario, decks: Iterable[str]) -> Iterator[Finding]:
    for deck in decks:
        held = scenario.copies_in_play(scenario.decks[deck])
        missing = [name for name in held if scenario.is_unmodelled(scenario.pool[name])]
        if missing:
            share = len(missing) / len(held)
            yield Finding(
                "warning",
                "unmodelled",
                f"{len(missing)} of the {len(held)} cards in {deck} ({percent(share, 0)}) are unmodelled, "
                f"and play without some of what their text says: {listed(dict.fromkeys(missing))}.",
                ("validate",),
                weight=100 * share,
                brief=f"{deck} ({listed(dict.fromkeys(missing), 3)})",
            )


def unmodelled_outside_decks(scenario: Scenario, in_play: Collection[str]) -> Iterator[Finding]:
    """Cards that both players share, that another card brings in, or that an experiment adds."""
    held = {name for deck in scenario.decks.values() for name in deck.counts()}
    missing = [
        name
        for name, card in scenario.pool.items()
        if name in in_play and name not in held and scenario.is_unmodelled(card)
    ]
    if missing:
        unlisted = ", and in these games though no deck lists them" * bool(scenario.decks)
        message = f"Unmodelled{unlisted}: {listed(missing)}."
        yield Finding("warning", "unmodelled", f"{message} Some of their text is not played.", ("validate",))
