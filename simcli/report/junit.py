"""Checks as a JUnit file, which CI services show as tests."""

from __future__ import annotations

import hashlib
import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from simcli.analysis.checks import Checked
from simcli.inputs.errors import printable

# XML has no way to write these two.
_NOT_XML = {0xFFFE: None, 0xFFFF: None}
_SEAL = re.compile(rb"<!-- simcli [0-9a-f]+ -->")


def junit_xml(game: str, checked: Checked, seconds: float) -> bytes:
    """An undecided check is a skipped test. The checks share their games, and so their time."""
    counts = {
        "tests": str(len(checked.checks)),
        "failures": str(len(checked.judged("fail"))),
        "errors": "0",
        "time": f"{seconds:.3f}",
    }
    suites = Element("testsuites", counts)
    # Jenkins' schema allows `skipped` only here, and at most three decimals in a time.
    skipped = str(len(checked.judged("undecided")))
    suite = SubElement(suites, "testsuite", {"name": f"simcli check {game}", **counts, "skipped": skipped})
    for check in checked.checks:
        name, message = (
            printable(text).translate(_NOT_XML) for text in (check.measured.subject, check.message)
        )
        time = f"{seconds / len(checked.checks):.3f}"
        case = SubElement(suite, "testcase", classname=check.measured.target, name=name, time=time)
        if check.verdict == "pass":
            SubElement(case, "system-out").text = message
        else:
            SubElement(
                case, "failure" if check.verdict == "fail" else "skipped", message=message
            ).text = message
    indent(suites)
    document: bytes = tostring(suites, encoding="utf-8", xml_declaration=True)
    return _sealed(document)


def is_edited(content: bytes) -> bool:
    """Whether simcli wrote this file, and more than its line ends have changed since."""
    content = content.replace(b"\r\n", b"\n").strip()
    seal = _SEAL.search(content)
    return seal is not None and _sealed(content[: seal.start()].rstrip()).strip() != content


def _sealed(document: bytes) -> bytes:
    return document + f"\n<!-- simcli {hashlib.blake2b(document, digest_size=8).hexdigest()} -->\n".encode()
