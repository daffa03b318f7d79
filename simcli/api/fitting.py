"""What `init` makes of a designer's own files, in a game that is made to be fitted to them."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from simcli.analysis.wording import counted, listed
from simcli.inputs.errors import InputError
from simcli.inputs.findings import Findings
from simcli.inputs.loading import inspect_scenario
from simcli.inputs.rows.documents import yaml_scalar
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import deck_text, file_stems
from simcli.inputs.scenario.scenario_file import open_scenario
from simcli.inputs.scenario.settings import find_game
from simcli.inputs.values import as_text
from simcli.kernel.fields import RuleValue
from simcli.kernel.spec import GameSpec
from simcli.runs.planning import in_play_order

SAMPLES = "sample-decks"
_LABEL = "# A sample that simcli drew at random from your cards. Replace it with a deck of your own.\n"


@dataclass
class Fit:
    rules: dict[str, RuleValue] = field(default_factory=dict)
    # The card files that hold decks too, and the text of each sample deck by its path.
    deck_files: list[str] = field(default_factory=list)
    samples: dict[str, str] = field(default_factory=dict)
    # The keys `columns` and `values` of a scenario.
    own_words: dict[str, object] = field(default_factory=dict)
    title: str = ""
    remarks: list[str] = field(default_factory=list)


def _plain(node: object) -> object:
    """Without the places of its texts, which YAML cannot write."""
    return json.loads(json.dumps(node))


def fit_to_files(
    spec: GameSpec, cards: list[str], decks: list[str], encoding: str | None, earlier: Path
) -> Fit:
    """If there is a scenario of this game at `earlier`, the designer's words and rules there are kept."""
    fit = Fit()
    if not (spec.fit and cards):
        return fit

    # The starter's own rules were set for its own cards.
    fit.rules = spec.default_rules()
    source: str | Path = spec.name
    with suppress(InputError):
        keys = open_scenario(earlier, encoding, Findings()).keys
        own = {key: _plain(keys.values[key]) for key in ("columns", "values") if keys.given(key)}
        fit.title = keys.read("title", as_text, "") if find_game(as_text(keys.values["game"])) == spec else ""
        if own and find_game(keys.values["game"]) == spec:
            source, fit.own_words = earlier, own
            fit.rules = dict(inspect_scenario(earlier, cards=cards, encoding=encoding).scenario.rules)
            fit.remarks.append(f"It keeps the {listed([*own, 'rules'])} of the scenario that it replaces.")

    def read(deck_files: list[str]) -> Scenario:
        scenario = inspect_scenario(source, cards=cards, decks=deck_files, encoding=encoding).scenario
        return scenario if deck_files else replace(scenario, decks={})

    # One deck alone is more likely a column of copies to print.
    fit.deck_files = [] if decks else [path for path in cards if len(read([path]).decks) > 1]
    scenario = read(decks or fit.deck_files)
    rules, samples = spec.fit(scenario.pool, list(scenario.decks.values()))
    if decks and not scenario.decks:
        return fit
    if not scenario.pool:
        fit.remarks.append(
            "No card could be read yet. Mend the sheet or the scenario as validate says, then run this again "
            "with --force, which keeps those lines and fits the rest to your cards."
        )
    if fit.deck_files:
        fit.remarks.append(f"Your cards come with the decks {listed(list(scenario.decks))}.")
    elif samples:
        stems = file_stems(deck.name for deck in samples)
        for deck in samples:
            text = deck_text(scenario, in_play_order(scenario, deck))
            fit.samples[f"{SAMPLES}/{stems[deck.name]}.txt"] = _LABEL + text
        fit.remarks.append(
            f"You gave no decks, so it has {counted(len(samples), 'sample deck')}, drawn at random from your "
            "cards. They can show which cards stand out, and say nothing of the decks that people will build."
        )
    if changed := [
        f"{name}: {yaml_scalar(value)}" for name, value in rules.items() if value != fit.rules[name]
    ]:
        fit.remarks.append(f"To fit them, it sets {listed(changed)}.")
    fit.rules |= rules
    fit.remarks.append("Read the scenario's rules, and change those that differ in your game.")
    return fit
