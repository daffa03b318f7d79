"""init: give me a copy to edit, or a scenario for my own files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import counted, listed
from simcli.api.fitting import SAMPLES, fit_to_files
from simcli.api.options import PathLike, texts
from simcli.inputs.errors import InputError
from simcli.inputs.files import DECK_SUFFIXES, POOL_SUFFIXES, Source, check_encoding, expand, with_sheet
from simcli.inputs.findings import Findings
from simcli.inputs.loading import SCENARIO_FILE, inspect_scenario
from simcli.inputs.rows.documents import FORMAT, yaml_scalar, yaml_text
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import pool_rows, scenario_files
from simcli.inputs.scenario.scenario_file import game_of_further_starter
from simcli.inputs.scenario.settings import PLAYERS, find_game
from simcli.report.workbook import workbook


def init(
    game: str,
    directory: PathLike | None = None,
    *,
    cards: PathLike | Sequence[PathLike] | None = None,
    decks: PathLike | Sequence[PathLike] | None = None,
    with_starter: bool = False,
    pool: str = "yaml",
    encoding: str | None = None,
    force: bool = False,
) -> Result:
    """Writes a game's starter cards and decks with a scenario, or only a scenario for `cards` and `decks`.

    `with_starter` writes both, for an expansion. `pool` is "yaml", "csv" or "xlsx". The default folder is
    my-GAME for a copy, and the current one for a scenario alone. For a game that is made to be fitted, a
    scenario alone also has the rules that those files imply, and sample decks if they have none. No file is
    replaced without `force`. Table: files.
    """
    further = game_of_further_starter(game)
    spec = find_game(further or game)
    own_cards, own_decks = texts(cards), texts(decks)
    if pool not in ("yaml", "csv", "xlsx"):
        raise InputError(f"--pool: found '{pool}', and yaml, csv or xlsx would do")
    copies_cards = with_starter or not own_cards
    copies_decks = with_starter or not (own_cards or own_decks)
    if not copies_cards and pool != "yaml":
        raise InputError(
            f"--pool {pool} writes the starter cards, and --cards uses yours: give one of the two, or add "
            "--with-starter for both"
        )
    _check_paths(own_cards, own_decks)
    encoding = encoding and check_encoding(encoding, "--encoding")
    folder = Path(directory if directory is not None else f"my-{spec.name}" if copies_decks else ".")

    starter = inspect_scenario(game if further else spec.name)
    starter.findings.raise_errors()
    files = scenario_files(starter.scenario, sheet=pool == "csv") if copies_cards else {}
    files.pop(SCENARIO_FILE, None)
    if not copies_decks:
        files = {path: text for path, text in files.items() if not path.startswith("decks/")}
    # The starter files themselves have comments, which a file written afresh would lack.
    pools = [read for read in starter.findings.files if read.kind == "cards"]
    for read in starter.findings.files:
        path = f"{'decks/' if read.kind == 'deck' else ''}{Path(read.source).name}"
        if path in files and (read.kind == "deck" or len(pools) == 1):
            files[path] = Path(read.source).read_text(encoding="utf-8")
    card_paths = [f"pool.{pool}"] * copies_cards + [_relative(path, folder) for path in own_cards]
    deck_paths = ["decks"] * copies_decks + [_relative(path, folder) for path in own_decks]
    fit = fit_to_files(spec, [] if with_starter else own_cards, own_decks, encoding, folder / SCENARIO_FILE)
    deck_paths += [_relative(path, folder) for path in fit.deck_files] + [SAMPLES] * bool(fit.samples)
    files |= fit.samples
    fitted = replace(starter.scenario, rules={**starter.scenario.rules, **fit.rules}, title=fit.title)
    scenario = "\n".join(_scenario_lines(fitted, card_paths, deck_paths, encoding)) + "\n"
    if fit.own_words:
        scenario += "\n# Your own headers and words.\n" + yaml_text(fit.own_words)
    contents: dict[str, str | bytes] = {SCENARIO_FILE: scenario}
    if pool == "xlsx":
        del files["pool.yaml"]
        headers, *rows = pool_rows(starter.scenario)
        contents["pool.xlsx"] = workbook({"cards": pd.DataFrame(rows, columns=headers, dtype=object)})
    contents.update(files)
    _check_not_own(folder, contents, [*own_cards, *own_decks])
    _write(folder, contents, force)

    if not copies_cards:
        summary = f"Wrote a scenario for your own {spec.title} files."
    else:
        what = f"{counted(len(starter.scenario.pool), 'starter card')}"
        what += f" and {counted(len(starter.scenario.decks), 'deck')}" if copies_decks else ""
        summary = f"Wrote a scenario for {spec.title}, with its {what}, invented for this project."
        summary += (
            " Your own files are read beside them." if with_starter and (own_cards or own_decks) else ""
        )
    return Result(
        command="init",
        summary=(summary, *fit.remarks),
        tables={"files": pd.DataFrame({"file": list(contents)})},
        game=spec.name,
        details={"folder": folder, "own": bool(own_cards or own_decks)},
    )


def _check_paths(cards: list[str], decks: list[str]) -> None:
    findings = Findings()
    for option, paths, suffixes in (("--cards", cards, POOL_SUFFIXES), ("--decks", decks, DECK_SUFFIXES)):
        for path in paths:
            with findings.collecting():
                expand(Source(Path(path), option), suffixes)
    findings.raise_errors()


def _check_not_own(folder: Path, written: Iterable[str], own: list[str]) -> None:
    """Not even `force` replaces a file that the scenario is to read."""
    given = {with_sheet(Source(Path(path))).path.resolve() for path in own}
    if taken := [str(folder / path) for path in written if (folder / path).resolve() in given]:
        raise InputError(f"this would replace your own {listed(taken)}: give another folder")


def _relative(path: str, folder: Path) -> str:
    real = os.path.join(os.path.realpath(Path(path).parent), Path(path).name)
    try:
        return Path(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # On another drive.
        return Path(real).as_posix()


def _scenario_lines(
    starter: Scenario, cards: list[str], decks: list[str], encoding: str | None
) -> Iterator[str]:
    spec = starter.spec
    yield f"# A scenario for {spec.title}. Paths start from this file's folder."
    yield f"format: {FORMAT}"
    yield f"game: {spec.name}"
    if spec.fit:
        yield f"title: {yaml_scalar(starter.title or spec.title)}  # your game's name, for reports"
    yield f"cards: {yaml_scalar(cards)}"
    yield f"decks: {yaml_scalar(decks)}" + ("" if decks else "  # such as [rush.txt, wall.txt], or a folder")
    if encoding:
        yield f"encoding: {yaml_scalar(encoding)}"
    yield f"player: {starter.player}  # or {', '.join(name for name in PLAYERS if name != starter.player)}"
    yield f"games: {starter.games}  # for each matchup"
    yield f"seed: {starter.seed}"
    yield "\n# What counts as balanced."
    yield "targets:"
    yield from (
        f"  {name}: {yaml_scalar(value)}"
        for name, value in asdict(starter.targets).items()
        if value is not None
    )
    yield "\n# To change a rule, remove the # and the space after it, and edit its value."
    yield "rules:"
    for parameter in spec.parameters:
        value = starter.rules[parameter.name]
        start = "  # " if value == parameter.default else "  "
        yield f"{start}{parameter.name}: {yaml_scalar(value)}  # {parameter.about}"


def _write(folder: Path, files: dict[str, str | bytes], force: bool) -> None:
    taken = [str(folder / path) for path in files if os.path.lexists(folder / path)]
    if taken and not force:
        raise InputError(f"this would replace {listed(taken)}: give another folder, or --force to replace")
    try:
        for path in files:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise InputError(f"cannot write {error.filename or folder}: {error.strerror}") from None
