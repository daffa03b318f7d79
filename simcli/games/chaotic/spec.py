"""Chaotic, as the rest of the program sees it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from simcli.games.chaotic.declarations import cards, decks, measures, parameters
from simcli.games.chaotic.match.beginner import Matchup
from simcli.games.chaotic.match.full import FullMatchup
from simcli.games.chaotic.player import WEIGHTS, full
from simcli.games.chaotic.words.checking import check_ability
from simcli.games.chaotic.words.lexicon import LEXICON
from simcli.kernel.cards import Card, Pool
from simcli.kernel.fields import Rules
from simcli.kernel.match import Match
from simcli.kernel.setup import Setup
from simcli.kernel.spec import GameSpec, starter_scenario


def _prepare(setup: Setup) -> Match:
    return Matchup(setup) if setup.rules["level"] == "beginner" else FullMatchup(setup)


def _text_reader(pool: Pool) -> Callable[[Card], list[str]]:
    # Imported late, since beginners and workers read no text.
    from simcli.games.chaotic.printed.reading import Names, lines_of

    return partial(lines_of, names=Names(pool))


def _variant(rules: Rules) -> GameSpec:
    return SPEC if rules["level"] == "beginner" else _with_text(str(rules["level"]))


@cache
def _with_text(level: str) -> GameSpec:
    card_types = tuple(map(cards.with_text, SPEC.card_types))
    return replace(
        SPEC,
        card_types=card_types,
        zones=decks.zones_at(level),
        unused_text_notice="",
        blank=partial(cards.blank, card_types=card_types),
        weights=full.WEIGHTS,
        decision_cost=2,
        curves=measures.CURVES_WITH_TEXT,
        measures=measures.MEASURES_WITH_TEXT,
    )


SPEC: GameSpec = GameSpec(
    name="chaotic",
    title="Chaotic",
    summary="Two armies of creatures move on a board and duel with attack cards, battlegear and mugic.",
    credit=(
        "Chaotic was published by TC Digital Games and 4Kids Entertainment, and its cards belong to its "
        "publisher. The starter cards were invented for this project."
    ),
    starter=starter_scenario("chaotic"),
    card_types=cards.CARD_TYPES,
    zones=decks.ZONES,
    parameters=parameters.PARAMETERS,
    rulings=parameters.RULINGS,
    unused_text_notice=(
        "Chaotic's beginner rules use no card text, battlegear or mugic, so none is played. Setting "
        "rules.level to advanced or masters plays them."
    ),
    variant=_variant,
    vocabulary=LEXICON.vocabulary,
    text_reader=_text_reader,
    check_ability=check_ability,
    check_rules=parameters.check_rules,
    check_deck=decks.check_deck,
    random_deck=decks.random_deck,
    blank=cards.blank,
    prepare=_prepare,
    weights=WEIGHTS,
    endings=measures.ENDINGS,
    curves=measures.CURVES,
    measures=measures.MEASURES,
    lead_means="more creatures",
)
