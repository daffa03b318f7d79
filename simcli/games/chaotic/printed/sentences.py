"""How clauses make a sentence, and how a sentence begins an ability: a trigger, a cost or a test."""

from __future__ import annotations

from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.keywords import granted
from simcli.games.chaotic.printed.meaning import (
    Act,
    Choice,
    Have,
    Line,
    Modifier,
    Piece,
    Scope,
    When,
    Who,
    all_of,
    any_of,
    negated,
    this_creature,
)
from simcli.games.chaotic.printed.nouns import actors, it

RULES = rule = Rules()

rule.values("player", {"you": "", "opponent | target opponent": "opponent"})
rule.values("player", {"each player | (both | all) player": "each player", "target player": "target player"})


@rule("player", "that player")
def _that_player(scope: Scope) -> str:
    scope.actor = scope.actor or scope.last_actor
    actors(scope)
    return scope.actor


@rule("player", "<whose> controller")
def _controller(scope: Scope, who: Who) -> str:
    need(who.word == "it" and who.noun == "creature")
    return "its controller"


@rule("subject", "<player>")
def _player(scope: Scope, player: str) -> None:
    need(scope.actor in ("", player))
    scope.subject, scope.actor = Who("player"), player
    scope.last_actor = player


@rule("subject", "<object>")
def _subject(scope: Scope, who: Who) -> None:
    scope.subject = who


@rule("subject", "they")
def _they(scope: Scope) -> None:
    if scope.actor:
        _player(scope, _that_player(scope))
    else:
        _subject(scope, it(scope))


def _by_actor(scope: Scope, pieces: list[Piece]) -> list[Piece]:
    return [Have(scope.actor, pieces)] if scope.actor else pieces


rule("clause", "<subject> <deed>")(lambda scope, _, pieces: _by_actor(scope, pieces))
rule("clause", "<deed>")(_by_actor)
rule("clause", "<no_subject> <deed>")(lambda scope, _, pieces: pieces)


@rule("no_subject", "anew")
def _no_subject(scope: Scope) -> None:
    need(not scope.actor)
    scope.subject = None


@rule("offer", "<offerer> may <clauses>")
def _may(scope: Scope, _: None, pieces: list[Piece]) -> list[Piece]:
    return _by_actor(scope, [Choice([pieces])])


rule("offerer", "<player>")(_player)
rule("offerer", "they")(lambda scope: _player(scope, _that_player(scope)))


rule.values(
    "until",
    {
        "(until end | for rest) of this? turn | (for | during)? this turn": "end of turn",
        "(until end | for rest) of this? combat | (for | during) this combat": "end of combat",
        "(until end | for rest) of game": "end of game",
    },
)


def _last(pieces: list[Piece], until: str) -> bool:
    """Whether any of them can last."""
    found = False
    for piece in pieces:
        if isinstance(piece, Modifier) or (isinstance(piece, Act) and (piece.lasts or "hive" in piece.text)):
            need(until == "end of turn" or not (piece.until or "hive" in getattr(piece, "text", "")))
            piece.until = piece.until or until
            found = True
        elif isinstance(piece, When):
            found |= _last(piece.then, until)
        elif isinstance(piece, Have):
            found |= _last(piece.pieces, until)
    return found


rule.same("joint", ", | ,? and | ,? (and then | then)")
rule.same("clauses", "<clause>")


@rule("clauses", "<clauses> <joint> <clause>")
def _and(scope: Scope, before: list[Piece], _: bool, after: list[Piece]) -> list[Piece]:
    # In "heal 5 and deal 5 for each ...", nothing says how far "for each" reaches.
    plain, counted = (" ".join(one.text for one in some if isinstance(one, Act)) for some in (before, after))
    need(" * " not in counted or " * " in plain or not any(map(str.isdigit, plain)))
    return [*before, *after]


rule.same("effect", "<clauses>", "<offer>")


@rule("effect", "<clause> ,? or <clause>")
def _either(scope: Scope, *options: list[Piece]) -> list[Piece]:
    need(scope.subject is None)
    scope.hold(Who())
    scope.topic = scope.that = scope.held = None
    return [Choice(list(options))]


@rule("timed", "<effect> <until>")
def _timed(scope: Scope, pieces: list[Piece], until: str) -> list[Piece]:
    need(_last(pieces, until))
    return pieces


rule("timed", "<until> ,? <effect>")(lambda scope, until, pieces: _timed(scope, pieces, until))
rule.same("timed", "<effect>")
rule.same("instead", "instead")


@rule("body", "(then ,?)? <timed> [<instead>]")
def _body(scope: Scope, pieces: list[Piece], is_instead: bool | None) -> Line:
    return Line(pieces=pieces, bearing="instead" * bool(is_instead))


# A premise is its word, its test and the player whom it is about.
rule("premise", "if <conditions>")(lambda scope, test: ("if", test, scope.actor))
rule("premise", "while (<conditions> | <state_of_self>)")(lambda scope, test: ("while", test, scope.actor))
rule.values("premise", {"on your turn": ("while", "your turn", "")})
rule.values("premise", {"on a? opponent 's turn": ("while", "not your turn", "")})


@rule("body", "(then ,?)? <premise> ,? <body>")
def _conditional(scope: Scope, premise: tuple[str, str, str], line: Line) -> Line:
    word, test, actor = premise
    line.premise = word, test
    acts = [piece.text if isinstance(piece, Act) else f"{getattr(piece, 'by', '')}" for piece in line.pieces]
    # "If a Creature has ..., it ..." has become part of the selector.
    if not (test.startswith("any ") and all(test[4:] in act for act in acts)):
        line.pieces = [When(test, line.pieces)]
    line.pieces = [Have(actor, line.pieces)] if actor else line.pieces
    return line


@rule("body", "<clause> [<until>] (if | while) <conditions>")
def _conditional_after(scope: Scope, pieces: list[Piece], until: str | None, test: str) -> Line:
    need(not scope.actor and not scope.picks)
    return Line(pieces=[When(test, _timed(scope, pieces, until) if until else pieces)])


rule("body", "<clause> unless <conditions>")(
    lambda scope, pieces, test: _conditional_after(scope, pieces, None, negated(test))
)


@rule("sentence", "(otherwise | if (it be)? not | if you lose this challenge) ,? <body>")
def _otherwise(scope: Scope, line: Line) -> Line:
    need(not line.bearing)
    line.bearing = "otherwise"
    return line


rule.same("sentence", "<body>")


@rule("sentence", "<keyword> (,? and? <keyword>)*")
def _keywords(scope: Scope, *keywords: str) -> Line:
    if keywords == ("Untargetable",) and scope.card_type != "creature":
        return _own_keyword(scope, "Untargetable")
    need(scope.card_type in ("creature", "battlegear"))
    return Line(pieces=[granted(scope, this_creature(), one) for one in keywords], stands_alone=True)


def _own_keyword(scope: Scope, keyword: str) -> Line:
    return Line(keyword, stands_alone=True)


@rule("sentence", "this attack cannot be (target of | targeted by) mugic or ability")
def _untargetable(scope: Scope) -> Line:
    need(scope.card_type == "attack")
    return _own_keyword(scope, "Untargetable")


@rule(
    "sentence",
    "(this battlegear?)? (begin | start) (game | play)? face-up",
    "(reveal (this battlegear?)? | flip (this battlegear?)? face-up) at beginning of game",
)
def _face_up(scope: Scope) -> Line:
    return _own_keyword(scope, "Face-up")


@rule(
    "sentence",
    "(only? once (per | each | a) turn only?)",
    "(this ability may only be (used | played) | (use | play) (this ability)? only) "
    "once (per | each | a) turn",
)
def _once(scope: Scope) -> Line:
    return Line(limit="once a turn", bearing="rider")


@rule("sentence", "(use | play) (this ability)? only (if | while) (<conditions> | <state_of_self>)")
def _only_if(scope: Scope, test: str) -> Line:
    return Line(guards=[test], bearing="rider")


# Tests and other words before a colon.
rule.same("tested", "DISCIPLINE")
rule.values("tested", {"mc": "mugic counters", "energy": "energy"})
rule.values("test_word", {"challenge": "challenge", "stat? check": "check", "stat fail": "fail"})
rule("gate", "challenge DISCIPLINE (vs | versus) DISCIPLINE NUMBER")(
    lambda scope, own, other, number: f"challenge {own} vs {other} {number}"
)
rule("gate", "ELEMENT (or ELEMENT)*")(lambda scope, *elements: any_of(*(f"using {one}" for one in elements)))
rule.values("gate", {"hive": "hive", "mirage": "mirage", "brainwashed": "brainwashed"})


@rule("gate", "<test_word> :? <tested> (<_and> <tested>)* :? NUMBER")
def _test(scope: Scope, word: str, *parts: object) -> str:
    stats = [part for part in parts if isinstance(part, str)]
    if scope.card_type == "attack":
        return all_of(*(f"{word} {stat} {parts[-1]}" for stat in stats))
    need(word == "check" and scope.card_type in ("creature", "battlegear"))
    return all_of(*(f"{stat} of self >= {parts[-1]}" for stat in stats))


rule("gate", "<tested> <test_word> :? NUMBER")(
    lambda scope, stat, word, number: _test(scope, word, stat, number)
)
rule("gate", "<test_word> :? NUMBER <tested>")(
    lambda scope, word, number, stat: _test(scope, word, stat, number)
)


@rule("gate", "<test_word> :? <tested> NUMBER (<_and> <tested> NUMBER)+")
def _tests(scope: Scope, word: str, *parts: object) -> str:
    return all_of(*(_test(scope, word, *parts[place : place + 2]) for place in range(0, len(parts), 2)))


@rule("sentence", "<gate> ((, | and)? <gate>)* : <sentence>")
def _gated(scope: Scope, *parts: object) -> Line:
    *tests, line = parts
    assert isinstance(line, Line)
    need(not line.bearing)
    later, line.guards = line.guards, []
    line.require(*map(str, tests))
    line.guards += later
    line.stands_alone = True
    return line
