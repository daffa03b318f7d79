"""What every section of the report is made from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from simcli.analysis.frames import pd
from simcli.analysis.result import Finding, Result
from simcli.analysis.study import Study
from simcli.analysis.wording import interval, percent
from simcli.inputs.scenario import Scenario
from simcli.report.blocks import Grid, Paragraph
from simcli.report.callouts import callout
from simcli.report.document import Callout, Folded, Part
from simcli.report.faces import Faces
from simcli.report.plots.outcomes import Marks

MOST_OPEN_DECKS = 12


@dataclass(frozen=True)
class Material:
    result: Result
    scenario: Scenario
    study: Study
    marks: Marks
    faces: Faces

    @property
    def player(self) -> str:
        players = set(self.result.players.values())
        return players.pop() if len(players) == 1 else "its own player"

    @property
    def second_player(self) -> str:
        """Never the same as `player`, though both may have practised."""
        second = self.study.second
        return second.player if second.label == self.player else second.label

    def folded_if_crowded(self, title: str, part: Part) -> Part:
        """For a part with a row for each deck."""
        return Folded(title, [part]) if len(self.scenario.decks) > MOST_OPEN_DECKS else part

    def command(self, *closer: str) -> Paragraph:
        return Paragraph(self.result.invocation.line(closer), "command")

    def callout(self, finding: Finding) -> Callout:
        return callout(finding, self.result.invocation, self.faces)

    def caution(self, finding: Finding) -> Callout:
        return replace(self.callout(finding), label="Caution", sureness="")

    def callouts(self, *codes: str) -> list[Callout]:
        return [self.callout(finding) for finding in self.result.findings if finding.code in codes]

    def verdicts(self, target: str) -> dict[frozenset[str], str]:
        """By the decks judged."""
        checks = self.study.checked.checks
        return {frozenset(c.measured.decks): c.verdict for c in checks if c.measured.target == target}


def rates_grid(
    table: pd.DataFrame,
    names: tuple[str, ...] = ("deck",),
    rate: str = "win rate",
    verdicts: Mapping[frozenset[str], str] | None = None,
) -> Grid:
    """`names` are the columns that say what a row is."""
    rows = [
        [
            *(row[name] for name in names),
            percent(row["win_rate"]),
            *([verdicts[frozenset(row[name] for name in names)]] if verdicts else []),
            interval(row["low"], row["high"]),
            f"{row['games']:,}",
        ]
        for row in table.to_dict("records")
    ]
    return Grid("", [*names, rate, *(["verdict"] if verdicts else []), "95% interval", "games"], rows)
