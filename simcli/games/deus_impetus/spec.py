"""Deus Impetus, as the rest of the program sees it."""

from simcli.games.deus_impetus.cards import CARD_TYPES, blank
from simcli.games.deus_impetus.decks import ZONES, check_deck, random_deck
from simcli.games.deus_impetus.match import DuelMatch
from simcli.games.deus_impetus.measures import CURVES, ENDINGS, MEASURES
from simcli.games.deus_impetus.parameters import PARAMETERS, RULINGS, check_rules
from simcli.games.deus_impetus.vocabulary import VOCABULARY, check_ability, check_card
from simcli.kernel.spec import GameSpec, starter_scenario

SPEC = GameSpec(
    name="deus-impetus",
    title="Deus Impetus",
    summary="Two champions trade assaults of attacks and defences, paid for in fatigue, until one falls.",
    credit="Deus Impetus belongs to its authors and its publisher, ultimaimpetus.com.",
    starter=starter_scenario("deus-impetus"),
    card_types=CARD_TYPES,
    zones=ZONES,
    parameters=PARAMETERS,
    vocabulary=VOCABULARY,
    rulings=RULINGS,
    check_ability=check_ability,
    check_card=check_card,
    checks_selectors=True,
    check_rules=check_rules,
    check_deck=check_deck,
    random_deck=random_deck,
    blank=blank,
    prepare=DuelMatch,
    turn_name="assault",
    endings=ENDINGS,
    curves=CURVES,
    measures=MEASURES,
    lead_means="won more duels, or else the lower share of wounds",
)
