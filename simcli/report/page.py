"""The order in which a result is read: the answer, the command's own view, then the findings."""

from __future__ import annotations

from importlib import import_module

from simcli.analysis.result import Finding, Result, table_named
from simcli.analysis.wording import counted, listed
from simcli.report.blocks import Block, Paragraph, whole_table

MOST_FINDINGS = 8


def page_of(result: Result, table: str | None = None) -> list[Block]:
    """The whole result, or one table. Each command has a module in `views` with a function `blocks`."""
    if table is not None:
        return [whole_table(table, table_named(result, table))]
    page: list[Block] = [Paragraph("\n".join(result.summary), "answer")]
    if result.scenario is not None and result.players:
        page.append(Paragraph(how_played(result), "aside"))
    findings = [finding for finding in result.findings if finding.level in ("problem", "info")]
    for finding in [finding for finding in findings if finding.qualifies_all]:
        page.extend(finding_blocks(result, finding))
        findings.remove(finding)
    page.extend(import_module(f"simcli.report.views.{result.command}").blocks(result))
    for finding in findings[:MOST_FINDINGS]:
        page.extend(finding_blocks(result, finding))
    if len(findings) > MOST_FINDINGS:
        page.append(
            Paragraph(f"--format json has {counted(len(findings) - MOST_FINDINGS, 'more finding')}.", "aside")
        )
    if len(result.tables) > 1:
        page.append(Paragraph(f"In full with --table: {', '.join(result.tables)}.", "aside"))
    return page


def finding_blocks(result: Result, finding: Finding) -> list[Block]:
    label = {"problem": "Problem", "warning": "Warning", "info": "Note"}[finding.level]
    where = f"{finding.where}: " if finding.where else ""
    blocks: list[Block] = [Paragraph(f"{label}: {where}{finding.message}")]
    if finding.closer:
        blocks.append(Paragraph(result.invocation.line(finding.closer), "command"))
    return blocks


def how_played(result: Result) -> str:
    assert result.scenario is not None
    spec = result.scenario.spec
    players = set(result.players.values())
    by_deck = listed(f"{player} for {deck}" for deck, player in result.players.items())
    facts = [spec.title, f"player {players.pop()}" if len(players) == 1 else by_deck, f"seed {result.seed}"]
    if result.scenario.first != "rules":
        facts.append("fair starts" if result.scenario.first == "fair" else f"{result.scenario.first} starts")
    defaults = spec.default_rules()
    facts.extend(f"{name} = {value}" for name, value in result.rules.items() if value != defaults[name])
    return " · ".join(facts)
