import os
from dataclasses import replace

import pytest

from simcli.kernel.engine.play import FAIR
from simcli.runs.jobs import PlayerSpec, fingerprint
from tests.runs.runs_support import job, output_of, own_player


def with_setup(base, **changes):
    return replace(base, setup=replace(base.setup, **changes))


def with_card(base, **changes):
    return with_setup(base, cards=(replace(base.setup.cards[0], **changes), *base.setup.cards[1:]))


def test_whatever_can_change_a_game_changes_the_fingerprint():
    base = job(10)
    deck, opponent = base.setup.decks
    reordered = replace(deck, zones={zone: names[::-1] for zone, names in deck.zones.items()})
    jobs = [
        base,
        job(11),
        job(10, start=2),
        job(10, key=base.key + 1),
        job(10, first=FAIR),
        job(10, player=PlayerSpec("random")),
        job(10, player=own_player("return options[0]")),
        job(10, player=own_player("return options[-1]")),
        with_setup(base, rules=base.setup.rules | {next(iter(base.setup.rules)): 12345}),
        with_setup(base, decks=(opponent, deck)),
        with_setup(base, decks=(reordered, opponent)),
        with_setup(base, cards=base.setup.cards[::-1]),
        with_card(base, fields=base.setup.cards[0].fields | {"energy": 12345}),
    ]
    assert len(set(map(fingerprint, jobs))) == len(jobs)


@pytest.mark.parametrize(
    "change",
    [
        lambda base: replace(base, detail=False, keep_winners=True),
        lambda base: with_card(base, prose="Other words."),
        lambda base: with_setup(base, rules=dict(reversed(base.setup.rules.items()))),
    ],
)
def test_what_changes_no_game_leaves_it_alone(change):
    assert fingerprint(change(job(10))) == fingerprint(job(10))


def test_it_follows_the_engine_version(monkeypatch):
    before = fingerprint(job(10))
    monkeypatch.setattr("simcli.runs.jobs.game_version", lambda game: "newer")
    assert fingerprint(job(10)) != before


def test_it_is_the_same_in_another_process(pytestconfig):
    code = "from tests.runs.test_jobs import *; print(fingerprint(job(10)))"
    printed = output_of("-c", code, cwd=pytestconfig.rootpath, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert printed.strip() == fingerprint(job(10))


def test_editing_a_game_installed_from_outside_changes_its_version(tmp_path):
    (tmp_path / "fifth-1.dist-info").mkdir()
    (tmp_path / "fifth-1.dist-info" / "METADATA").write_text("Name: fifth\nVersion: 1\n")
    (tmp_path / "fifth-1.dist-info" / "entry_points.txt").write_text(
        "[simcli.games]\nfifth = fifth.spec:Spec\n"
    )
    (tmp_path / "fifth").mkdir()
    (tmp_path / "fifth" / "spec.py").write_text(
        "class Spec:\n    weights = None\n    def prepare(setup): ...\n"
    )

    def version(rules):
        (tmp_path / "fifth" / "rules.py").write_text(rules)
        code = "from simcli.runs.versions import game_version; print(game_version('fifth'))"
        return output_of("-c", code, cwd=tmp_path)

    assert version("LIFE = 20") != version("LIFE = 30")
