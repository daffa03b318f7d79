"""Practice for the two sides of an experiment."""

from __future__ import annotations

from dataclasses import replace

from simcli.analysis.experiments.edits import matched_decks
from simcli.analysis.experiments.pairing import paired_job
from simcli.inputs.scenario import Scenario
from simcli.runs.jobs import Job
from simcli.runs.planning import matchup_job
from simcli.runs.practice.coach import Coach, has_practised, practising
from simcli.runs.runner import Runner


def practising_apart(runner: Runner, old: Scenario, new: Scenario) -> tuple[Scenario, Scenario]:
    """Each side practises by itself, on the same deals, so a change that alters no game alters no habit."""
    was = {now: then for then, now in matched_decks(old, new).items()}
    plain_old = replace(old, player="heuristic", deck_players={})

    def deal(plain_new: Scenario, deck: str, opponent: str) -> Job:
        if deck not in was or opponent not in was:
            return matchup_job(plain_new, deck, opponent)
        before = matchup_job(plain_old, was[deck], was[opponent])
        names = (deck, opponent) if before.setup.decks[0].name == was[deck] else (opponent, deck)
        return paired_job(before, plain_new, [plain_new.decks[name] for name in names])

    paired = practising(runner, replace(new, seed=old.seed), deal)
    return practising(runner, old), replace(paired, seed=new.seed)


def practises_as_alone(runner: Runner, new: Scenario) -> bool:
    """Whether the new side's practice is the one that it would have in a run of its own."""
    coach = new.practice
    return not has_practised(new) or (isinstance(coach, Coach) and coach.course == Coach(runner, new).course)
