"""The report as one HTML file that asks for nothing else."""

from __future__ import annotations

import re
from base64 import b64encode
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from simcli.inputs.errors import printable
from simcli.report.document import Document
from simcli.report.faces import Faces

_FIGURE = re.compile(r"(\b\d[\d.]*%?(?:–| ± )[\d.]+%?)")


def document_html(document: Document) -> str:
    environment = Environment(
        loader=PackageLoader("simcli.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_visible,
    )
    environment.filters["base64"] = _base64
    environment.filters["prose"] = cache(partial(_prose, document.faces))
    environment.filters["kind"] = lambda part: type(part).__name__
    style, script = (
        (files("simcli.report") / "templates" / name).read_text(encoding="utf-8")
        for name in ("report.css", "report.js")
    )
    return environment.get_template("report.html").render(
        document=document,
        style=Markup(style),
        script=Markup(script),
        # The page's policy lets this script run and no other, whatever a card is called.
        script_hash=_base64(sha256(script.encode()).digest()),
    )


def _base64(data: bytes) -> Markup:
    return Markup(b64encode(data).decode())


def _prose(faces: Faces, text: str) -> Markup:
    """A card's name leads to its stats and text."""
    link = Markup('<a class="card" href="#card-{}">{}</a>')
    return Markup().join(
        link.format(face.number, printable(piece)) if face else _unbroken(piece)
        for piece, face in faces.split(text)
    )


def _unbroken(text: str) -> Markup:
    """A line never breaks inside "45–55%" or "57.1% ± 1.0"."""
    pieces = _FIGURE.split(printable(text))
    whole = Markup('<span class="figure">{}</span>')
    return Markup().join(whole.format(piece) if place % 2 else piece for place, piece in enumerate(pieces))


def _visible(value: object) -> object:
    return printable(value) if type(value) is str else value
