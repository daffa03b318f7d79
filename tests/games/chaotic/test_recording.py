"""What the recorder counts, in a game that is short enough to count by hand."""

import pytest

from simcli.games.chaotic.spec import SPEC
from simcli.kernel.outcomes import LOSS, WIN
from simcli.kernel.recorder import Recorder
from simcli.kernel.tally import DRAWN, PLAYABLE, PLAYED, Tally
from tests.games.chaotic.positions import BLOW, FEINT, JAB, army, attack, creature, do, location, match_of
from tests.support import start


def recorded(match, *moves):
    held = [[match.ids[name] for name in deck.counts()] for deck in match.setup.decks]
    recorder = Recorder(match.layout, len(SPEC.curves), match.names, held)
    state = start(match, recorder=recorder)
    do(state, *moves)
    recorder.end_game(state.winner, state.turn)
    tally = Tally()
    recorder.write_to(tally)
    return tally


def rows(tally, seat):
    """(count, total) by measure and item, for those that were counted."""
    cells = {key[1:]: (count, tally.totals[key]) for key, count in tally.counts.items() if key[0] == seat}
    return {key: cell for key, cell in cells.items() if cell != (0, 0)}


@pytest.fixture(scope="module")
def duel():
    """The quicker Elk deals 5 twice. The Imp feints, and then deals 5 + 15 to the Elk's 12 energy."""
    imp = [creature("Imp", 20, elements="fire"), attack("Flare", 5, fire=15), FEINT, BLOW]
    match = match_of([*imp, location("speed", "Scree")], [creature("Elk", 12, speed=60), JAB])
    return recorded(match, "attack", "strike", "strike with Feint", "strike", "strike with Flare")


def test_the_winners_measures(duel):
    assert rows(duel, 0) == {
        ("initiative", "without initiative"): (1, 1),
        ("role", "as mover"): (1, 1),
        ("location", "Scree"): (1, 1),
        ("creature", "Imp"): (1, 1),
        ("pairing", "Imp against Elk"): (1, 1),
        ("strikes", "in a combat"): (4, 1),
        ("attack_damage", "Flare"): (20, 1),
        ("attack_damage", "Feint"): (0, 1),
        ("damage_source", "base"): (5, 0),
        ("damage_source", "elemental"): (15, 0),
        ("harmless_strikes", "of all"): (1, 2),
        ("overkill", "in a winning strike"): (8, 1),
        ("standoffs", "stalemate"): (0, 1),
        ("standoffs", "showdown"): (0, 1),
    }


def test_the_losers_measures(duel):
    lost = rows(duel, 1)
    for key in [("initiative", "with initiative"), ("role", "as defender"), ("pairing", "Elk against Imp")]:
        assert lost[key] == (0, 1)
    assert lost["attack_damage", "Jab"] == (10, 2)
    assert ("overkill", "in a winning strike") not in lost


def test_curves_and_the_fates_of_cards(duel):
    assert duel.curves == {(0, WIN, 0, 1, 1): 1, (0, WIN, 1, 1, 20): 1}
    played = DRAWN | PLAYABLE | PLAYED
    assert set(duel.cards) == {
        *((0, name, played, WIN) for name in ("Imp", "Flare", "Feint", "Scree")),
        (0, "Blow", DRAWN | PLAYABLE, WIN),
        (1, "Elk", played, LOSS),
        (1, "Jab", played, LOSS),
        (1, "Plain", 0, LOSS),
    }


def test_stalemates_and_showdowns_are_counted_and_a_stalemate_is_nobodys_win():
    match = match_of([*army("N", 3), FEINT], [*army("S", 3), FEINT], stalemate_strikes=1)
    tally = recorded(
        match,
        *("attack S1 (space 4) with N1", "strike", "strike", "end"),
        *("move S2 (space 3) to space 4", "end", "move N2 (space 2) to space 1", "end"),
        *("move S2 (space 4) to space 3", "end", "pick N2", "pick S2", "strike", "strike"),
        *("move N3 (space 0) to space 1", "end", "move S3 (space 5) to space 3", "end"),
        *("attack S3", "strike", "strike"),
    )
    counted = rows(tally, 0)
    assert (counted["standoffs", "stalemate"], counted["standoffs", "showdown"]) == ((3, 3), (1, 3))
    assert (counted["role", "as mover"], counted["role", "as defender"]) == ((0, 2), (0, 1))
