"""Deus Impetus, as the rest of the program sees it."""

from collections.abc import Iterator

from simcli.games.deus_impetus.declarations import decks
from simcli.games.deus_impetus.declarations.cards import CARD_TYPES, blank
from simcli.games.deus_impetus.declarations.measures import CURVES, ENDINGS, MEASURES
from simcli.games.deus_impetus.declarations.parameters import PARAMETERS, RULINGS, check_rules
from simcli.games.deus_impetus.match import Matchup, crowding_problems
from simcli.games.deus_impetus.player import WEIGHTS
from simcli.games.deus_impetus.words.checks import check_card
from simcli.games.deus_impetus.words.lexicon import LEXICON, check_ability
from simcli.kernel.cards import Deck, Pool
from simcli.kernel.fields import Problem, Rules
from simcli.kernel.spec import GameSpec, starter_scenario


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    yield from decks.check_deck(deck, pool, rules)
    yield from crowding_problems(deck, pool, rules)


SPEC = GameSpec(
    name="deus-impetus",
    title="Deus Impetus",
    summary="Two champions trade assaults of attacks and defences, paid for in fatigue, until one falls.",
    credit="Deus Impetus belongs to its authors and its publisher, ultimaimpetus.com. "
    "The starter cards are invented for this project.",
    starter=starter_scenario("deus-impetus"),
    card_types=CARD_TYPES,
    zones=decks.ZONES,
    parameters=PARAMETERS,
    vocabulary=LEXICON.vocabulary,
    rulings=RULINGS,
    check_ability=check_ability,
    check_card=check_card,
    checks_selectors=True,
    check_rules=check_rules,
    check_deck=check_deck,
    random_deck=decks.random_deck,
    blank=blank,
    prepare=Matchup,
    weights=WEIGHTS,
    turn_name="assault",
    endings=ENDINGS,
    curves=CURVES,
    measures=MEASURES,
    lead_means="won more duels, or else the lower share of wounds",
)
