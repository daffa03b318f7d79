"""Every form of card sheet gives the clean file's cards, or a message that names the cause."""

import re
import textwrap

import pytest

from simcli.inputs.loading import load_scenario
from tests.inputs.inputs_support import (
    COUNTS,
    DECK,
    HEADERS,
    ROWS,
    SMALL,
    TABLE,
    changed,
    clean,
    inspect,
    load,
    refusal,
    said,
    separated,
    with_deck,
    write,
)


def test_the_clean_sheet_has_the_written_values():
    pool = clean()
    assert list(pool) == list(COUNTS)
    hound = pool["Żar Hound"]
    assert [hound.fields[name] for name in ("max_charge", "recharge", "min_charge")] == [5, 2, 1]
    assert [ability.text for ability in hound.abilities] == ["Devour", "on build: draw 1"]
    assert pool["Wall, the Last"].fields["min_charge"] is None
    assert (pool["Spark"].number("cost"), pool["Old Pump"].number("power")) == (2, 3)


@pytest.mark.parametrize("name", ["pool.csv", "pool.tsv", "pool.txt"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("declared", [False, True])
def test_separators_whatever_the_extension(name, separator, declared):
    text = f"sep={separator}\n" * declared + separated(separator=separator)
    assert load(write(name, text)).pool == clean()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_guess(encoding):
    scenario = load(write("pool.csv", separated(), encoding))
    assert (scenario.pool, scenario.warnings) == (clean(), ())
    for name in ("Серый страж", "红龙之王刭匭"):
        assert name in load(write("pool.csv", separated(changed(0, "name", name)), encoding)).pool


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Żelazny Sługa", "windows-1250"), ("Città Perduta", "windows-1252"), ("Coração", "windows-1252")],
)
def test_other_encodings_are_guessed_and_said(name, encoding):
    scenario = load(write("pool.csv", separated(changed(0, "name", name)), encoding))
    assert name in scenario.pool
    assert f"guessed as {encoding}" in said(scenario.warnings)


def test_the_encoding_option_settles_a_guess_and_spares_utf8_decks():
    write("pool.csv", separated(changed(0, "name", "Sęp")), "cp1250")
    deck = write("mine.txt", DECK.replace("Żar Hound", "Sęp"))
    scenario = load("pool.csv", decks=[deck], changes=[SMALL], encoding="cp1250")
    assert (scenario.decks["mine"].counts()["Sęp"], scenario.warnings) == (2, ())
    assert "not an encoding" in refusal(load, "pool.csv", encoding="rot13")


LAYOUTS = {
    "crlf": separated(end="\r\n"),
    "cr": separated(end="\r"),
    "mixed line ends": separated().replace("\n", "\r\n", 2),
    "quoted line break": separated(changed(0, "abilities", "Devour\r\non build: draw 1")),
    "padded": separated([[f" {cell} " for cell in row] for row in TABLE]),
    "space before a quote": separated().replace(",", ", ").replace("Wall,  the", "Wall, the"),
    "short rows": "\n".join(line.rstrip(",") for line in separated().splitlines()),
    "empty rows": separated([[], HEADERS, [""] * 8, *ROWS[:2], [], *ROWS[2:], [""] * 8]),
    "title": separated([["My cards, v2"], ["Name", "Ada"], [], *TABLE]),
    "first column empty": separated([["", *row] for row in TABLE]),
    "spacer column": separated([[*row[:2], "", *row[2:]] for row in TABLE]),
    "header again": separated([HEADERS, *ROWS[:2], HEADERS, *ROWS[2:]]),
    "placeholders": separated([*TABLE, ["???", "attacker"], ["TBD"], ["", "defender"], ["Total", "", 15]]),
    "columns reversed": separated([row[::-1] for row in TABLE]),
    "keywords apart": separated(
        [[*HEADERS[:7], "Keywords", "Ability 1"], [*ROWS[0][:7], "Devour", "on build: draw 1"], *ROWS[1:]]
    ),
    "a column for a keyword": separated(
        [[*HEADERS[:7], "Devour", "Frenzy", "Abilities"], [*ROWS[0][:7], "x", 0, "on build: draw 1"]]
        + [[*row[:7], "", "", row[7]] for row in ROWS[1:]]
    ),
    "types as headings": separated(
        [
            [HEADERS[0], *HEADERS[2:]],
            *(part for row in ROWS for part in ([row[1].title()], [row[0], *row[2:]])),
        ]
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    scenario = load(write("pool.csv", LAYOUTS[layout]))
    assert (scenario.pool, scenario.warnings) == (clean(), ())


@pytest.mark.parametrize(
    "headers",
    [
        "NAME,Type,Max Charge,RECHARGE,Min-Charge,Power,Cost,Abilities",
        "Card Name,Card Type,HP,Regen,minCharge,Yield,Price,Ability",
        "Nome,Tipo,Carica massima,Ricarica,Carica minima,Potenza,Costo,Abilità",
        "card_name,card_type,stat_max_charge,stat_recharge,min_charge (opt),base power,cost value,abilities",
        "zz_name,zz_type,zz_max_charge,zz_recharge,zz_min_charge,zz_power,zz_cost,zz_abilities",
    ],
)
def test_headers_in_other_spellings(headers):
    assert load(write("pool.csv", separated([headers.split(","), *ROWS]))).pool == clean()


@pytest.mark.parametrize(
    ("game", "english", "own"),
    [
        (
            "apocalith",
            "name,type,max_charge,recharge\nA,attacker,3,1",
            "Nome;Tipo;Carica;Ricarica\nA;Attaccante;3;1",
        ),
        (
            "chaotic",
            'name,type,courage,energy,elements\nA,creature,40,50,"fire, water"',
            "Nome;Tipo;Coragem;Energia;Elementos\nA;Criatura;40;50;Água e Fogo",
        ),
        (
            "champions",
            "name,type,strength,health,command_cost\nA,servant,3,2,1",
            "Nazwa;Typ;Siła;Życie;Koszt\nA;Sługa;3;2;1",
        ),
        (
            "deus-impetus",
            "name,type,cost,kind,severity\nA,attack,2,fast,deep",
            "Nome;Tipo;Costo;Categoria;Gravità\nA;Attacco;2;Veloce;Profonda",
        ),
    ],
)
def test_the_rulebooks_own_language(game, english, own):
    expected = load(write("english.csv", english), game=game).pool
    assert list(expected) == ["A"]
    assert load(write("own.csv", own), game=game).pool == expected


ODD = ["Handle", "Role", "Top", "Tick", "Floor", "Pull", "Fee", "Script"]


@pytest.mark.parametrize(
    ("top", "columns"),
    [
        ([ODD], str(dict(zip(ODD, HEADERS, strict=True)))),
        ([ODD], str(dict(zip(HEADERS, ODD, strict=True)))),
        ([ODD], str(HEADERS)),
        ([], str(HEADERS)),
        ([], str(dict(enumerate(HEADERS, 1)))),
        ([], str(dict(zip(HEADERS, "ABCDEFGH", strict=True)))),
    ],
)
def test_a_column_map_by_name_or_position(top, columns):
    write("pool.csv", separated([*top, *ROWS]))
    assert (
        load_scenario(write("s.yaml", f"game: apocalith\ncards: pool.csv\ncolumns: {columns}")).pool
        == clean()
    )


@pytest.mark.parametrize("top", [[ODD], [], [["Name", "Type", *ODD[2:]]]])
def test_the_lines_that_the_error_shows_can_be_filled_in_and_pasted(top):
    message = refusal(load, write("pool.csv", separated([*top, *ROWS])))
    lines = textwrap.dedent(message[message.index("    columns:") :])
    for column, (header, name) in enumerate(zip(ODD, HEADERS, strict=True), 1):
        lines = re.sub(f"({header}|{column}): FIELD", rf"\1: {name}", lines)
    assert load_scenario(write("s.yaml", f"game: apocalith\ncards: pool.csv\n{lines}")).pool == clean()


def test_a_map_to_an_unknown_field_is_refused():
    message = refusal(load_scenario, write("s.yaml", "game: apocalith\ncolumns: {Top: max_charg}"))
    assert "s.yaml:2" in message and "'max_charge'" in message


def test_extra_columns_are_listed_and_a_misspelt_one_is_a_warning():
    extra = [
        [*HEADERS, "Artist", "Flavour text", "Playtester"],
        *([*row, "Ada", "Grr", "Bo"] for row in ROWS),
    ]
    findings = inspect(write("pool.csv", separated(extra)))
    assert (findings.files[0].ignored, findings.warnings) == (["Artist", "Flavour text", "Playtester"], [])
    misspelt = load(write("pool.csv", separated().replace("min_charge", "min_chrage")))
    assert "pool.csv:2: 'min_chrage' is not a field. Did you mean 'min_charge'?" in said(misspelt.warnings)


def test_numbers_under_an_unknown_header_never_become_a_silent_default():
    assert "Guts: FIELD" in refusal(load, write("creatures.csv", "name,energy,Guts\nA,50,40"), game="chaotic")
    one = load(write("attacks.csv", "name,base,air,earth,water,Blaze\nA,5,,,,10"), game="chaotic")
    assert "'Blaze' is not read, and no column gives fire" in said(one.warnings)
    other = load(write("locations.csv", "name,Who starts\nA,Power"), game="chaotic")
    assert "columns: {Who starts: initiative}" in said(other.warnings)
    assert "Oomph: FIELD" in refusal(load, write("attacks.csv", "name,Oomph\nA,5"), game="chaotic")


@pytest.mark.parametrize("written", ["5", "5.0", "5,0", " 5 ", "5.00", "+5", "005", "５", "5.00E+00"])
def test_ways_to_write_five(written):
    assert load(write("pool.csv", separated(changed(0, "max_charge", written)))).pool == clean()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((yes, True) for yes in ("yes", "x", "1", "TRUE", "Sì", "tak", "✓")),
        ("", False),
        ("no", False),
        ("0", False),
    ],
)
def test_ways_to_write_a_flag(written, meant):
    pool = load(write("attacks.csv", f"name,base,unique\nA,5,{written}"), game="chaotic").pool
    assert pool["A"].fields["unique"] is meant


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("elements", '"Water, Fire"'),
        ("elements", "fire/water"),
        ("elements", "Fire Water"),
        ("fire,air,earth,water", "x,,0,TRUE"),
        ("Element 1,Element 2", "fire,water"),
        ("is_fire,is_air,is_water", "1,0,1"),
    ],
)
def test_a_list_in_one_cell_or_as_flag_columns(headers, cells):
    pool = load(write("creatures.csv", f"name,energy,{headers}\nA,50,{cells}"), game="chaotic").pool
    assert pool["A"].values("elements") == ("fire", "water")


@pytest.mark.parametrize("written", ["X", "2 blood", "5.5", "", "-", "-3", "1.000", "#REF!", "9" * 5000])
def test_a_bad_number_is_never_zero(written):
    table = changed(0, "max_charge", written)
    assert "pool.csv:2: 'Żar Hound': max_charge:" in refusal(with_deck, table=table)
    unused = load("pool.csv")
    assert "Żar Hound" not in unused.pool
    assert "pool.csv:2" in said(unused.warnings)


def test_a_bad_number_in_an_optional_field_is_not_its_default():
    assert "'Spark': cost: found 'X'" in refusal(with_deck, table=changed(2, "cost", "X"))


def test_a_change_can_mend_a_bad_number():
    mended = with_deck(table=changed(2, "cost", "X"), changes=["cards.Spark.cost=2"])
    assert mended.pool == clean()


def test_a_card_that_needs_a_faulty_card_is_faulty():
    table = [*changed(0, "abilities", 'Transformation "big one"'), ["Big One", "attacker", "X", 1]]
    assert "pool.csv:6: 'Big One': max_charge" in refusal(with_deck, table=table)
    table[-1][2] = 9
    assert list(with_deck(table=table).pool["Żar Hound"].abilities[0].card_names()) == ["Big One"]


def test_a_name_twice():
    table = [[*HEADERS, "set"], *([*row, "ONE"] for row in ROWS), ["SPARK", *ROWS[2][1:], "TWO"]]
    assert with_deck(write("a.txt", DECK.replace("Spark", "Spark (TWO)")), table).pool == clean()
    table[-1][6] = 4
    message = refusal(with_deck, table=table)
    assert "different cost" in message and "'Spark (ONE)' or 'Spark (TWO)'" in message
    chosen = with_deck("a.txt", table)
    assert [chosen.pool[name].number("cost") for name in chosen.decks["a"].zones["main"][-2:]] == [4, 4]
    assert "Spark" not in load("pool.csv").pool
    assert "no card 'Spark (NINE)'" in refusal(with_deck, write("a.txt", "2 Spark (NINE)"), table)


def test_a_name_over_two_columns():
    table = [[*HEADERS, "Subtitle"], ROWS[0], ["Wall", *ROWS[1][1:], "the Last"], *ROWS[2:]]
    scenario = with_deck(write("mine.txt", DECK.replace("Wall, the", "Wall - the")), table)
    assert (scenario.pool, scenario.decks["mine"].counts()) == (clean(), COUNTS)


@pytest.mark.parametrize(
    "name", ["creatures.csv", "Chaotic DB - Creature cards (2024).csv", "allCriaturas.tsv"]
)
def test_the_type_in_a_files_name_beside_a_column_of_subtypes(name):
    card = load(write(name, "Name,Type,Energy\nA,Scout,50"), game="chaotic").pool["A"]
    assert (card.type, card.values("types")) == ("creature", ("Scout",))


def test_without_any_type_the_error_shows_the_scenario_line():
    assert "{path: list.csv, type: TYPE}" in refusal(load, write("list.csv", "name,hp,recharge\nA,3,1"))
    scenario = load_scenario(write("s.yaml", "game: apocalith\ncards: [{path: list.csv, type: defender}]"))
    assert scenario.pool["A"].type == "defender"


def test_cells_that_slipped_from_their_headers():
    assert "pool.csv:3: a quote" in refusal(load, write("pool.csv", separated().replace('Last"', "Last")))
    slipped = load(write("pool.csv", "name,type,max_charge,recharge\nA,attacker,5,0,1\nB,attacker,5,1"))
    assert list(slipped.pool) == ["B"] and "5 cells under 4 headers" in said(slipped.warnings)


def test_two_columns_that_disagree():
    scenario = load(write("pool.csv", "name,type,hp,capacity,recharge\nA,attacker,5,6,1\nB,attacker,5,5,1"))
    assert list(scenario.pool) == ["B"] and "'hp' and 'capacity'" in said(scenario.warnings)


def test_an_ability_error_points_at_the_word():
    table = changed(2, "abilities", "on play: gian 3; on play: draw 1")
    message = refusal(with_deck, table=table)
    assert "pool.csv:4" in message and "Did you mean 'gain'?" in message
    assert "    on play: gian 3\n             ^^^^" in message
    allowed = with_deck(table=table, allow_unmodelled=True)
    spark = allowed.pool["Spark"]
    assert (len(spark.abilities), spark.unread, allowed.is_unmodelled(spark)) == (
        1,
        ("on play: gian 3",),
        True,
    )


def test_prose_is_unmodelled_unless_it_is_called_flavour():
    scenario = load(write("technologies.csv", "name,text,abilities\nA,Win the game.,\nB,It hums.,none\nC,,"))
    assert [scenario.is_unmodelled(card) for card in scenario.pool.values()] == [True, False, False]


@pytest.mark.parametrize("written", ["", "n/a"])
def test_a_blank_is_zero_only_where_the_rules_say_so(written):
    sheet = f"name,type,courage,energy,base\nShy,creature,{written},50,\nJab,attack,,,{written}"
    scenario = load(write("pool.csv", sheet), game="chaotic")
    assert scenario.pool["Jab"].fields["base"] == 0
    assert "'Shy': courage: found a blank" in said(scenario.warnings)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("db.csv", "Attack,Base Dmg,Fire Dmg,Air Dmg\nJab,5,10,"),
        ("db.json", '[{"name": {"en": "Jab"}, "type": "attack", "damage": {"base": 5, "fire": 10}}]'),
        ("attacks.json", '[{"name": "Jab", "base": 5, "elements": [{"type": "Fire", "damage": 10}]}]'),
        ("attacks.json", '[{"gsx$name": {"$t": "Jab"}, "gsx$base": {"$t": "5"}, "gsx$fire": {"$t": "10"}}]'),
    ],
)
def test_habits_of_public_databases(name, text):
    scenario = load(write(name, text), game="chaotic")
    assert [scenario.pool["Jab"].fields[field] for field in ("base", "fire", "air")] == [5, 10, None]
    assert scenario.warnings == ()
