"""Noun phrases: which creatures, battlegear, mugic and attacks a sentence is about."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.meaning import LOST, Scope, Who, any_of, negated, this_creature

Quality: TypeAlias = Callable[[Who], None]
Group: TypeAlias = tuple[str, bool]

RULES = rule = Rules()

rule.same("number", "NUMBER")
rule.values("number", {"one": 1})
rule.same("count", "<number>")
rule.values("count", {"a": 1})


def _setting(**values: object) -> Quality:
    return lambda who: vars(who).update(values)


def _being(*adjectives: str) -> Quality:
    return lambda who: who.add(*adjectives)


def _passing(test: str) -> Quality:
    return lambda who: who.where(test)


@rule("who", "<described>")
def _plain(scope: Scope, who: Who) -> Who:
    return who


@rule("described", "[<article>] <qualities> <noun> <qualifiers>")
def _described(
    scope: Scope, article: Quality | None, before: list[Quality], who: Who, after: list[Quality]
) -> Who:
    for quality in (*filter(None, [article]), *before):
        quality(who)
    is_the_one = who.noun == "creature" and not who.article and not who.is_plural
    if is_the_one and "equipped" in who.adjectives and scope.card_type == "battlegear":
        who.adjectives = tuple("own" if one == "equipped" else one for one in who.adjectives)
    is_engaged = is_the_one and who.side and not who.adjectives
    for quality in after:
        quality(who)
    if is_engaged:
        who.literal = replace(who)
        # On a creature's card it is the enemy of that creature, and of no other.
        is_rival = who.side == "enemy" and scope.card_type in ("creature", "battlegear") and not scope.actor
        who.side, who.adjectives = ("", ("rival",)) if is_rival else (who.side, (*who.adjectives, "engaged"))
    if is_the_one and who.other and who.adjectives == ("engaged",) and scope.held is not None:
        who.article = "a"
    if who.other and who.is_pick and scope.held is not None and scope.held.noun == who.noun:
        who.other = False
        who.add("different")
    return who


rule.values(
    "article",
    {
        "target": _setting(article="target"),
        "a | any | one": _setting(article="a"),
        "a random": _setting(article="random"),
        "another": _setting(article="a", other=True),
        "another target": _setting(article="target", other=True),
        "all | all of | each | every | both": _setting(article="all", is_plural=True),
    },
)
rule("article", "NUMBER")(lambda scope, count: _setting(article="a", count=count))
rule.listed("qualities", "<quality>*")
rule.listed("qualifiers", "<qualifier>*")
rule.values("state", {word: word for word in ("engaged", "unengaged", "infected", "uninfected")})
rule.values("state", {word: word for word in ("equipped", "unequipped", "face-up", "face-down")})
rule("quality", "<state>")(lambda scope, state: _being(state))
rule.values("quality", {"other": _setting(other=True), "adjacent": _being("adjacent")})
rule("quality", "your | friendly")(lambda scope: _setting(side=scope.side(True)))
rule("quality", "opposing")(lambda scope: _setting(side=scope.side(False)))
rule("quality", "non GROUP")(lambda scope, group: _passing(f'not @ is "{group[0]}"'))
rule("quality", "<groups>")(lambda scope, groups: lambda who: _belonging(who, groups))
rule("quality", "ELEMENT (or ELEMENT)*")(
    lambda scope, *elements: _passing(any_of(*(f"@ has {element}" for element in elements)))
)
rule.listed("groups", "GROUP | GROUP (, GROUP)* , ? (or | and) GROUP")


@rule("quality", "their")
@rule("qualifier", "(they | that player) control")
def _of_the_actor(scope: Scope) -> Quality:
    return _setting(side=actors(scope))


def _belonging(who: Who, groups: list[Group]) -> None:
    if len(groups) == 1 and not who.tag:
        who.tag = groups[0][0]
    else:
        who.where(any_of(*(f'@ is "{name}"' for name, _ in groups)))


rule("noun", "creature")(lambda scope: Who())
rule("noun", "creatures")(lambda scope: Who(is_plural=True))
rule("noun", "battlegear")(lambda scope: Who("battlegear"))
rule("noun", "mugic")(lambda scope: Who("mugic"))
rule("noun", "activated ability")(lambda scope: Who("ability"))
rule("noun", "mugic or ability")(lambda scope: Who("effect"))
rule("noun", "NAME")(lambda scope, name: Who(name=name or scope.name, is_plural=True))


@rule("noun", "<groups> card?")
def _members(scope: Scope, groups: list[Group]) -> Who:
    who = Who(is_plural=groups[-1][1])
    _belonging(who, groups)
    return who


@rule("noun", "non GROUP")
def _outsiders(scope: Scope, group: Group) -> Who:
    return Who(is_plural=group[1], tests=(f'not @ is "{group[0]}"',))


rule("qualifier", "you control | controlled by you")(lambda scope: _setting(side=scope.side(True)))
rule("qualifier", "a? opponent control | controlled by a? opponent | you do not control")(
    lambda scope: _setting(side=scope.side(False))
)
rule.values(
    "qualifier",
    {
        "in play | on board | of (your | their) choice": _being(),
        "on your side of board": _being("home"),
        "on opponent 's side of board": _being("away"),
        "in this space": _being("local"),
        "(from | in) (a | all | each | any) discard": _being("discarded"),
    },
)
rule.same("pile", "(from | in) <owner> discard")
rule("qualifier", "<pile>")(lambda scope, side: lambda who: (who.add("discarded"), _setting(side=side)(who)))
rule("owner", "your")(lambda scope: scope.side(True))
rule("owner", "opponent 's")(lambda scope: scope.side(False))
rule("qualifier", "(other than | except) this creature")(lambda scope: _setting(other=True))
rule("qualifier", "named NAME")(lambda scope, name: _setting(name=name or scope.name))
rule("qualifier", "(not named | except | other than) NAME")(
    lambda scope, name: _passing(f'not @ is named "{name or scope.name}"')
)
rule("qualifier", "(with | that have) <traits>")(lambda scope, test: _passing(test))
rule("qualifier", "without <traits>")(lambda scope, test: _passing(negated(test)))


@rule("owner", "their")
def actors(scope: Scope) -> str:
    """The side of the player who acts."""
    need(scope.actor)
    scope.awaits_actor = False
    return "allied"


def _restricted(who: Who, other: Who, scope: Scope, adjective: str, relation: str) -> Who:
    if other.pronoun == "self" and adjective:
        who.add(adjective)
    else:
        who.where(f"@ {relation} {scope.asked(other).replace('@', LOST)}")
    return who


@rule("who", "<described> engaged with <who>")
def _rival(scope: Scope, who: Who, other: Who) -> Who:
    who = who.literal or who
    if other.pronoun == "self" and who.article != "target":
        who.article = ""
    return _restricted(who, other, scope, "rival", "fights")


@rule("who", "<described> adjacent to <who>")
def _neighbour(scope: Scope, who: Who, other: Who) -> Who:
    return _restricted(who.literal or who, other, scope, "adjacent", "touches")


@rule("who", "<described> that target <who>")
def _aimed(scope: Scope, who: Who, other: Who) -> Who:
    need(who.noun in ("mugic", "ability", "effect"))
    return _restricted(who, other, scope, "", "targets")


@rule("who", "<described> (equipped to | on) <who>")
def _worn(scope: Scope, gear: Who, bearer: Who) -> Who:
    """A battlegear's side and adjectives are those of its creature."""
    need(gear.noun == "battlegear" and bearer.noun == "creature")
    if bearer.article == "target" and not bearer.word:
        scope.picks.append(scope.act("pick {}", scope.mention(bearer)))
    if bearer.word:
        need(bearer.word == "it" and not gear.adjectives)
        return Who("battlegear", word="its battlegear")
    need(bearer.article != "a" or gear.is_pick)
    gear.article = "" if gear.article == "a" and bearer.pronoun else gear.article
    if bearer.tag or bearer.name or bearer.tests:
        gear.where(f"@ is on {bearer.every()}")
    else:
        gear.side, gear.other = bearer.side or gear.side, bearer.other
        gear.add(*bearer.adjectives)
    return gear


@rule("who", "<who> 's battlegear")
def _gear_of(scope: Scope, bearer: Who) -> Who:
    return _worn(scope, Who("battlegear"), bearer)


@rule("who", "this creature | caster (of this mugic)? | creature (playing | that be playing) this attack")
def _self(scope: Scope) -> Who:
    need(scope.card_type != "location")
    return this_creature()


@rule("who", "this")
def _this(scope: Scope) -> Who:
    return {"battlegear": _own_gear, "creature": _self}.get(scope.card_type, _location_itself)(scope)


def _location_itself(scope: Scope) -> Who:
    need(scope.card_type == "location")
    return _location(scope)


@rule("who", "this battlegear")
def _own_gear(scope: Scope) -> Who:
    need(scope.card_type == "battlegear")
    return Who("battlegear", adjectives=("own",))


@rule("who", "(this | active) location")
def _location(scope: Scope) -> Who:
    return Who("location", word="location")


@rule("who", "this mugic")
def _own_mugic(scope: Scope) -> Who:
    need(scope.card_type == "mugic")
    return Who("mugic", word=LOST)


@rule("who", "it | itself | them")
@rule("its", "its")
def it(scope: Scope) -> Who:
    need(scope.topic)
    assert scope.topic is not None
    return scope.topic


@rule("who", "targeted creature | target of this mugic")
@rule("who", "chosen creature")
def _picked(scope: Scope) -> Who:
    need(scope.held and scope.held.article and scope.held.noun == "creature")
    return scope.held or Who()


@rule("who", "that battlegear")
def _that_gear(scope: Scope) -> Who:
    need(scope.held and scope.held.noun == "battlegear")
    return scope.held or Who()


@rule("who", "that engaged? creature | those creatures")
def _that(scope: Scope) -> Who:
    who = scope.that or it(scope)
    need(who.noun == "creature")
    return who


@rule("who", "that GROUP creature?")
def _that_member(scope: Scope, group: Group) -> Who:
    who = _that(scope)
    need(who.tag == group[0])
    return who


@rule("who", "creature that played that attack")
def _attacker(scope: Scope) -> Who:
    need(scope.party == "dealer")
    return Who(word="dealer")


rule.same("whose", "<its>", "<who> 's")


@rule("object", "<who>")
def _object(scope: Scope, who: Who) -> Who:
    if who.is_bare and who.noun == "creature":
        earlier = scope.that
        need(earlier and who.every() in (Who().every(), Who(tag=earlier.tag).every()))
        who = earlier or who
    # After "a Creature", a location's "opposing" could be said of either side.
    is_after_any = scope.card_type == "location" and scope.that is not None and not scope.that.side
    need(not (is_after_any and who.pronoun == "foe"))
    return scope.mention(who)


def several(who: Who) -> list[Who]:
    """ "Three Creatures" as three picks of one."""
    need(1 <= who.count <= 10)
    return [who] if who.count == 1 else [replace(who, count=1) for _ in range(who.count)]
