"""Champions, as the rest of the program sees it."""

from __future__ import annotations

from simcli.games.champions.declarations import cards, decks, measures, parameters
from simcli.games.champions.match import Matchup
from simcli.games.champions.player import WEIGHTS
from simcli.games.champions.words.lexicon import LEXICON, check_ability
from simcli.kernel.spec import GameSpec, starter_scenario

SPEC = GameSpec(
    name="champions",
    title="Champions",
    summary="Draft three champions, raise their servants, and fight simultaneous turns to the last champion.",
    credit="Champions was designed by the author of the Polish draft rulebook of champions-tcg.cba.pl. "
    "The starter cards are invented for this project.",
    starter=starter_scenario("champions"),
    card_types=cards.CARD_TYPES,
    zones=decks.ZONES,
    parameters=parameters.PARAMETERS,
    vocabulary=LEXICON.vocabulary,
    rulings=parameters.RULINGS,
    check_ability=check_ability,
    check_card=cards.check_card,
    check_rules=parameters.check_rules,
    check_deck=decks.check_deck,
    random_deck=decks.random_deck,
    blank=cards.blank,
    prepare=Matchup,
    weights=WEIGHTS,
    endings=measures.ENDINGS,
    curves=measures.CURVES,
    measures=measures.MEASURES,
    lead_means="more champions, or as many champions and more servants",
)
