"""Describes all that is public. `python -m tests.contract.surface` adds what is new to surface.json."""

import inspect
import json
import tempfile
from contextlib import chdir
from pathlib import Path

import click

import simcli
from simcli.api.options import Options
from simcli.cli.main import cli
from simcli.kernel.registry import game_names, load_game
from simcli.report.data_formats import json_text

PINNED = Path(__file__).with_name("surface.json")
SAMPLES = Path(__file__).with_name("format-1")
GAMES = ("apocalith", "champions", "chaotic", "deus-impetus", "duel")
RESULT_FIELDS = (
    "command", "summary", "tables", "findings", "exit_code", "out", "game", "seed", "players", "rules",
    "inputs_hash", "unmodelled",
)  # fmt: skip


def functions():
    """A parameter that can be given by position has its place, and each says whether it is required."""
    surface = {"names": list(simcli.__all__), "options": list(Options.__annotations__)}
    for name in simcli._COMMANDS:
        parameters = inspect.signature(getattr(simcli, name)).parameters.values()
        surface[name] = [_parameter(place, each) for place, each in enumerate(parameters)]
    surface["Result"] = [name for name in RESULT_FIELDS if name in simcli.Result.__dataclass_fields__]
    surface["Finding"] = [name for name, field in simcli.Finding.__dataclass_fields__.items() if field.repr]
    return surface


def _parameter(place, parameter):
    default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        return "**" if parameter.kind is parameter.VAR_KEYWORD else f"{place}: *"
    return f"{'' if parameter.kind is parameter.KEYWORD_ONLY else f'{place}: '}{parameter.name}{default}"


def commands():
    context = click.Context(cli)
    surface = {}
    for name in cli.list_commands(context):
        parameters = cli.get_command(context, name).params
        arguments = [each for each in parameters if isinstance(each, click.Argument)]
        surface[name] = [
            *(
                f"{place}: {'required' if each.required else 'optional'}"
                for place, each in enumerate(arguments)
            ),
            *(flag for each in parameters if each not in arguments for flag in each.opts),
        ]
    return surface


def tables():
    scenario = SAMPLES / "scenario.yaml"
    few = {"games": 4, "jobs": 1}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("pool.yaml").write_text(
            f"game: apocalith\ncards: ['{SAMPLES / 'pool.yaml'}']\nrules: {{deck_size: 6}}"
        )
        results = [
            simcli.games(),
            simcli.games("apocalith"),
            simcli.init("apocalith"),
            simcli.validate(scenario),
            simcli.simulate(scenario, **few),
            simcli.matchups(scenario, **few),
            simcli.replay(scenario, "foxes", "sentries", explain=True),
            simcli.impact(scenario, **few),
            simcli.compare(scenario, change=SAMPLES / "patch.yaml", **few),
            simcli.sweep(scenario, vary={"rules.valley": [30, 40], "rules.start_hand": [2, 3]}, **few),
            simcli.skill(scenario, **few),
            simcli.tune(scenario, budget=3000, **few),
            simcli.build(scenario, improve="foxes", max_swaps=1, budget=3000, **few),
            simcli.build(scenario, rounds=1, budget=3000, **few),
            simcli.rate(scenario, **few),
            simcli.apply(scenario, SAMPLES / "patch.yaml", out="patched"),
            simcli.check(scenario, **few),
            simcli.report(scenario, baseline=SAMPLES / "run", **few),
            simcli.report("pool.yaml", **few),
            simcli.bench("chaotic", games=6),
        ]
    surface = {"json": list(json.loads(json_text(results[4])))}
    for result in results:
        surface.setdefault(f"{result.command} prints first", []).append(next(iter(result.tables)))
        surface.update({f"{result.command} {name}": list(table) for name, table in result.tables.items()})
    return surface


def games():
    surface = {"games": [game for game in game_names() if game in GAMES]}
    for spec in map(load_game, GAMES):
        declared = {
            "rules": spec.parameters,
            "zones": spec.zones,
            "curves": spec.curves,
            "combat": spec.measures,
        }
        declared.update({card_type.name: card_type.fields for card_type in spec.card_types})
        surface.update({f"{spec.name} {kind}": [each.name for each in own] for kind, own in declared.items()})
        for kind, words in spec.vocabulary.by_kind().items():
            if words:
                surface[f"{spec.name} {kind}"] = [word.key for word in words]
    return surface


PARTS = {part.__name__: part for part in (functions, commands, tables, games)}

if __name__ == "__main__":
    pinned = json.loads(PINNED.read_text()) if PINNED.exists() else {}
    blocks = []
    for part, describe in PARTS.items():
        entries = pinned.get(part, {})
        for key, names in describe().items():
            entries[key] = list(dict.fromkeys([*entries.get(key, []), *names]))
        lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(names)}" for key, names in entries.items())
        blocks.append(f'"{part}": {{\n{lines}\n}}')
    PINNED.write_text("{\n" + ",\n".join(blocks) + "\n}\n")
