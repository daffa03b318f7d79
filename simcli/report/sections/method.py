"""How the report was made, in enough detail to make it again."""

from __future__ import annotations

from collections.abc import Iterator

from simcli._version import VERSION
from simcli.analysis.wording import counted, listed
from simcli.inputs.scenario import Scenario
from simcli.kernel.fields import RuleValue
from simcli.report.blocks import Grid, Paragraph
from simcli.report.document import Folded, Part, Section
from simcli.report.sections.material import Material
from simcli.runs.seating import player_label

OURS = "our ruling"


def method(material: Material) -> Section:
    parts: list[Part] = [
        Grid("", ["", ""], list(_facts(material))),
        Paragraph("With the same files and version, this plays the same games and gives the same report:"),
        material.command(*material.result.details["repeat"]),
        *material.callouts("unmodelled"),
        *rules_in_force(material.scenario),
        Paragraph(material.scenario.spec.credit, "aside"),
    ]
    return Section("method", "Method", "How was this made?", parts)


def _facts(material: Material) -> Iterator[list[str]]:
    result, scenario = material.result, material.scenario
    players = set(result.players.values())
    by_deck = ", ".join(f"{player} for {deck}" for deck, player in result.players.items())
    starts = {"rules": "as the rules say", "fair": "each deck starts half the games"}
    unmodelled = listed(result.unmodelled, most=200) or "none"
    yield ["Version", f"simcli {VERSION}"]
    yield ["Seed", str(result.seed)]
    yield [
        "Games",
        f"{scenario.games:,} in each of {counted(len(material.study.checked.matchups), 'matchup')}",
    ]
    yield ["Player", players.pop() if len(players) == 1 else by_deck]
    yield ["Second player", player_label(material.study.second.player) or "none"]
    yield ["Who starts", starts.get(scenario.first, f"{scenario.first}, in its own matchups")]
    yield ["Unmodelled cards", scenario.spec.unused_text_notice or unmodelled]
    yield ["Fingerprint of the cards and decks", str(result.inputs_hash)]


def rules_in_force(scenario: Scenario) -> Iterator[Part]:
    spec = scenario.spec
    headers = ["rule", "value", "source", "meaning"]
    changed, rows = [], []
    for parameter in spec.parameters:
        value = scenario.rules[parameter.name]
        source = OURS if parameter.ruling or not parameter.rule else "rulebook"
        source = "default" if spec.fit else source
        if value != parameter.default:
            source = f"changed from {_written(parameter.default)}"
        rows.append([parameter.name, _written(value), source, parameter.about])
        if value != parameter.default:
            changed.append(rows[-1])
    if changed:
        yield Grid("Rules that this scenario changes", headers, changed)
    note = "Where the rulebook is silent or contradicts itself, the default is this project's ruling."
    rulings = sum(row[2] == OURS for row in rows)
    yield Folded(
        f"The {len(rows)} rules in force" + (f", {rulings} of them our rulings" if rulings else ""),
        [Grid("", headers, rows, note if rulings else "")],
        printed=True,
    )
    if spec.rulings:
        grid = Grid("", ["rule", OURS], [[str(rule), text] for rule, text in spec.rulings])
        yield Folded(
            f"{counted(len(spec.rulings), 'more ruling')} that no setting changes", [grid], printed=True
        )


def _written(value: RuleValue) -> str:
    """As in a scenario file."""
    return str(value).lower() if isinstance(value, bool) else str(value) or '""'
