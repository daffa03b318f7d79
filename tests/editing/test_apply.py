"""Each expected file is written out by hand, and must come back byte for byte."""

import io
import os
import shlex
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
import yaml
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli

SHEET = (
    "Bestia set;;;;\r\n"
    "Name;Type;Power;Abilities;Text;Notes\r\n"
    'Żubr;animal; 4 ;"Bounty 4";Scores four more.;"two\r\nlines; and ""quotes"""\r\n'
    "\r\n"
    "Fox;animal;4\r\n"
    "Owl;animal;6;;;keep\r\n"
    "Elk;animal;8;;;\r\n"
    "Cub;animal;1;;;"
)
DOCUMENT = """\
# My cards
cards:
  - {name: Żubr, type: animal,   power: 4, abilities: ['Bounty 4']}  # big
  - &fox
    name: Fox
    type: animal
    power: 4   # for now
  - <<: *fox
    name: Owl

  - name: Elk
    type: animal
    power: 8
    abilities:
      - Bounty 1
      - Bounty 2
  - {name: Cub, type: animal, power: 1}
"""
DECK = "# Mine\n3 Żubr\n  3x Fox  # quick\nOwl x3\nElk\n"


@pytest.fixture
def game(tricks):
    """Writes a scenario of one pool file and two decks."""

    def write(name="pool.csv", pool=SHEET, deck=("one.txt", DECK), encoding="utf-8", more=""):
        Path("mine/decks").mkdir(parents=True, exist_ok=True)
        Path("mine", name).write_bytes(pool if isinstance(pool, bytes) else pool.encode(encoding))
        Path("mine/decks", deck[0]).write_bytes(deck[1].encode())
        Path("mine/decks/two.txt").write_bytes(DECK.encode())
        Path("mine/game.yaml").write_text(f"game: tricks  # mine\ncards: [{name}]\ndecks: decks\n{more}")
        return "mine/game.yaml"

    return write


def everything(folder="mine"):
    return {
        str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def applied(scenario, patch, name):
    """The copy of one file, after showing that no other differs and that the originals are whole."""
    before = everything()
    Path("patch.yaml").write_text(yaml.safe_dump(patch, sort_keys=False))
    simcli.apply(scenario, "patch.yaml", out="out")
    copies = everything("out")
    assert everything() == before and copies.keys() == before.keys()
    assert [path for path in before if before[path] != copies[path]] == [name]
    return copies[name]


@pytest.mark.parametrize(
    ("encoding", "mark"), [("utf-8", ""), ("utf-8", "\ufeff"), ("utf-16-be", "\ufeff"), ("windows-1250", "")]
)
def test_a_sheet_differs_only_in_its_cells(game, encoding, mark):
    scenario = game(pool=mark + SHEET, encoding=encoding, more="encoding: windows-1250\n")
    cards = {"Żubr": {"power": 12, "abilities.1": 1}, "Fox": {"abilities": ["Bounty 1", "Bounty 2"]}}
    wanted = SHEET.replace(' 4 ;"Bounty 4"', ' 12 ;"Bounty 1"').replace("l;4\r", 'l;4;"Bounty 1; Bounty 2"\r')
    assert applied(scenario, {"cards": cards}, "pool.csv") == (mark + wanted).encode(encoding)


def test_a_sheet_gains_and_loses_rows(game):
    cards = {"Cub": "remove", "Yak; Old": {"type": "animal", "power": 9}}
    sheet = (
        SHEET.replace("Notes", "Prize").replace("keep", "1").replace('"two\r\nlines; and ""quotes"""', "1")
    )
    wanted = sheet.replace("Cub;animal;1;;;", '"Yak; Old";animal;9;;;1')
    assert applied(game(pool=sheet), {"cards": cards}, "pool.csv").decode() == wanted


def test_a_markdown_table_keeps_its_padding(game):
    rows = "".join(f"| {name:5} | animal |     5 |\n" for name in ("Żubr", "Fox", "Owl", "Elk"))
    table = f"# Cards\n\n| Name  | Type   | Power |\n|---|---|---|\n{rows}"
    wanted = table.replace("Owl   | animal |     5", "Owl   | animal |     7")
    assert applied(game("pool.md", table), {"cards.Owl.power": 7}, "pool.md").decode() == wanted


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("cards", "old", "new"),
    [
        (
            {"Żubr": {"power": 5, "abilities.1": 1}},
            "4, abilities: ['Bounty 4']",
            "5, abilities: ['Bounty 1']",
        ),
        ({"Żubr": {"prize": 2}}, "4']}", "4'], prize: 2}"),
        ({"Owl": {"power": 7, "prize": 3}}, "Owl\n", "Owl\n    prize: 3\n    power: 7\n"),
        ({"Elk": {"abilities.2": 9}}, "Bounty 2", "Bounty 9"),
        ({"Elk": {"abilities": ["Bounty 3"]}}, "\n      - Bounty 1\n      - Bounty 2", " [Bounty 3]"),
        ({"Cub": "remove"}, "  - {name: Cub, type: animal, power: 1}\n", ""),
        (
            {"No": {"type": "animal", "power": 2}},
            "power: 1}\n",
            "power: 1}\n  - {name: 'No', type: animal, power: 2, prize: 1}\n",
        ),
    ],
)
def test_yaml_keeps_its_comments_and_layout(game, cards, old, new, newline):
    found = applied(
        game("pool.yaml", DOCUMENT.replace("\n", newline)), {"cards": cards}, "pool.yaml"
    ).decode()
    wanted = DOCUMENT.replace(old, new).replace("\n", newline)
    assert sorted(found.split(newline)) == sorted(wanted.split(newline)) and len(found) == len(wanted)


def test_json_stays_json(game):
    cards = ",\n".join(
        f'\t"{name}": {{"type": "animal", "power": 4}}' for name in ("Żubr", "Fox", "Owl", "Elk")
    )
    patch = {"cards": {"Fox": {"power": 5, "abilities": ["Bounty 1"]}}}
    wanted = cards.replace(
        '"Fox": {"type": "animal", "power": 4',
        '"Fox": {"type": "animal", "power": 5, "abilities": ["Bounty 1"]',
    )
    assert applied(game("pool.json", f"{{\n{cards}\n}}"), patch, "pool.json").decode() == f"{{\n{wanted}\n}}"


@pytest.mark.parametrize(
    ("name", "deck", "wanted"),
    [
        ("one.txt", DECK, "# Mine\n3 Żubr\n  2x Fox  # quick\n  2 Cub\nOwl x3\n"),
        (
            "one.csv",
            "Qty,Card\n3,Żubr\n3,Fox\n3,Owl\n1,Elk\n",
            "Qty,Card\n3,Żubr\n2,Fox\n2,Cub\n3,Owl\n0,Elk\n",
        ),
        (
            "one.csv",
            "Qty,Card\n,Cub\n3,Żubr\n3,Fox\n3,Owl\n1,Elk\n",
            "Qty,Card\n2,Cub\n3,Żubr\n2,Fox\n3,Owl\n0,Elk\n",
        ),
        (
            "one.yaml",
            "main:\n  - 3 Żubr\n  - 3 Fox # a\n  - 3 Owl\n  - Elk\n",
            "main:\n  - 3 Żubr\n  - 2 Fox # a\n  - 2 Cub\n  - 3 Owl\n",
        ),
        (
            "one.yaml",
            "main: {Żubr: 3, Fox: 3, Owl: 3, Elk: 1}",
            "main: {Żubr: 3, Fox: 2, Cub: 2, Owl: 3, Elk: 0}",
        ),
        ("one.txt", "3 Żubr\nFox\nFox\nFox\n3 Owl\nElk", "3 Żubr\nFox\nFox\n2 Cub\n3 Owl\n"),
    ],
)
def test_a_deck_list_keeps_its_notation(game, name, deck, wanted):
    patch = {"decks": {"one": {"Fox": 2, "Elk": 0, "Cub": 2}}}
    assert applied(game(deck=(name, deck)), patch, f"decks/{name}").decode() == wanted


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        ("", "rules: {hand_size: 2}\n"),
        ("rules:\nseed: 2\n", "rules: {hand_size: 2}\nseed: 2\n"),
        ("rules:\n  Hand Size: 4  # big\n", "rules:\n  Hand Size: 2  # big\n"),
    ],
)
def test_a_rule_goes_into_the_scenario(game, rules, wanted):
    found = applied(game(more=rules), {"rules": {"hand_size": 2}}, "game.yaml").decode()
    assert found == f"game: tricks  # mine\ncards: [pool.csv]\ndecks: decks\n{wanted}"


def workbook(prize="=1+0"):
    """With a chart, a formula that games read, and one that they do not."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet, bold = book.add_worksheet("My cards"), book.add_format({"bold": True})
        sheet.write_row(0, 0, ["Name", "Type", "Power", "Prize", "Abilities"])
        for row, name in enumerate(("Żubr", "Fox", "Owl", "Elk", "Cub"), 1):
            sheet.write_row(row, 0, [name, "animal", 2 * row], bold)
        sheet.write_formula("D2", prize, None, 1)
        sheet.write_formula("D3", "=2-1", None, 1)
        sums = book.add_worksheet("Sums")
        sums.write_formula("A1", "=SUM('My cards'!C2:C6)", None, 30)
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "='My cards'!$C$2:$C$6"})
        sums.insert_chart("C1", chart)
    return file.getvalue()


def test_a_workbook_keeps_its_formatting_formulas_and_other_parts(game):
    cards = {"Żubr": {"power": 7, "abilities": ["Bounty 2"]}, "A & <B>": {"type": "animal", "power": 3}}
    original = workbook()
    copy = applied(game("pool.xlsx", original), {"cards": cards}, "pool.xlsx")

    sheet = openpyxl.load_workbook(io.BytesIO(copy))["My cards"]
    assert [cell.value for cell in sheet[2]] == ["Żubr", "animal", 7, "=1+0", "Bounty 2"]
    assert [cell.value for cell in sheet[7]] == ["A & <B>", "animal", 3, 1, None]
    assert sheet["C2"].font.b and sheet["A7"].font.b
    stored = openpyxl.load_workbook(io.BytesIO(copy), data_only=True)
    assert (stored["My cards"]["D2"].value, stored["Sums"]["A1"].value) == (1, None)
    old, new = (zipfile.ZipFile(io.BytesIO(content)) for content in (original, copy))
    assert [name for name in sorted(old.namelist()) if old.read(name) != new.read(name)] == [
        "xl/workbook.xml", "xl/worksheets/sheet1.xml", "xl/worksheets/sheet2.xml",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "pool", "change", "words"),
    [
        ("pool.xlsx", workbook(), "cards.Fox.prize=2", r"D3.*Fox: prize 1 → 2.*holds a formula"),
        ("pool.xlsx", workbook("=Sums!A1/30"), "cards.Fox.power=9", r"formula in My cards!D2 would change"),
        ("pool.csv", SHEET, "cards.Fox.prize=2", r"Fox: prize 1 → 2.*no column for prize"),
        ("pool.yaml", DOCUMENT, "cards.Fox.power=9", r"would differ from the patch \(Owl: power 4 → 9\)"),
    ],
    ids=["formula", "feeds a formula", "no column", "anchor"],
)
def test_what_is_unsafe_is_refused_whole_with_the_edits_to_make(game, name, pool, change, words):
    scenario = game(name, pool)
    before = everything()
    with pytest.raises(simcli.InputError, match=words) as refusal:
        simcli.apply(scenario, change, "rules.hand_size=2", in_place=True)
    assert "Rule hand_size: 3 → 2" in str(refusal.value) and everything() == before


def test_printed_text_with_the_old_number_is_pointed_out(game):
    (stale,) = simcli.apply(game(), {"cards.Żubr.abilities.1": 1, "cards.Fox.power": 5}, out="a").findings
    assert (stale.code, stale.where) == ("stale_text", os.path.join("mine", "pool.csv:3"))
    assert not simcli.apply(
        game(), {"cards.Żubr.abilities.1": 1, "cards.Żubr.text": "One."}, out="b"
    ).findings


def test_in_place_keeps_a_backup_of_each_change(game):
    scenario = game()
    for power in (5, 6):
        simcli.apply(scenario, f"cards.Fox.power={power}", in_place=True)
    files = everything()
    assert [files[f"pool{mark}.csv"].decode() for mark in (".before-apply", ".before-apply-2", "")] == [
        SHEET.replace("Fox;animal;4", f"Fox;animal;{power}") for power in (4, 5, 6)
    ]
    swept = simcli.validate(scenario, cards="mine/*.csv")["files"].query("holds == 'cards'")
    assert swept["file"].tolist() == ["pool.csv"]


@pytest.mark.parametrize(
    ("trouble", "raised"),
    [(PermissionError(13, "Denied"), simcli.InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_in_place_replaces_all_files_or_none(game, monkeypatch, trouble, raised):
    scenario, replace = game(), os.replace
    before, mine = everything(), Path("mine").resolve()

    def locked(draft, path):
        if path == mine / "pool.csv":
            assert (mine / "game.yaml").read_bytes() != before["game.yaml"]
            raise trouble
        replace(draft, path)

    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(raised):
        simcli.apply(scenario, "rules.hand_size=2", "cards.Fox.power=5", in_place=True)
    assert everything() == before


def test_copies_never_replace_the_originals_and_others_only_with_force(game):
    scenario, change = game(), "cards.Fox.power=5"
    with pytest.raises(simcli.InputError, match="--in-place"):
        simcli.apply(scenario, change, out="mine", force=True)
    simcli.apply(scenario, change, out="out")
    with pytest.raises(simcli.InputError, match="--force"):
        simcli.apply(scenario, change, out="out")
    Path("out/decks/old.txt").write_text(DECK, encoding="utf-8")
    assert [each.code for each in simcli.apply(scenario, change, out="out", force=True).findings] == [
        "leftover_files"
    ]
    with pytest.raises(simcli.InputError, match="starter"):
        simcli.apply("tricks", "rules.hand_size=2", in_place=True)


def test_a_copy_does_not_go_on_reading_a_file_named_by_its_full_path(game):
    scenario = game()
    Path(scenario).write_text(f"game: tricks\ncards: {Path('mine/pool.csv').resolve()}\ndecks: decks\n")
    simcli.apply(scenario, "cards.Fox.power=5", out="out")
    assert "cards: pool.csv\n" in Path("out/game.yaml").read_text()


@pytest.mark.parametrize("form", ["csv", "xlsx", "yaml"])
def test_tune_then_apply_then_check_is_check_with_the_patch(tricks, form):
    held = {2: 3, 4: 3, 6: 3, 8: 1}
    rows = [[f"{deck} {power}", "animal", power] for deck in ("red", "blue") for power in held]
    rows[0][2] = 30
    headers = ["name", "type", "power"]
    if form == "xlsx":
        book = openpyxl.Workbook()
        for row in (headers, *rows):
            book.active.append(row)
        book.save("pool.xlsx")
    else:
        sheet = "".join(",".join(map(str, row)) + "\n" for row in (headers, *rows))
        listed = yaml.safe_dump({"cards": [dict(zip(headers, row, strict=True)) for row in rows]})
        Path(f"pool.{form}").write_text(sheet if form == "csv" else listed)
    for deck in ("red", "blue"):
        Path(f"{deck}.txt").write_text("".join(f"{n} {deck} {power}\n" for power, n in held.items()))
    Path("game.yaml").write_text(
        f"game: tricks\ngames: 100\ncards: pool.{form}\ndecks: [red.txt, blue.txt]\n"
    )

    def run(line):
        return CliRunner().invoke(cli, shlex.split(line)[1:]).stdout

    def suggested(output, command):
        return next(line for line in output.splitlines() if line.startswith(f"  simcli {command}"))

    written = run(suggested(run("simcli tune game.yaml --budget 3000 --jobs 1"), "apply"))
    assert "red 2: power 30 → " in written
    on_copies = run(f"{suggested(written, 'check')} --format json")
    assert on_copies == run("simcli check game.yaml --patch patch.yaml --format json")
    assert on_copies != run("simcli check game.yaml --format json")
