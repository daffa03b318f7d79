"""What every command that plays games does before and after playing them."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import astuple, dataclass, replace
from math import inf
from pathlib import Path
from typing import Any

from simcli.analysis.exit_codes import INTERRUPTED
from simcli.analysis.findings import unmodelled_cards, unmodelled_outside_decks
from simcli.analysis.frames import pd
from simcli.analysis.invocation import Invocation
from simcli.analysis.result import Finding, Result, by_importance
from simcli.api.options import (
    Options,
    PathLike,
    as_arguments,
    check_option_names,
    out_of,
    precision_of,
    scenario_with,
    texts,
    workers_of,
)
from simcli.api.own_players import missing_players
from simcli.api.practice import practice_files, practice_findings
from simcli.inputs.errors import InputError
from simcli.inputs.loading import deck_name
from simcli.inputs.names import find_name
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import inputs_hash
from simcli.inputs.scenario.loose_ends import loose_ends
from simcli.kernel.registry import game_names
from simcli.report.saving import run_files
from simcli.runs.custom_player import FailedGame
from simcli.runs.folder import RunFolder
from simcli.runs.planning import cards_in_use
from simcli.runs.practice.coach import Coach, has_practised
from simcli.runs.runner import Runner
from simcli.runs.seating import player_label, player_spec


@dataclass(frozen=True)
class Session:
    command: str
    scenario: Scenario
    # The names of the DECK arguments, in their order.
    chosen: tuple[str, ...]
    runner: Runner
    # With --precision, `scenario.games` is already enough for a rate. A difference needs a pilot instead.
    precision: float | None
    invocation: Invocation
    folder: RunFolder | None
    out: Path | None
    # Warnings for every result.
    doubts: tuple[Finding, ...] = ()

    def field(self, least: int = 2) -> list[str]:
        """The chosen decks, or all of them if none was chosen."""
        return require_decks(list(dict.fromkeys(self.chosen or self.scenario.decks)), least, self.command)

    def require_targets(self) -> None:
        if all(target is None for target in astuple(self.scenario.targets)):
            raise InputError(
                f"{self.command} has nothing to judge: the scenario turns off every one of its 'targets:'."
            )

    def result(
        self,
        summary: Sequence[str],
        tables: dict[str, pd.DataFrame],
        findings: Iterable[Finding] = (),
        *,
        decks: Sequence[str] | None = None,
        scenario: Scenario | None = None,
        added: Iterable[str] = (),
        exit_code: int = 0,
        details: Mapping[str, Any] | None = None,
    ) -> Result:
        """`decks` are those that took part (default: all), and the only ones that a saved run holds.

        `added` are cards that an experiment put into them.
        """
        scenario = scenario or self.scenario
        if decks is not None:
            scenario = _narrowed(scenario, decks)
        findings = [*map(self._replayable, findings), *practice_findings(self.command, scenario)]
        in_play = cards_in_use(scenario, added)
        return Result(
            command=self.command,
            summary=tuple(summary),
            tables=tables,
            findings=by_importance([*findings, *self.doubts, *_input_findings(scenario, in_play)]),
            game=scenario.spec.name,
            seed=scenario.seed,
            players={deck: player_label(scenario.player_of(deck)) for deck in scenario.decks},
            rules=dict(scenario.rules),
            inputs_hash=inputs_hash(scenario),
            unmodelled=tuple(
                name
                for name, card in scenario.pool.items()
                if name in in_play and scenario.is_unmodelled(card)
            ),
            exit_code=exit_code,
            out=self.out,
            scenario=scenario,
            invocation=self.invocation,
            details=details or {},
        )

    def save(self, result: Result, files: Mapping[str, bytes] | None = None) -> Result:
        """With --out, writes the run and these other files, by their paths inside it.

        An interrupted result is never written: the run stays unfinished, and earlier results stay.
        """
        if result.exit_code == INTERRUPTED:
            self.runner.save_progress()
            return replace(result, out=None)
        if self.folder is not None:
            practice = practice_files(self.runner, result.scenario)
            self.folder.publish({**run_files(result), **practice, **(files or {})})
        return result

    def _replayable(self, finding: Finding) -> Finding:
        """Without one of the deck files a replay would practise in another field, and show another game."""
        lacks_a_deck = not set(self.invocation.deck_files) <= set(finding.closer)
        if finding.closer[:1] == ("replay",) and lacks_a_deck and has_practised(self.scenario):
            return replace(finding, closer=())
        return finding


def require_decks(decks: list[str], least: int, command: str) -> list[str]:
    if len(decks) < least:
        found = f"only {', '.join(decks)}" if decks else "none"
        raise InputError(
            f"{command} needs {'a deck' if least == 1 else 'two decks or more'}, and found {found}. "
            "List deck files under 'decks:' in the scenario, or give them with --decks."
        )
    return decks


def _narrowed(scenario: Scenario, decks: Sequence[str]) -> Scenario:
    return replace(
        scenario,
        decks={name: scenario.decks[name] for name in decks},
        deck_players={deck: player for deck, player in scenario.deck_players.items() if deck in decks},
        first=scenario.first_among(decks),
    )


def _input_findings(scenario: Scenario, in_play: set[str]) -> Iterator[Finding]:
    for fault in (*scenario.warnings, *loose_ends(scenario, in_play, {})):
        # What was skipped is in no deck, or the run would have stopped.
        yield replace(Finding.of("warning", fault), weight=-1 if fault.code == "skipped" else 0)
    yield from unmodelled_cards(scenario, scenario.decks)
    yield from unmodelled_outside_decks(scenario, in_play)
    if scenario.spec.unused_text_notice:
        has_text = any(scenario.pool[name].prose or scenario.pool[name].abilities for name in in_play)
        yield Finding("info", "unused_text", scenario.spec.unused_text_notice, weight=inf if has_text else -1)


def identity(command: str, scenario: Scenario, *particulars: object) -> str:
    """A digest of all that decides a run's results, for `--resume`."""
    players = [player_spec(scenario.player_of(deck)) for deck in scenario.decks]
    settings = (sorted(scenario.rules.items()), scenario.games, scenario.seed, scenario.first, players)
    # The pool's order decides the deals, and the decks' order which of them meet by default.
    order = (list(scenario.pool), list(scenario.decks))
    facts = (command, inputs_hash(scenario), order, settings, scenario.targets, scenario.tune, particulars)
    return hashlib.blake2b(repr(facts).encode(), digest_size=16).hexdigest()


def _invocation(
    source: PathLike, options: Options, arguments: Sequence[str], scenario: Scenario
) -> Invocation:
    names = {argument: deck_name(scenario, argument) for argument in arguments}
    files = {name: argument for argument, name in names.items() if not find_name(argument, [name])}
    words = list(as_arguments(options))
    # Practised decks need the scenario's others too, which are their field.
    if len(files) > 1 and len(files) == len(names) and not (options.get("decks") or has_practised(scenario)):
        # As the scenario's decks, the files also serve commands that take no DECK, unless it needs its own.
        with suppress(InputError):
            scenario_with(source, {**options, "decks": list(files.values())})
            words.extend(word for path in files.values() for word in ("--decks", path))
            files = {}
    return Invocation(os.fspath(source), tuple(words), files, tuple(scenario.decks))


@contextmanager
def open_session(
    command: str,
    source: PathLike,
    options: Options,
    decks: Sequence[PathLike] = (),
    *,
    particulars: object = (),
    other_runs: Sequence[PathLike] = (),
    replace_run: bool = False,
) -> Iterator[Session]:
    """`decks` are the DECK arguments, and `particulars` the command's own, which `--resume` must find again.

    Games stored in `source` or `other_runs` are not played again. With `replace_run`, a run in --out is
    replaced without --force, unless its files were edited.
    """
    check_option_names(command, options)
    arguments = texts(decks)
    scenario = scenario_with(source, options, arguments)
    chosen = tuple(deck_name(scenario, argument) for argument in arguments)
    workers = workers_of(options)
    out = out_of(options)
    for name in ("resume", "keep_games"):
        if out is None and options.get(name):
            raise InputError(f"--{name.replace('_', '-')} needs --out DIR, the folder of the run")
    with ExitStack() as stack:
        folder = None
        if out is not None:
            this_run = identity(command, scenario, chosen, particulars)
            force, resume = options.get("force", False), options.get("resume", False)
            folder = RunFolder(out, force=force, resume=resume, identity=this_run, replace=replace_run)
            stack.enter_context(folder)
        runner = Runner(
            workers=workers,
            cluster=options.get("cluster"),
            progress=options.get("progress", False),
            folder=folder,
            known=[
                Path(run) for run in (source, *other_runs) if run not in game_names() and os.path.isdir(run)
            ],
            keep_games=options.get("keep_games", False),
        )
        stack.enter_context(runner)
        scenario = replace(scenario, practice=Coach(runner, scenario, as_saved=True))
        invocation = _invocation(source, options, arguments, scenario)
        choices = texts(options.get("player"))
        doubts = tuple(
            each for run in (source, *other_runs) for each in missing_players(run, scenario, choices)
        )
        precision = precision_of(options)
        try:
            yield Session(command, scenario, chosen, runner, precision, invocation, folder, out, doubts)
        except FailedGame as error:
            raise InputError(f"{error} To see that game: {invocation.line(error.closer)}") from None
