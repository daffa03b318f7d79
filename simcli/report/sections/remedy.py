"""What to change: the card, and a fix where one was found."""

from __future__ import annotations

from dataclasses import replace

from simcli.analysis.advice import advice, cards_to_change
from simcli.analysis.checks import Checked
from simcli.analysis.frames import pd
from simcli.analysis.tuning.notes import PATCH_FILE
from simcli.analysis.tuning.trials import WIN_RATES
from simcli.analysis.wording import interval, percent
from simcli.report.blocks import Grid, Paragraph
from simcli.report.document import Cards, Notes, Part, Section
from simcli.report.sections.material import Material


def what_to_change(material: Material) -> Section | None:
    study, remedy = material.study, material.study.remedy
    second = study.second
    if remedy is None:
        if not (second.checked and second.checked.missed & set(WIN_RATES)):
            return None
        answer = f"The misses show only with the {second.label} player, and finding their cause takes longer."
        search = material.command("tune", "--player", second.player)
        return Section("change", "What to change", "What to change", [Paragraph(answer, "answer"), search])
    answer, grounds = advice(remedy, study.checked, study.tables["impact"])
    cards = cards_to_change(remedy, study.checked, study.tables["impact"])
    parts: list[Part] = [Paragraph(answer, "answer"), Paragraph(grounds)]
    if remedy.after is None:
        parts += [Cards([material.faces[card] for card in cards]), material.command("tune")]
        return Section("change", "What to change", "What to change", parts)
    notes = list(remedy.edits["note"].unique())
    grid = _before_and_after(material, remedy.after)
    assert material.result.out is not None
    patch = str(material.result.out / PATCH_FILE)
    parts += [
        Notes(notes),
        Cards(material.faces.named_in(*notes)),
        material.folded_if_crowded("Each deck before and after", grid),
        Paragraph(f"These edits are in {PATCH_FILE}, beside this report. To see all that they do:"),
        material.command("compare", "--change", patch),
        Paragraph("To put them into copies of your own files:"),
        material.command("apply", patch, "--out", "patched"),
    ]
    if second.checked:
        parts += [
            Paragraph(f"The patch was not tried with the {second.label} player. Before you ship it:"),
            _check_when_patched(material, remedy.edits, second.player),
        ]
    if not remedy.is_confirmed:
        parts += [Paragraph("To search for longer:"), material.command("tune")]
    return Section("change", "What to change", "What to change", parts)


def _check_when_patched(material: Material, edits: pd.DataFrame, player: str) -> Paragraph:
    """With --set, and last: the report's own --set would undo a --patch."""
    own = material.result.invocation
    sets = (word for row in edits.to_dict("records") for word in ("--set", f"{row['path']}={row['after']}"))
    return Paragraph(
        replace(own, options=(*own.options, *sets)).line(("check", "--player", player)), "command"
    )


def _before_and_after(material: Material, after: Checked) -> Grid:
    patched = {c.measured.subject: c for c in after.checks if c.measured.target == "deck_win_rate"}
    rows = [
        [
            row["deck"],
            percent(row["win_rate"]),
            percent(rate.value),
            check.verdict,
            interval(rate.low, rate.high),
        ]
        for row in material.result["decks"].to_dict("records")
        if (check := patched.get(row["deck"]))
        for rate in [check.measured.estimate]
    ]
    return Grid("", ["deck", "now", "patched", "verdict when patched", "95% interval"], rows)
