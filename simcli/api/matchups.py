"""matchups: is a deck too strong, and against what?"""

from __future__ import annotations

from typing import Unpack

from simcli.analysis.findings import decks_off_target
from simcli.analysis.meta import meta_of
from simcli.analysis.overview import overview, who_leads
from simcli.analysis.played import play_matchups, round_robin
from simcli.analysis.result import Result
from simcli.analysis.verdicts import decks_table
from simcli.api.options import Options, PathLike
from simcli.api.session import open_session, require_decks


def matchups(
    scenario: PathLike, *chosen: PathLike, focus: PathLike | None = None, **options: Unpack[Options]
) -> Result:
    """Plays each deck against each other one, or only the matchups of `focus`.

    Tables: those of `simulate`, decks and meta.
    """
    arguments = [*chosen, *([] if focus is None else [focus])]
    with open_session("matchups", scenario, options, arguments, particulars=focus is None) as session:
        focused = None if focus is None else session.chosen[-1]
        decks = require_decks(
            list(dict.fromkeys(session.chosen if chosen else session.scenario.decks)), 2, "matchups"
        )
        played = play_matchups(session.runner, session.scenario, round_robin(decks, focused), "Playing")
        tables, findings = overview(session.scenario, played)
        tables["decks"] = decks_table(played, session.scenario.targets)
        findings.extend(decks_off_target(session.scenario, played))
        meta = meta_of(session.scenario, played, with_shares=focus is None)
        tables.update(meta.tables)
        findings.extend(meta.findings)
        summary = who_leads(session.scenario, played, tables["decks"])
        return session.save(
            session.result(summary, tables, findings, decks=decks, details={"played": played})
        )
