"""The triggers and the costs that begin an ability."""

from __future__ import annotations

from dataclasses import replace

from simcli.games.chaotic.printed.conditions import among
from simcli.games.chaotic.printed.damage import Blow
from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.meaning import Act, Have, Line, Piece, Scope, When, Who, about

RULES = rule = Rules()

rule.values(
    "moment",
    {
        "beginning of (each | a)? combat": "on combat start",
        "end of (any | each)? combat": "on combat end",
        "beginning of your turn": "on turn start",
        "beginning of (each | each player 's)? turn": "on any turn start",
        "end of each? turn": "on any turn end",
        "end of your turn": "on turn end",
    },
)
rule("trigger", "at <moment>")(lambda scope, head: Line(head))
rule.same("trigger", "when <event>")
rule("event", "hive be activated")(lambda scope: Line("on hive"))


@rule("event", "this (location | battlegear)? (become active location? | be revealed)")
def _revealed(scope: Scope) -> Line:
    return Line("on gear up" if scope.card_type == "battlegear" else "on reveal")


@rule("event", "you play this attack")
def _own_attack(scope: Scope) -> Line:
    need(scope.card_type == "attack")
    return Line("on attack")


@rule("watched", "<who>")
def _watched(scope: Scope, who: Who) -> tuple[Who, str]:
    """With how a trigger names it. From here on it is the ability's `it`."""
    need(who.article != "target" and not who.word and who.count == 1)
    named = "" if who.pronoun == "self" else who.every(False)
    scope.mention(who)
    if named:
        scope.hold(who)
    return who, named


rule.same("gone", "be put (to | in) <heap> (from play)?", "(go | goes) to <heap> (from play)?")
rule.values("heap", {"a? discard": "", "your discard": "allied", "opponent 's discard": "enemy"})
rule.values(
    "happening",
    {
        "become engaged | enter combat": "on engagement of",
        "win a? combat": "on win of",
        "win initiative": "on initiative of",
        "lose initiative": "on lost initiative of",
        "gain a mc": "on counter gain of",
        "lose a mc": "on counter loss of",
        "be (destroyed | defeated) | die": "on defeat of",
        "leave play": "on departure of",
        "(come | return) to play from a discard": "on return of",
        "play a mugic": "on cast by",
        "gain a element": "on element gain of",
        "lose a element": "on element loss of",
    },
)


def _heard(scope: Scope, head: str, watched: tuple[Who, str], *guards: str) -> Line:
    who, named = watched
    need(who.noun == "creature")
    scope.effect = Who("effect") if head in ("on cast by", "on targeting of") else None
    scope.is_about_defeat = head in ("on defeat of", "on departure of")
    words = f"{head} {named}" if named else head.rpartition(" ")[0]
    return Line(words, guards=[*filter(None, guards)], heard=(head, who))


rule("event", "<watched> <happening>")(lambda scope, watched, head: _heard(scope, head, watched))
rule("event", "a mc be removed from <watched>")(lambda scope, who: _heard(scope, "on counter loss of", who))


@rule("event", "<watched> become engaged with <who>")
def _meets(scope: Scope, watched: tuple[Who, str], other: Who) -> Line:
    need(other.noun == "creature" and other.article != "target")
    # "It" could be either.
    scope.topic, scope.that = None, Who(word="its rival")
    line = _heard(scope, "on engagement of", watched)
    line.require(f"it fights {other.every()}")
    return line


@rule("event", "<watched> <gone>")
def _gone(scope: Scope, watched: tuple[Who, str], side: str) -> Line:
    who, named = watched
    if who.noun == "battlegear":
        return _of_gear(scope, "on gear loss", who, side)
    need(who.side in ("", side) or not side)
    return _heard(
        scope,
        "on departure of",
        (who, named),
        f"it is among {side} creatures" * bool(side and named and not who.side),
    )


@rule("event", "<watched> be (flipped | turned) <face>")
def _flipped(scope: Scope, watched: tuple[Who, str], face: str) -> Line:
    need(face != "over")
    return _of_gear(scope, f"on gear {face}", watched[0], "")


def _of_gear(scope: Scope, head: str, gear: Who, side: str) -> Line:
    """The event is its creature's."""
    need(gear.noun == "battlegear" and not (gear.tag or gear.tests))
    scope.topic = scope.that = scope.held = None
    bearer = Who(side=gear.side or side, adjectives=gear.adjectives)
    return Line(head if "own" in gear.adjectives else f"{head} of {bearer.every(False)}")


@rule("event", "<watched> play a GROUP mugic")
def _casts(scope: Scope, watched: tuple[Who, str], group: tuple[str, bool]) -> Line:
    return _heard(scope, "on cast by", watched, f'that effect is "{group[0]}"')


@rule("event", "<watched> (be targeted by | become target of) <who>")
def _targeted(scope: Scope, watched: tuple[Who, str], effect: Who) -> Line:
    need(effect.noun in ("mugic", "ability", "effect") and effect.article == "a")
    test = f"that effect is among {effect.every()}"
    return _heard(scope, "on targeting of", watched, test * (effect.every() != "effects"))


@rule("event", "<controller> shuffle your attack deck")
def _shuffles(scope: Scope, side: str) -> Line:
    need(side == "allied")
    return Line("on shuffle")


@rule("event", "<watched> play <attack>")
def _attacks(scope: Scope, watched: tuple[Who, str], blow: Blow) -> Line:
    need(not (blow.by or blow.to or blow.item or blow.is_next))
    scope.party = "victim"
    return _heard(scope, "on attack by", watched, blow.test)


@rule("event", "<watched> win a [DISCIPLINE] challenge (on a attack it play)?")
def _wins_challenge(scope: Scope, watched: tuple[Who, str], discipline: str | None) -> Line:
    return _heard(scope, f"on {discipline + ' ' if discipline else ''}challenge won by", watched)


rule.values("failure", {"(stat | discipline)? check": "check", "challenge": "challenge"})
rule.values("failure", {"(stat | discipline)? check or challenge": "check or challenge"})


@rule("event", "<watched> fail a <failure> (on a attack it (play | played))?")
def _fails(scope: Scope, watched: tuple[Who, str], failure: str) -> Line:
    return _heard(scope, f"on {failure} failure by", watched)


rule("damage_kind", "<kind>")(lambda scope, blow: blow.kinds[0])
rule.same("damage_kind", "ELEMENT attack?")
rule.same("threshold", "<bound>")


def _damage_event(
    scope: Scope, head: str, watched: tuple[Who, str], size: str | None, kind: str | None
) -> Line:
    scope.party = "victim" if "dealt" in head else "dealer"
    return _heard(scope, f"on {kind + ' ' if kind else ''}{head}", watched, f"that much {size}" * bool(size))


@rule("event", "<watched> deal [<threshold>] [<damage_kind>] damage [<single>] [to <who>]")
def _deals(
    scope: Scope,
    watched: tuple[Who, str],
    size: str | None,
    kind: str | None,
    test: str | None,
    victim: Who | None,
) -> Line:
    line = _damage_event(
        scope, "damage dealt by", watched, size, kind or (None if test is None else "attack")
    )
    line.guards += [test] if test else []
    if victim is not None:
        need(victim.noun == "creature" and victim.article != "target" and not victim.word)
        if victim.every() != "creatures":
            line.require(about(among(scope, victim), "victim"))
        if victim.pronoun != "self":
            # "It" could be either.
            scope.topic, scope.that = None, Who(word="victim")
    return line


rule.values("single", {"with a single? attack": "", "with its first attack (each combat)?": "first attack"})


@rule(
    "event",
    "<watched> (be dealt | take) [<threshold>] [<damage_kind>] damage [from <attack>] "
    "(from a single source)?",
)
def _takes(
    scope: Scope, watched: tuple[Who, str], size: str | None, kind: str | None, blow: Blow | None
) -> Line:
    need(blow is None or not (blow.by or blow.to or blow.item or blow.is_next))
    line = _damage_event(scope, "damage taken by", watched, size, kind or ("attack" if blow else None))
    line.guards += [blow.test] if blow and blow.test else []
    return line


@rule("sentence", "<trigger> ,? <body>", "if <event> , <body>")
def _triggered(scope: Scope, line: Line, body: Line) -> Line:
    """Only an "if" straight after the trigger is asked both then and as the ability resolves."""
    need(not body.bearing)
    line.pieces = body.pieces
    (word, test), first = body.premise, body.pieces[0]
    if not word or scope.picks:
        return line
    if line.head == "on combat start" and test.startswith(("any engaged ", "any allied engaged ")):
        return _for_each_fighter(line, test)
    if isinstance(first, When):
        line.pieces = first.then
    if not isinstance(first, Have):
        add = line.require if word == "while" else line.guards.append
        add(test)
    return line


def _for_each_fighter(line: Line, test: str) -> Line:
    """ "If an engaged Creature has ..., it ..." is asked of each, so each has a trigger of its own."""
    match line.pieces:
        case [Have("each player", [When() as own])]:
            fighters, own.test = test.removeprefix("any allied "), "it is among allied creatures"
        case [When(_, pieces, [])]:
            line.guards.append(test)
            line.pieces = pieces
            return line
        case pieces:
            fighters = test.removeprefix("any ")
            need(all(isinstance(piece, Act) for piece in pieces))
            line.pieces = [
                replace(one, text=one.text.replace(fighters, "it")) for one in pieces if isinstance(one, Act)
            ]
    line.head, line.guards = "on engagement of creature", [*line.guards, f"it is among {fighters}"]
    return line


@rule("sentence", "<clauses> at <moment>")
def _moment_after(scope: Scope, pieces: list[Piece], head: str) -> Line:
    return Line(head, pieces, could_be_delay=True)


@rule("sentence", "<premise> , <trigger> ,? <body>")
def _triggered_while(scope: Scope, premise: tuple[str, str, str], line: Line, body: Line) -> Line:
    need(not premise[2])
    line.require(premise[1])
    return _triggered(scope, line, body)


@rule("sentence", "first time <event> (each | this) turn , <body>")
def _first_time(scope: Scope, line: Line, body: Line) -> Line:
    line.limit = "the first time each turn"
    return _triggered(scope, line, body)


@rule("sentence", "once (per | each | a) turn (, | :)? <sentence>")
def _once(scope: Scope, line: Line) -> Line:
    need(line.head and not line.limit)
    line.limit = "once a turn"
    return line


rule.same("pip", "mc")
rule("price", "(cost | pay | spend)? <pip> <pip>*")(lambda scope, *pips: [str(len(pips))])
rule("price", "(cost :? | pay | spend | remove)? <count> mc")(lambda scope, count: [str(count)])


@rule("price", "sacrifice")
def _own_sacrifice(scope: Scope) -> list[str]:
    return ["sacrifice own battlegear" if scope.card_type == "battlegear" else "sacrifice self"]


@rule("price", "<clause>")
def _price(scope: Scope, pieces: list[Piece]) -> list[str]:
    need(all(isinstance(piece, Act) for piece in pieces))
    scope.subject = None
    return [piece.text for piece in pieces if isinstance(piece, Act)]


@rule("prices", "<price> (<_and> <price>)* [while (<state_of_self> | <conditions>)]")
def _prices(scope: Scope, *parts: list[str] | str | None) -> Line:
    costs = [cost for part in parts if isinstance(part, list) for cost in part if cost != "0"]
    guards = [part for part in (parts[-1], scope.needs) if isinstance(part, str) and part]
    return Line("activate", guards=guards, costs=costs)


@rule("sentence", "<prices> : <body>")
def _activated(scope: Scope, line: Line, body: Line) -> Line:
    need(not body.bearing)
    line.pieces = body.pieces
    return line
