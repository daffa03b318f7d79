"""The keys of a scenario file that say how to play and tune, some of which name its decks and cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, replace

from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.field_values import field_value
from simcli.inputs.findings import Findings
from simcli.inputs.limits import LARGEST_DECK, MOST_GAMES, MOST_VALUES
from simcli.inputs.names import find_name, tidy
from simcli.inputs.scenario import Scenario, TuneSettings
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.paths import InputPath, parse_values, resolve
from simcli.inputs.scenario.rule_values import find_parameter, rule_value
from simcli.inputs.scenario.settings import Section, built_in_player, read_targets
from simcli.inputs.values import BadValue, as_list, as_text, whole_number
from simcli.kernel.fields import LARGEST_NUMBER, RuleValue

_LARGEST_SEED = 10**38


def with_settings(draft: Draft, keys: Section, own_decks: bool) -> Scenario:
    """Where options replaced the scenario's cards or decks, settings for those that are gone are dropped."""
    scenario = Scenario(
        spec=draft.spec,
        pool=draft.pool,
        decks=draft.decks,
        rules=draft.rules,
        allow_unmodelled=draft.allow_unmodelled,
        left_out=draft.left_out,
        headers=draft.headers,
        title=keys.read("title", lambda value: tidy(as_text(value)), ""),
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
        tune=_read_tune(draft, keys, strict=own_decks),
    )


def _read_tune(draft: Draft, scenario: Section, strict: bool) -> TuneSettings:
    """Unless `strict`, a lock or a range for a card that the pool lacks is dropped."""
    section = scenario.section("tune", tuple(setting.name for setting in fields(TuneSettings)))
    unknown = scenario.findings if strict else Findings()
    lock = []
    for name in as_list(section.values.get("lock")):
        with unknown.collecting(section.place("lock")):
            lock.append(draft.card_name(str(name)))
    ranges = {}
    written = section.section("ranges")
    for key in written.values:
        with unknown.collecting(written.place(key)):
            path = resolve(draft, key)
            ranges[str(path)] = written.read(key, lambda node, path=path: _values(draft, path, node), ())
    return TuneSettings(
        tuple(lock),
        {path: values for path, values in ranges.items() if values},
        section.read("max_edits", lambda value: whole_number(value, 1, MOST_VALUES), None),
        section.read("budget", lambda value: whole_number(value, 1, MOST_GAMES), None),
    )


def _values(draft: Draft, path: InputPath, node: object) -> tuple[RuleValue, ...]:
    values = node if isinstance(node, list) else parse_values(as_text(node))
    return tuple(dict.fromkeys(_value(draft, path, value) for value in values))


def _value(draft: Draft, path: InputPath, value: object) -> RuleValue:
    if path.section == "rules":
        return rule_value(find_parameter(draft.spec, path.owner), value)
    if path.number:
        return whole_number(value, 0, LARGEST_NUMBER)
    if path.section == "decks" and path.part:
        return whole_number(value, 0, LARGEST_DECK)
    if path.section == "cards" and (type_name := draft.pool[path.owner].type):
        for column in draft.spec.card_type(type_name).fields:
            if column.name == path.part and isinstance(number := field_value(column, value), int):
                return number
    raise BadValue("only a rule, a card's number or a count in a deck can have a range")
