"""Chaotic, as the rest of the program sees it."""

from simcli.games.chaotic.declarations import cards, decks, measures, parameters
from simcli.games.chaotic.match import Matchup
from simcli.games.chaotic.player import WEIGHTS
from simcli.kernel.spec import GameSpec, starter_scenario

SPEC = GameSpec(
    name="chaotic",
    title="Chaotic",
    summary="Two armies of creatures move on a board and duel with attack cards, under the beginner rules.",
    credit=(
        "Chaotic was published by TC Digital Games and 4Kids Entertainment, and its cards belong to its "
        "publisher. The starter cards were invented for this project."
    ),
    starter=starter_scenario("chaotic"),
    card_types=cards.CARD_TYPES,
    zones=decks.ZONES,
    parameters=parameters.PARAMETERS,
    rulings=parameters.RULINGS,
    unused_text_notice="Chaotic's beginner rules use no card text, battlegear or mugic, so none is played.",
    check_rules=parameters.check_rules,
    check_deck=decks.check_deck,
    random_deck=decks.random_deck,
    blank=cards.blank,
    prepare=Matchup,
    weights=WEIGHTS,
    endings=measures.ENDINGS,
    curves=measures.CURVES,
    measures=measures.MEASURES,
    lead_means="more creatures",
)
