"""What creatures may and may not do, and what mugic costs them."""

from __future__ import annotations

from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.keywords import granted
from simcli.games.chaotic.printed.meaning import Act, Piece, Scope, Who

RULES = rule = Rules()

rule.values("means", {"mugic": ["mugic"], "ability": ["abilities"], "mugic (or | and) ability": ["all"]})
rule.values(
    "plays",
    {
        "mugic": ["cast mugic"],
        "activated? ability": ["activate abilities"],
        "mugic (or | and) activated? ability": ["cast mugic", "activate abilities"],
    },
)
rule.values(
    "ban",
    {
        "move": ["move"],
        "be healed": ["heal"],
        "gain energy": ["gain energy"],
        "gain mc": ["gain mugic counters"],
        "be relocated (by mugic or ability)?": ["be relocated"],
    },
)
rule.values("ban", {"be targeted": ["Untargetable"]})
rule.same("ban", "(play | use) <plays>")
rule("ban", "be (target of | targeted by) <means>")(lambda scope, means: [f"Untargetable by {means[0]}"])


def _players_creatures(scope: Scope) -> Who:
    """A player plays mugic and abilities through their creatures."""
    if scope.subject is None or scope.subject.noun != "player":
        return scope.creature()
    return Who(side="allied", is_plural=True)


@rule("deed", "cannot <ban> (or <ban>)*")
def _forbidden(scope: Scope, *bans: list[str]) -> list[Piece]:
    need(scope.subject)
    is_player = scope.subject is not None and scope.subject.noun == "player"
    need(not is_player or all(ban.startswith(("cast", "activate")) for some in bans for ban in some))
    who = Who("player", word="you") if is_player else scope.creature()
    return [
        granted(scope, who, ban.removesuffix(" by all"))
        if ban.startswith("Untargetable")
        else scope.act(f"forbid {{}} to {ban}", who, lasts=True)
        for some in bans
        for ban in some
    ]


@rule("clause", "<plays> cannot be (played | used) | no <plays> may be (played | used)")
def _nobody_plays(scope: Scope, plays: list[str]) -> list[Piece]:
    return [Act(f"forbid players to {play}", lasts=True) for play in plays]


@rule("clause", "only GROUP mugic may be played")
def _only_generic(scope: Scope, group: tuple[str, bool]) -> list[Piece]:
    need(group[0] == "Generic")
    return [Act("forbid players to cast tribal mugic", lasts=True)]


@rule("clause", "battlegear cannot be destroyed (by mugic or ability)?")
def _gear_holds(scope: Scope) -> list[Piece]:
    return [Act("forbid creatures to lose battlegear", lasts=True)]


@rule("clause", "battlegear (equipped to | on) <who> be not flipped face-up <as_engaged>")
def _gear_stays_down(scope: Scope, who: Who, _: bool) -> list[Piece]:
    return [scope.act("forbid {} to reveal battlegear", who, lasts=True)]


rule.same("as_engaged", "at beginning of combat | when (those creatures | they) become engaged")
rule.values(
    "leave",
    {
        "may play mugic (of | from) (any | all) tribe (or affiliation)?": "allow {} to cast any mugic",
        "may play any tribe 's mugic": "allow {} to cast any mugic",
        "may move anywhere (on board)?": "allow {} to move anywhere",
        "may move to any space (on board)? (as if it were adjacent)?": "allow {} to move anywhere",
        "succeed on all discipline? check on attack (it | they) play": "allow {} to pass every test",
        "fail all discipline? check on attack (it | they) play": "forbid {} to pass tests",
        "must? play attack at random": "forbid {} to choose attacks",
        "lose initiative check": "forbid {} to win initiative",
    },
)
rule("leave", "may play GROUP mugic")(lambda scope, group: f'allow {{}} to cast "{group[0]}" mugic')


@rule("deed", "<leave>")
def _allowed(scope: Scope, form: str) -> list[Piece]:
    need(scope.subject)
    return [scope.act(form, _players_creatures(scope), lasts=True)]


rule("surcharge", "<count> (additional | more) mc")(lambda scope, count: f"+{count}")
rule("surcharge", "a additional NUMBER mc")(lambda scope, count: f"+{count}")
rule("surcharge", "<number> less mc")(lambda scope, count: f"-{count}")
rule.values(
    "charged",
    {
        "mugic": "mugic",
        "(their | its) first mugic (this | each) turn": "first mugic",
        "activated? ability": "abilities",
    },
)


@rule("deed", "must? pay <surcharge> to play <charged>")
def _charged(scope: Scope, amount: str, what: str) -> list[Piece]:
    need(scope.subject)
    return [scope.act(f"charge {{}} {amount} for {what}", scope.creature(), lasts=True)]


@rule("deed", "cost <surcharge> to play")
def _dearer(scope: Scope, amount: str) -> list[Piece]:
    mugic = scope.subject
    need(mugic and mugic.every() == Who("mugic", tag=mugic.tag).every() and not mugic.is_pick)
    assert mugic is not None
    tribe = f'"{mugic.tag}" ' if mugic.tag else ""
    return [Act(f"charge creatures {amount} for {tribe}mugic", lasts=True)]


@rule("clause", "<who> 's activated? ability cost <surcharge> to play")
def _dearer_abilities(scope: Scope, who: Who, amount: str) -> list[Piece]:
    return [scope.act(f"charge {{}} {amount} for abilities", who, lasts=True)]


@rule("clause", "if a adjacent opposing creature may move to <who> 's space , it must do so")
def _lures(scope: Scope, who: Who) -> list[Piece]:
    return [scope.act("allow {} to lure", who, lasts=True)]
