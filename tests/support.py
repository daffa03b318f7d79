"""Shortcuts for building cards, matches and positions in tests."""

from dataclasses import replace
from functools import cache

from simcli.kernel.cards import Deck
from simcli.kernel.rng import Streams
from simcli.kernel.setup import Setup
from simcli.runs.planning import matchup_job
from simcli.runs.worker import play_games, tally_of


def make_card(spec, name, type, abilities=(), **fields):
    """A card as a pool file would give it. `abilities` is one text or a list."""
    from simcli.inputs.card_values import build_card

    listed = [abilities] if isinstance(abilities, str) else list(abilities)
    return build_card(
        spec, {"name": name, "type": type, **fields, **({"abilities": listed} if listed else {})}
    )


def make_match(spec, deck, opponent, extra=(), **rules):
    """A match of two lists of cards, with no check of deck legality. `extra` are cards in neither deck."""
    cards = {card.name: card for card in [*deck, *opponent, *extra]}

    def zoned(name, listed):
        zones = {
            zone.name: tuple(card.name for card in listed if spec.card_type(card.type).zone == zone.name)
            for zone in spec.zones
        }
        return Deck(name, zones)

    assert set(rules) <= set(spec.default_rules())
    shared = tuple(name for name, card in cards.items() if spec.card_type(card.type).shared)
    decks = (zoned("north", deck), zoned("south", opponent))
    return spec.prepare(Setup(spec.name, spec.default_rules() | rules, tuple(cards.values()), decks, shared))


def start(match, first=0, game=1, forced=True, recorder=None, log=None):
    return match.start(Streams(1, game), first, forced, recorder, log)


@cache
def starter(game):
    from simcli.inputs.loading import load_scenario

    return load_scenario(game)


def play_job(job):
    """In one go, with no runner."""
    return tally_of(play_games(job), job)


def play(scenario, deck, opponent, games, players=None, detail=True):
    """A matchup's tally. `players` are for `deck` and `opponent`; seat 0 is the name that sorts first."""
    from simcli.runs.jobs import PlayerSpec

    job = matchup_job(replace(scenario, games=games), deck, opponent, detail=detail, keep_winners=True)
    if players:
        seated = players if deck <= opponent else players[::-1]
        job = replace(job, players=tuple(map(PlayerSpec, seated)))
    return play_job(job)
