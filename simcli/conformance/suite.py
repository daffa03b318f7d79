"""Runs the properties over many random setups of one game."""

from __future__ import annotations

from collections import Counter
from random import Random

from simcli.conformance import fairness, properties
from simcli.conformance.random_setups import SetupMaker
from simcli.inputs.loading import load_scenario
from simcli.kernel.engine.play import BY_RULES, Table
from simcli.kernel.setup import Setup
from simcli.kernel.spec import GameSpec
from simcli.kernel.tally import Tally

PROBES = 0.04


def check_game(game: str, *, setups: int, games: int, seed: int = 1) -> Counter[str]:
    """Returns the games by ending. The error for a failure has the setup's rules and cards as a note."""
    starter = load_scenario(game)
    maker = SetupMaker(starter, seed, ability_lines=min(10 * setups, 3000))
    endings: Counter[str] = Counter()
    for number in range(1, setups + 1):
        setup = maker.setup()
        try:
            chance = Random(f"{seed} {number}")
            spec = starter.spec.under(setup.rules)
            endings.update(check_setup(spec, setup, chance, games))
            # A game with no weights has not promised a player that measures.
            if spec.weights is not None:
                check_fairness = fairness.PROPERTIES[number % len(fairness.PROPERTIES)]
                check_fairness(fairness.Trial(spec, setup, maker.abilities, chance, games))
        except Exception as error:
            error.add_note(f"In setup {number} of seed {seed}:\n{_in_words(starter.spec, setup)}")
            raise
    return endings


def check_setup(spec: GameSpec, setup: Setup, chance: Random, games: int) -> list[str]:
    """One game is checked move by move, and `games` more at full speed and as they end."""
    match = spec.prepare(setup)
    properties.check_move_by_move(spec, match, chance, PROBES)
    properties.check_names_and_ids_do_not_matter(spec, setup, chance, games=1)
    recorder = properties.recorder_for(spec, match)
    table = Table(match, properties.some_players(match, chance), chance.getrandbits(60), BY_RULES, recorder)
    for game in range(1, games + 1):
        properties.check_ending(spec, table.play(game))
    tally = Tally()
    recorder.write_to(tally)
    _check_measures(spec, tally)
    return table.endings


def _check_measures(spec: GameSpec, tally: Tally) -> None:
    kinds = {measure.name: measure.kind for measure in spec.measures}
    most = {measure.name: 2 if measure.in_halves else 1 for measure in spec.measures}
    for (seat, name, item), count in tally.counts.items():
        total = tally.totals[seat, name, item]
        is_rate = 0 <= count <= total * most[name]
        fits = {"share": count >= 0 and not total, "rate": is_rate, "average": total or not count}
        properties.require(fits[kinds[name]], f"the {kinds[name]} {name} has {count} of {total} for {item}")
    samples: Counter[int] = Counter()
    for (_, _, curve, _, _), count in tally.curves.items():
        samples[curve] += count
    even = len({samples[curve] for curve in range(len(spec.curves))}) <= 1
    properties.require(even, "some curves were sampled more often than others")


def _in_words(spec: GameSpec, setup: Setup) -> str:
    defaults = spec.default_rules()
    lines = [f"rules: { ({name: value for name, value in setup.rules.items() if value != defaults[name]}) }"]
    for card in setup.cards:
        copies = [deck.counts()[card.name] for deck in setup.decks]
        values = {name: value for name, value in card.fields.items() if value}
        lines.append(f"{copies} {card.name} ({card.type}) {values} {[each.text for each in card.abilities]}")
    return "\n".join(lines)
