"""The findings that matter most, and the rest."""

from __future__ import annotations

from simcli.analysis.merging import merged
from simcli.analysis.wording import counted
from simcli.report.blocks import Paragraph
from simcli.report.document import Folded, Part, Section
from simcli.report.sections.material import Material

TOP_FINDINGS = 5
# A caution, or the finding that the deck is too strong, has said as much already.
_SAID = ("first_player_of_deck", "verdict_flips", "dominant_deck")


def findings(material: Material) -> Section:
    everything = merged(material.result.findings)
    top = [each for each in everything if each.weight >= 0 and each.code not in _SAID][:TOP_FINDINGS]
    rest = [finding for finding in everything if finding not in top]
    parts: list[Part] = [material.callout(finding) for finding in top]
    parts.append(
        Paragraph(
            "A figure such as 60% ± 2 means that the truth is very likely between 58% and 62%. That range is "
            "the 95% interval, and allows for the luck of the games. It cannot allow for how people play: "
            "these games were played by a program.",
            "aside",
        )
    )
    if rest:
        warnings = sum(finding.level == "warning" for finding in rest)
        title = counted(len(rest), "more finding") + (
            f", with {counted(warnings, 'warning')}" if warnings else ""
        )
        parts.append(Folded(title, [material.callout(finding) for finding in rest]))
    return Section("findings", "Findings", "What matters most", parts)
