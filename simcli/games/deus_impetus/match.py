"""A matchup of Deus Impetus, made ready to play many times."""

from __future__ import annotations

from simcli.games.deus_impetus import duels, measures, turns
from simcli.games.deus_impetus.decks import starting_cards
from simcli.games.deus_impetus.definitions import Catalogue, Definition
from simcli.games.deus_impetus.fighter import REACHES, Fighter, Kit
from simcli.games.deus_impetus.heuristic import Heuristic
from simcli.games.deus_impetus.odds import estimate_odds
from simcli.games.deus_impetus.state import Duel
from simcli.games.deus_impetus.styles import style_named
from simcli.games.deus_impetus.valuation import appraise
from simcli.games.deus_impetus.wiring import wire_abilities
from simcli.kernel.match import Match
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, TABLE, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log


class DuelMatch(Match):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.search_budget = 8
        self.search_horizon = 1
        rules = setup.rules
        self.duels = int(rules["duels"])
        self.max_turns = int(rules["max_turns"])
        self.extra_environments = int(rules["extra_environments"])
        self.start_distance: int = REACHES[str(rules["start_distance"])]

        self.catalogue = catalogue = Catalogue(setup.cards)
        wire_abilities(catalogue)
        self.kits = [_kit(setup, catalogue, seat, self.zone(seat, "main")) for seat in range(2)]

        brought = [catalogue.by_name[name] for deck in setup.decks for name in deck.zones["environments"]]
        shared = [catalogue.by_name[name] for name in setup.shared]
        self.brought_environments: list[Definition] = brought
        self.other_environments: list[Definition] = [card for card in shared if card not in brought]

        layout = self.layout
        conditions = _number_rows(catalogue, "condition")
        self.outcome_row = layout.reserve(measures.ATTACK_OUTCOMES)
        self.kind_row = layout.reserve(measures.ATTACKS_BY_KIND)
        self.severity_row = layout.reserve(measures.WOUND_SEVERITY)
        self.damage_row = layout.reserve(measures.WOUND_TYPE, list(catalogue.damage_types))
        self.length_row = layout.reserve(measures.ASSAULT_LENGTH)
        self.assault_end_row = layout.reserve(measures.ASSAULT_ENDINGS)
        self.given_row = layout.reserve(measures.CONDITIONS_GIVEN, conditions)
        self.shed_row = layout.reserve(measures.CONDITIONS_SHED, conditions)
        self.environment_row = layout.reserve(
            measures.ENVIRONMENT_WINS, _number_rows(catalogue, "environment")
        )

        estimate_odds(self)
        self.appraisals = appraise(catalogue, self.kits)

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> Duel:
        fighters = [
            Fighter(seat, self.kits[seat], streams.open(seat, SHUFFLES), streams.open(seat, EFFECTS))
            for seat in range(2)
        ]
        state = Duel(self, fighters, streams.open(TABLE, EFFECTS), first, recorder, log)
        duels.open_game(state, forced)
        turns.run_on(state)
        return state

    def heuristic(self, style: str) -> Player:
        return Heuristic(self.appraisals, style_named(style))


def _kit(setup: Setup, catalogue: Catalogue, seat: int, main: list[int]) -> Kit:
    pool = {card.name: card for card in setup.cards}
    starting = [catalogue.by_name[card.name] for card in starting_cards(setup.decks[seat], pool)]
    return Kit(catalogue, starting, main, int(setup.rules["hand_size"]), int(setup.rules["bonuses_per_play"]))


def _number_rows(catalogue: Catalogue, card_type: str) -> list[str]:
    """Gives each card of the type its row in the measures, and returns their names."""
    cards = [card for card in catalogue.cards if card.card.type == card_type]
    for row, card in enumerate(cards):
        card.row = row
    return [card.name for card in cards]
