"""Duel, as the rest of the program sees it."""

from simcli.games.duel.declarations import cards, decks, fitting, measures, parameters
from simcli.games.duel.match import Matchup
from simcli.games.duel.player import WEIGHTS
from simcli.games.duel.words.lexicon import LEXICON, check_ability
from simcli.games.duel.words.printed import suggest
from simcli.kernel.spec import GameSpec, starter_scenario

SPEC = GameSpec(
    name="duel",
    title="Duel",
    summary="The common game of mana, minions and spells, which parameters fit to a designer's own.",
    credit="Duel's rules and starter cards are invented for this project.",
    starter=starter_scenario("duel"),
    fit=fitting.fit,
    suggest_abilities=suggest,
    card_types=cards.CARD_TYPES,
    zones=decks.ZONES,
    parameters=parameters.PARAMETERS,
    vocabulary=LEXICON.vocabulary,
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
    lead_means="more life, and attack and health on the board",
)
