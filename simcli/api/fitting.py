"""What `init` makes of a designer's own files, in a game that is made to be fitted to them."""

from __future__ import annotations

from dataclasses import dataclass, field

from simcli.analysis.wording import counted, listed
from simcli.inputs.loading import inspect_scenario
from simcli.inputs.rows.documents import yaml_scalar
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import deck_text, file_stems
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
    remarks: list[str] = field(default_factory=list)


def fit_to_files(spec: GameSpec, cards: list[str], decks: list[str], encoding: str | None) -> Fit:
    fit = Fit()
    if not (spec.fit and cards):
        return fit

    # The starter's own rules were set for its own cards.
    fit.rules = spec.default_rules()

    def read(deck_files: list[str]) -> Scenario:
        return inspect_scenario(spec.name, cards=cards, decks=deck_files, encoding=encoding).scenario

    # One deck alone is more likely a column of copies to print.
    fit.deck_files = [] if decks else [path for path in cards if len(read([path]).decks) > 1]
    scenario = read(decks or fit.deck_files)
    rules, samples = spec.fit(scenario.pool, list(scenario.decks.values()))
    if decks and not scenario.decks:
        return fit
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
    elif not decks:
        fit.remarks.append(
            "There are no sample decks, since no card could be read. If you mend the sheet as validate says, "
            "run this again with --force."
        )
    if changed := [
        f"{name}: {yaml_scalar(value)}" for name, value in rules.items() if value != fit.rules[name]
    ]:
        fit.remarks.append(f"To fit them, it sets {listed(changed)}.")
    fit.rules |= rules
    fit.remarks.append("Read the scenario's rules, and change those that differ in your game.")
    return fit
