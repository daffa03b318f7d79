"""All that simcli knows about Tricks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from random import Random

from simcli.kernel.abilities import Ability, AbilityError
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import CardType, Field, Parameter, Problem, Rules, Zone
from simcli.kernel.measures import Curve
from simcli.kernel.spec import GameSpec
from simcli.kernel.vocabulary import Vocabulary, Word
from simcli_tricks.engine import DECK_SIZE, TRICKS, TricksMatch

MOST_COPIES = 3
FIELDS = (
    Field("power", "number", "The greater power takes the trick.", 5, required=True, step=1, better=1),
    Field("prize", "number", "Points for whoever takes the trick.", 1, default=1, step=1),
)


def check_ability(card_type: str, ability: Ability) -> None:
    if ability.condition or ability.cost:
        raise AbilityError("Bounty takes no cost and no condition")


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    yield from size_problems(deck, "main", DECK_SIZE)
    yield from copy_problems(deck, "main", pool, lambda card: MOST_COPIES)


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    return Deck("random", {"main": random_zone(pool.values(), DECK_SIZE, lambda card: MOST_COPIES, chance)})


SPEC = GameSpec(
    name="tricks",
    title="Tricks",
    summary="Six tricks, one card each, for the most points.",
    credit="Invented for this project, as an example.",
    starter=Path(__file__).parent / "starter" / "scenario.yaml",
    card_types=(CardType("animal", "main", FIELDS),),
    zones=(Zone("main"),),
    parameters=(Parameter("hand_size", 3, "Cards in hand.", rule=1, low=1, high=5, trials=(1, 5)),),
    vocabulary=Vocabulary(
        keywords=(Word("Bounty {number}", "More points when it takes a trick.", "Bounty 2"),)
    ),
    check_ability=check_ability,
    check_deck=check_deck,
    random_deck=random_deck,
    blank=lambda card: Card("Blank", card.type, {"power": 0, "prize": 1}),
    prepare=TricksMatch,
    endings={"more points": "One player has more points.", "equal points": "A draw."},
    curves=(Curve("points", "Points", headline=True),),
    measures=(TRICKS,),
    lead_means="more points",
)
