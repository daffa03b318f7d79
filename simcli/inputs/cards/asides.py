"""Tells a skipped sheet that may hold cards from notes, a glossary or a list of decks."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simcli.inputs.card_values import find_type, looks_like_ability
from simcli.inputs.cards.labels import ASIDES, is_named_for_decks
from simcli.inputs.cards.survey import SAMPLE, Survey
from simcli.inputs.cells import texts_in
from simcli.inputs.errors import Fault, quoted, short_place
from simcli.inputs.findings import Findings
from simcli.inputs.names import words


@dataclass(frozen=True)
class Skipped:
    """A sheet or file that gave no cards, with the fault that says why. `texts` are its cells but numbers."""

    fault: Fault
    may_hold_cards: bool = True
    texts: frozenset[str] = frozenset()

    @classmethod
    def of(cls, survey: Survey, fault: Fault) -> Skipped:
        """One sign of cards is enough, or two under a name such as "Notes"."""
        spec, reader = survey.spec, survey.reader
        rows = [reading.row for reading in reader.readings[:SAMPLE]]
        cells = [list(filter(None, texts_in(list(row.cells)))) for row in rows]

        def in_many_rows(is_sign: Callable[[str], object]) -> bool:
            return 3 * sum(any(map(is_sign, row)) for row in cells) > len(cells)

        signs = (
            in_many_rows(str.isdigit),
            in_many_rows(lambda cell: find_type(spec, reader.source.meant("type", cell))),
            in_many_rows(lambda cell: ":" in cell and looks_like_ability(spec, cell)),
            any(reader.mapped(row.headers) or any(map(survey.known.is_known, row.headers)) for row in rows),
        )
        needed = 1 if ASIDES.isdisjoint(words(_name(fault))) else 2
        texts = frozenset(cell for row in cells for cell in row if not cell.isdigit())
        return cls(fault, sum(signs) >= needed or not all(row.in_sheet for row in rows), texts)

    def lists_cards_of(self, other: Skipped) -> bool:
        return len(other.texts) > len(self.texts) and 2 * len(self.texts & other.texts) > len(self.texts)


def _name(fault: Fault) -> str:
    return os.path.basename(fault.where).rpartition("#")[2]


def tell_skipped(skipped: Sequence[Skipped], read: str, findings: Findings) -> None:
    """`read` is a sheet or file that gave cards. Each message has a name, since a report shows no places."""
    for one in skipped:
        name, why = _name(one.fault), one.fault.message.split(".")[0].split(":")[0]
        if not one.may_hold_cards:
            why = "it does not look like cards"
        elif is_named_for_decks(name):
            why += ". If it holds decks, list the workbook under 'decks:' in the scenario too"
        else:
            why += (
                ". If it holds no cards, silence this by naming only what does under 'cards:' in the "
                f"scenario, as in {short_place(read)}"
            )
        fault = Fault(f"skipped {quoted(name)}, because {why}", one.fault.where, "skipped")
        (findings.warnings if one.may_hold_cards else findings.notes).append(fault)


def faults_to_mend(skipped: Sequence[Skipped]) -> list[Fault]:
    """Where nothing gave cards: those of the sheets that most likely hold them, or else of all."""
    likely = [one for one in skipped if one.may_hold_cards and not is_named_for_decks(_name(one.fault))]
    likely = [one for one in likely if not any(map(one.lists_cards_of, likely))]
    return [one.fault for one in likely or skipped]
