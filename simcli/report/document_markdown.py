"""The report as Markdown, beside its plots."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape

from simcli.report.blocks import Grid, Paragraph
from simcli.report.document import Callout, Cards, Document, Folded, Gallery, Notes, Part
from simcli.report.markdown import escaped, fenced, markdown_text


def document_markdown(document: Document) -> str:
    figures = [[tile.label, tile.figure, tile.detail, tile.verdict] for tile in document.tiles]
    opening: list[Part] = [
        Paragraph(document.byline, "aside"),
        Paragraph(f"{document.headline}. {document.explanation}", "answer"),
        *document.cautions,
        Grid("", ["", "figure", "", "verdict"], figures),
    ]
    pieces = [f"# {escaped(document.title)}", *_pieces(opening)]
    for section in document.sections:
        pieces += [f"## {escaped(section.title)}", *_pieces(section.parts)]
    return "\n\n".join(pieces) + "\n"


def _pieces(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Gallery):
            yield "\n".join(f"![{escaped(plot.title)}]({plot.path})" for plot in part.plots)
        elif isinstance(part, Callout):
            sureness = f" *{escaped(part.sureness)}*" if part.sureness else ""
            yield f"**{part.label}.** {escaped(part.message)}{sureness}"
            yield from _pieces([Cards(part.cards)])
            if part.command:
                yield fenced(part.command)
        elif isinstance(part, Cards):
            if part.faces:
                yield "\n".join(f"- **{escaped(face.name)}**: {escaped(face.line)}" for face in part.faces)
        elif isinstance(part, Notes):
            yield "\n".join(f"- {escaped(line)}" for line in part.lines)
        elif isinstance(part, Folded):
            yield f"<details>\n<summary>{escape(part.title)}</summary>"
            yield from _pieces(part.parts)
            yield "</details>"
        else:
            yield markdown_text([part]).rstrip("\n")
