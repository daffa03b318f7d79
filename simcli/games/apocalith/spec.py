"""Apocalith, as the rest of the program sees it."""

from __future__ import annotations

from simcli.games.apocalith.declarations.cards import CARD_TYPES, blank, check_card
from simcli.games.apocalith.declarations.decks import ZONES, check_deck, random_deck
from simcli.games.apocalith.declarations.measures import CURVES, ENDINGS, MEASURES
from simcli.games.apocalith.declarations.parameters import PARAMETERS, RULINGS, check_rules
from simcli.games.apocalith.match import Matchup
from simcli.games.apocalith.player import WEIGHTS
from simcli.games.apocalith.words.checking import check_ability
from simcli.games.apocalith.words.lexicon import LEXICON
from simcli.kernel.spec import GameSpec, starter_scenario

SPEC = GameSpec(
    name="apocalith",
    title="Apocalith",
    summary="A duel in which one resource is life, money and combat strength.",
    credit="Apocalith is the work of its rulebook's author. The starter cards are invented for this project.",
    starter=starter_scenario("apocalith"),
    card_types=CARD_TYPES,
    zones=ZONES,
    parameters=PARAMETERS,
    vocabulary=LEXICON.vocabulary,
    rulings=RULINGS,
    check_ability=check_ability,
    check_card=check_card,
    check_rules=check_rules,
    check_deck=check_deck,
    random_deck=random_deck,
    blank=blank,
    prepare=Matchup,
    weights=WEIGHTS,
    endings=ENDINGS,
    curves=CURVES,
    measures=MEASURES,
    lead_means="more Apocalith in reserve and under their cards",
)
