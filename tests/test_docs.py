"""The manual's examples run, its links lead somewhere, and its reference tables match the code."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from simcli.cli.main import cli
from simcli.kernel.registry import game_names, load_game

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- file: (?P<file>.+?) -->\n+)?```(?P<kind>\w*)\n(?P<text>.*?)^```$", re.M | re.S)
RUNNERS = {"sh": ["bash", "-eo", "pipefail", "-c"], "python": [sys.executable, "-c"]}


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def anchors(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", page.read_text()), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [page for page in PAGES if "```sh" in page.read_text()], ids=page_name)
def test_the_examples_run_in_order_in_an_empty_folder(page, tmp_path):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    if page.stem == "tutorial":
        for folder in ("cards", "scenarios"):
            shutil.copytree(ROOT / folder, tmp_path / folder)
    for block in BLOCK.finditer(page.read_text()):
        if block["file"]:
            (tmp_path / block["file"]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / block["file"]).write_text(block["text"])
        elif block["kind"] in RUNNERS:
            if re.search(r"\bjq\b", block["text"]) and not shutil.which("jq"):
                pytest.skip("jq is not installed")
            command = [*RUNNERS[block["kind"]], block["text"]]
            done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
            assert done.returncode == 0, f"{block['text']}\n{done.stdout[-2000:]}\n{done.stderr[-2000:]}"


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_lead_to_files_and_headings(page):
    def leads_somewhere(file, anchor):
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text()))
    assert [link for link in links if not leads_somewhere(*link)] == []


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"({page_name(page)})" not in PAGES[0].read_text()] == []


@pytest.mark.parametrize("game", game_names())
def test_a_games_page_has_all_its_fields_parameters_words_and_measures(game):
    spec = load_game(game)
    code = " ".join(
        re.findall("`([^`]+)`", BLOCK.sub("", (ROOT / f"docs/games/{game}.md").read_text()))
    ).lower()
    fields = [field for card_type in spec.card_types for field in card_type.fields if field.plays]
    names = [declared.name for declared in (*fields, *spec.parameters, *spec.curves, *spec.measures)]
    names += [
        part for words in spec.vocabulary.by_kind().values() for word in words for part in word.key.split()
    ]
    assert [name for name in names if not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", code)] == []


def test_the_commands_page_has_every_command_and_flag_and_no_other():
    page = (ROOT / "docs/commands.md").read_text()
    context = click.Context(cli)
    commands = [cli.get_command(context, name) for name in cli.list_commands(context)]
    flags = {flag for command in [cli, *commands] for option in command.params for flag in option.opts}
    assert set(re.findall(r"--[a-z][a-z-]*", page)) - {"--help"} == {
        flag for flag in flags if flag[:2] == "--"
    }
    assert [command.name for command in commands if f"`{command.name} " not in page] == []


def test_the_word_that_the_architecture_shows_is_the_real_one():
    shown = [
        block["text"]
        for block in BLOCK.finditer((ROOT / "docs/architecture.md").read_text())
        if block["kind"] in ("py", "text")
    ]
    files = ("simcli/games/apocalith/words/reserves.py", "tests/games/apocalith/test_abilities.py")
    for text, path in zip(shown, files, strict=True):
        assert text in (ROOT / path).read_text()
