"""Invented cards in the layout of the public card lists: a sheet for each type, with all its untidiness."""

from simcli.inputs.loading import load_scenario
from tests.support import play

FILES = {
    "creatures.csv": (
        "name,set,id,tribe,courage,power,wisdom,speed,energy,mugic,elements,types,ability,unique,artist\r\n"
        '"Orrin, Reed Cutter",ONE,1,OverWorld,50,40,30,20,30,1,"Earth, Water",Scout,"Wades.\nHums.",1,\r\n'
        "Grask ,ONE,2,UnderWorld,20,30,40,50,35,0,Fire,Chieftan,,,\n"
    ),
    "attacks.csv": (
        "name,set,id,bp,base,fire,air,earth,water,ability,Flavor Text,Unique\n"
        "Hard Stare,ONE,3,0,,,,,,Deals 10 to a coward.,,\n"
        "Hot Mud,ONE,4,1,5,10,,0,5,,,\n"
        "Hot Mud,TWO,9,1,5,10,,0,5,,A reprint.,\n"
        "Draught,ONE,5,1,0,,10,,,,,\n"
    ),
    "locations.csv": "name,set,id,initiative,ability\nHigh Seat,ONE,6,Chieftain,Nobody heals.\n",
    "battlegear.csv": "name,set,id,ability\nTin Hat,ONE,7,Adds 5 energy.\n",
    "mugic.csv": "name,set,id,tribe,cost,ability\nLow Hum,ONE,8,Generic,1,Heals 5.\n",
}
SHARED = "1 Hard Stare\n2 Hot Mud\n1 Draught\n1 High Seat\n1 Tin Hat\n1 Low Hum\n"


def test_sheets_play_as_they_are_without_their_text_gear_or_mugic(tmp_path):
    files = {
        **FILES,
        "orrin.txt": f"1 Orrin, Reed Cutter\n{SHARED}",
        "grask.txt": f"1 Grask\n{SHARED}",
        "duel.yaml": (
            "game: chaotic\ncards: ['*.csv']\ndecks: ['*.txt']\n"
            "rules: {creatures: 1, attack_deck: 4, location_deck: 1}\n"
        ),
    }
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode())
    tally = play(load_scenario(tmp_path / "duel.yaml"), "grask", "orrin", 40, ("random", "random"))

    for seat, mud in enumerate((5 + 10, 5 + 0 + 5)):
        for name, damage in {"Hot Mud": mud, "Hard Stare": 0, "Draught": 0}.items():
            row = seat, "attack_damage", name
            assert tally.counts[row] / tally.totals[row] == damage
    assert tally.totals[0, "initiative", "with initiative"] == 40
