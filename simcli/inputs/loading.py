"""From a game's name, a scenario file or a run to a validated Scenario."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from simcli.inputs.cards.pool import join_records
from simcli.inputs.cards.pool_files import read_records
from simcli.inputs.decks.deck_files import default_name, read_decks
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import (
    DECK_SUFFIXES,
    Source,
    check_encoding,
    expand,
    is_file,
    missing,
    read_text,
    with_sheet,
)
from simcli.inputs.findings import Findings
from simcli.inputs.limits import MOST_GAMES
from simcli.inputs.names import find_name, squash
from simcli.inputs.rows.documents import read_document, without_format
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.changes import Change, make_changes, set_value
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.judging import for_results, judge
from simcli.inputs.scenario.paths import InputPath
from simcli.inputs.scenario.rule_values import find_parameter
from simcli.inputs.scenario.settings import (
    KEYS,
    OUTER_KEYS,
    Section,
    built_in_player,
    column_map,
    find_game,
    game_name,
    inner_keys,
    read_sources,
    read_targets,
)
from simcli.inputs.scenario.tune_settings import read_tune
from simcli.inputs.values import as_text, flag, whole_number
from simcli.kernel.registry import game_names
from simcli.kernel.spec import GameSpec

PathLike: TypeAlias = str | os.PathLike[str]
SCENARIO_FILE = "scenario.yaml"
_LARGEST_SEED = 10**38


@dataclass(frozen=True)
class Inspection:
    """All that loading found. With errors, `scenario` is only what could be read, and must not be played."""

    scenario: Scenario
    findings: Findings
    # The decks of the DECK arguments, and those that cannot be played.
    chosen: tuple[str, ...]
    unplayable: tuple[str, ...]
    # Where each card of the pool is written.
    places: Mapping[str, str]


def load_scenario(
    source: PathLike,
    *,
    deck_arguments: Sequence[PathLike] = (),
    cards: Sequence[PathLike] = (),
    decks: Sequence[PathLike] = (),
    changes: Iterable[Change] = (),
    encoding: str | None = None,
    allow_unmodelled: bool = False,
) -> Scenario:
    """Raises InputError with every fault.

    `cards` and `decks` replace the scenario's, and `deck_arguments` that are files are added to its decks.
    With two or more of those arguments, another deck that is illegal is left out with a warning.
    """
    inspection = inspect_scenario(
        source,
        deck_arguments=deck_arguments,
        cards=cards,
        decks=decks,
        changes=changes,
        encoding=encoding,
        allow_unmodelled=allow_unmodelled,
    )
    inspection.findings.raise_errors()
    return inspection.scenario


def inspect_scenario(
    source: PathLike,
    *,
    deck_arguments: Sequence[PathLike] = (),
    cards: Sequence[PathLike] = (),
    decks: Sequence[PathLike] = (),
    changes: Iterable[Change] = (),
    encoding: str | None = None,
    allow_unmodelled: bool = False,
) -> Inspection:
    """As `load_scenario`, but raises only if the game is not known or the pool is past a limit."""
    findings = Findings()
    encoding = encoding and check_encoding(encoding, "--encoding")
    path, is_starter = _scenario_path(source)
    spec, keys = _read_keys(path, encoding, findings)
    if is_starter and not cards and is_file(Path(source) / SCENARIO_FILE):
        message = f"this is the game's starter scenario. For the folder of that name, write ./{source}"
        findings.warnings.append(Fault(message, os.fspath(source), "starter"))
    encoding = encoding or keys.read("encoding", lambda name: check_encoding(as_text(name), ""), None)
    base = Source(
        path.parent, encoding=encoding, columns=keys.read("columns", lambda node: column_map(spec, node), {})
    )
    allow_unmodelled = keys.read("allow_unmodelled", flag, False) or allow_unmodelled
    draft = Draft(spec, spec.default_rules(), allow_unmodelled=allow_unmodelled, encoding=encoding)
    rules = keys.section("rules")
    for name, value in rules.values.items():
        with findings.collecting(rules.place(name)):
            if squash(name) in OUTER_KEYS and name not in draft.rules:
                raise InputError(f"{quoted(name)} is not a rule. {OUTER_KEYS[squash(name)]}")
            set_value(
                draft, InputPath("rules", find_parameter(spec, name).name), value, rules.place(name), findings
            )

    def sources(key: str, given: Sequence[PathLike], starter: bool) -> list[Source]:
        if given:
            paths = [given] if isinstance(given, str | os.PathLike) else given
            return [replace(base, path=Path(one), where=f"--{key}") for one in paths]
        if keys.given(key) and (starter or not is_starter):
            return list(read_sources(spec, keys, key, base))
        if not starter or (key == "decks" and key in keys.values):
            return []
        return list(
            read_sources(spec, _read_keys(spec.starter, None, findings)[1], key, Source(spec.starter.parent))
        )

    pool_sources = sources("cards", cards, starter=True)
    records, complete = read_records(spec, pool_sources, findings)
    if any(fault.code == "limit" for fault in findings.errors):
        findings.raise_errors()
    draft.attempts, draft.aliases = join_records(spec, records)
    draft.pool = {name: attempt.card for name, attempt in draft.attempts.items()}
    places = {name: attempt.record.where for name, attempt in draft.attempts.items()}
    complete = complete and bool(pool_sources)

    # With part of the pool unread, decks and changes would only echo that fault as unknown cards.
    echoes = findings if complete else Findings()
    for given in sources("decks", decks, starter=not cards and (is_starter or not keys.given("cards"))):
        with findings.collecting(given.where):
            for file in expand(given, DECK_SUFFIXES):
                with findings.collecting(file.label):
                    _add_decks(draft, file, echoes)
    chosen = _add_arguments(draft, deck_arguments, base, echoes)
    make_changes(draft, changes, echoes)
    if complete:
        spare = [name for name in draft.decks if name not in chosen] if len(chosen) > 1 else []
        scenario = _with_settings(draft, keys, own_decks=not decks and not cards)
        unplayable = judge(draft, findings, spare)
        if not draft.pool and not findings.errors:
            findings.errors.extend(draft.left_out.values())
    else:
        scenario, unplayable = _with_settings(draft, keys, own_decks=False), list(draft.decks)
        judge(draft, echoes)
        findings.errors.extend(fault for fault in echoes.errors if fault.code in ("card_value", "card_type"))
    if any(fault.code == "ability" for fault in findings.errors):
        advice = (
            f"'simcli games {spec.name}' lists the ability words. To play without the abilities that cannot "
            "be read, give --allow-unmodelled. If a whole column is prose, map it in the scenario: "
            "'columns: {Its header: text}'"
        )
        findings.errors.append(Fault(advice, code="advice"))
    players = {deck: player for deck, player in scenario.deck_players.items() if deck in draft.decks}
    scenario = replace(scenario, deck_players=players, warnings=for_results(findings.warnings))
    return Inspection(scenario, findings, tuple(chosen), tuple(unplayable), places)


def deck_name(scenario: Scenario, argument: PathLike) -> str:
    """The deck that a DECK argument means: one of the scenario's names, or a file that it was loaded with."""
    text = os.fspath(argument)
    source = with_sheet(Source(Path(text)))
    name = find_name(text, scenario.decks)
    if name is None and is_file(source.path):
        name = find_name(default_name(source), scenario.decks)
    if name is None:
        raise _unknown_deck(text, scenario.decks)
    return name


def _unknown_deck(text: str, decks: Iterable[str]) -> InputError:
    if Path(text).suffix.lower() in DECK_SUFFIXES and not is_file(Path(text)):
        return missing(Path(text), "")
    advice = suggestion(text, decks) or "Give a deck's name or its file."
    if "=" in text:
        advice = 'If it ends an option that has a space, put the whole in quotes: "cards.Card Name.cost=2".'
    return InputError(f"there is no deck {quoted(text)}. {advice}")


def _scenario_path(source: PathLike) -> tuple[Path, bool]:
    """Also whether it is a game's starter scenario, whose name wins over a folder of the same name."""
    text = os.fspath(source)
    path = Path(text)
    is_word = not os.path.exists(path) and re.fullmatch(r"[\w -]+", text)
    if isinstance(source, str) and (text in game_names() or (is_word and game_name(text))):
        return find_game(text).starter, True
    if os.path.isdir(path):
        if not is_file(path / SCENARIO_FILE):
            raise InputError(
                Fault(f"this folder has no {SCENARIO_FILE}: give a scenario file, a run or a game", text)
            )
        return path / SCENARIO_FILE, False
    if is_file(path):
        return path, False
    if path.suffix or len(path.parts) > 1:
        raise missing(path, "")
    raise InputError(
        f"there is no game, scenario file or run {quoted(text)}. {suggestion(text, game_names())}"
    )


def _read_keys(path: Path, encoding: str | None, findings: Findings) -> tuple[GameSpec, Section]:
    source = Source(path, encoding=encoding)
    label = source.label
    is_sheet = path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls", ".ods")
    document = None if is_sheet else without_format(read_document(read_text(source, findings), label), label)
    own = Findings()
    entries = document if isinstance(document, Mapping) else None
    keys = Section(entries, label, own, KEYS, "a scenario", inner_keys(entries))
    if not keys.given("game"):
        message = (
            f"a scenario needs a line such as 'game: {game_names()[0]}' ({', '.join(game_names())}). "
            f"If this file holds cards, give a game's name and --cards {label}"
        )
        raise InputError(Fault(message, label), *own.errors[:3])
    spec = keys.read("game", lambda name: find_game(as_text(name)), None)
    if spec is None:
        own.raise_errors()
    findings.errors.extend(own.errors)
    keys.findings = findings
    return spec, keys


def _add_decks(draft: Draft, source: Source, findings: Findings) -> list[str]:
    names = []
    for reader in read_decks(draft.spec, source, draft.index, findings):
        name = find_name(reader.name, draft.decks) or reader.name
        before, listing = draft.decks.get(name), draft.listings[name]
        draft.put_read_deck(name, reader)
        if before is not None and before.counts() != draft.decks[name].counts():
            message = f"a different deck named {quoted(name)} is at {listing.where}: rename one of the files"
            findings.errors.append(
                Fault(f"{message}, or give --decks to replace the scenario's", reader.where)
            )
        names.append(name)
    return names


def _add_arguments(
    draft: Draft, arguments: Sequence[PathLike], base: Source, findings: Findings
) -> list[str]:
    chosen = []
    texts = [os.fspath(argument) for argument in arguments]
    for text in texts:
        source = with_sheet(replace(base, path=Path(text)))
        if find_name(text, draft.decks) is None and is_file(source.path):
            with findings.collecting(text):
                chosen += _add_decks(draft, source, findings)
    for text in texts:
        if name := find_name(text, draft.decks):
            chosen.append(name)
        elif not is_file(with_sheet(Source(Path(text))).path):
            findings.errors.extend(_unknown_deck(text, draft.decks).faults)
    return chosen


def _with_settings(draft: Draft, keys: Section, own_decks: bool) -> Scenario:
    """Where options replaced the scenario's cards or decks, settings for those that are gone are dropped."""
    scenario = Scenario(
        spec=draft.spec,
        pool=draft.pool,
        decks=draft.decks,
        rules=draft.rules,
        allow_unmodelled=draft.allow_unmodelled,
        left_out=draft.left_out,
    )

    def first(value: object) -> str:
        text = as_text(value).strip()
        if name := find_name(text, ("rules", "fair", *draft.decks)):
            return name
        raise InputError(
            f"first: there is no deck {quoted(text)}. Write rules, fair or one of: {', '.join(draft.decks)}"
        )

    player, deck_players = scenario.player, {}
    if isinstance(keys.values.get("player"), Mapping):
        players = keys.section("player")
        for key in players.values:
            chosen = players.read(key, built_in_player, scenario.player)
            if name := find_name(key, draft.decks):
                deck_players[name] = chosen
            elif key == "default":
                player = chosen
            elif own_decks:
                message = (
                    f"player: there is no deck {quoted(key)}. {suggestion(key, [*draft.decks, 'default'])}"
                )
                keys.findings.errors.append(Fault(message, players.place(key)))
    else:
        player = keys.read("player", built_in_player, player)
    return replace(
        scenario,
        player=player,
        deck_players=deck_players,
        games=keys.read("games", lambda value: whole_number(value, 1, MOST_GAMES), scenario.games),
        seed=keys.read("seed", lambda value: whole_number(value, 0, _LARGEST_SEED), scenario.seed),
        first=keys.read("first", first, scenario.first),
        targets=read_targets(keys),
        tune=read_tune(draft, keys, strict=own_decks),
    )
