"""Keywords, and all else that a creature can have, gain or lose."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from simcli.games.chaotic.declarations.cards import DISCIPLINES
from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.lines import written
from simcli.games.chaotic.printed.meaning import Act, Line, Piece, Scope, Who, this_creature, times

# Given the creature, "+" or "-", and how many times over, a boon returns its actions.
Boon: TypeAlias = Callable[[Who, str, str | None], list[Piece]]

RULES = rule = Rules()

rule.values("numbered", {word: word.title() for word in ("swift", "strike", "recklessness")})
rule("numbered", "ELEMENT", "PROOF")(lambda scope, word: word.title())
rule.values("numbered", {"elementproof all element": "Elementproof"})
rule.values("of_stat", {word: word.title() for word in ("support", "intimidate", "exhaust", "outperform")})


@rule("keyword_stat", "<stat> (<_and> <stat>)*")
def _keyword_stat(scope: Scope, *stats: str) -> str:
    need(len(stats) == 1 or set(stats) == set(DISCIPLINES))
    return "Disciplines" if stats[1:] else stats[0].title()


rule.values("keyword_stat", {"all discipline?": "Disciplines"})
rule("numbered", "elementproof :? ELEMENT")(lambda scope, element: f"{element.title()}proof")
rule("keyword", "<numbered> (: | a additional)? NUMBER")(lambda scope, word, number: f"{word} {number}")
rule("keyword", "<of_stat> :? <keyword_stat> :? NUMBER")(lambda scope, *parts: " ".join(map(str, parts)))
rule("keyword", "invisibility :? strike :? NUMBER")(lambda scope, number: f"Invisibility: Strike {number}")
rule("keyword", "<of_stat> :? NUMBER <keyword_stat>")(
    lambda scope, word, number, stat: f"{word} {stat} {number}"
)
rule("keyword", "defender :? ELEMENT")(lambda scope, element: f"Defender for {element} creatures")
rule("keyword", "defender :? GROUP")(lambda scope, group: f'Defender for creatures tagged "{group[0]}"')
rule.values(
    "keyword",
    {
        **{word: word.title() for word in ("range", "surprise", "disarm", "defender", "fluidmorph")},
        "untargetable": "Untargetable",
        "invisibility :? surprise": "Invisibility: Surprise",
        "invisibility :? disarm": "Invisibility: Disarm",
    },
)


def granted(scope: Scope, who: Who, ability: str, count: str | None = None) -> Act:
    need(who.noun == "creature")
    is_own = who.pronoun == "self" and count is None
    # The ability's own `@` and `{}` are long gone, so it can be set in afterwards.
    act = scope.act("grant {} (§)" + (f" * ({count})" if count else ""), who, lasts=True)
    act.text = act.text.replace("§", ability)
    act.keyword = ability if is_own and ability[0].isupper() else ""
    return act


def _abilities(scope: Scope, lines: list[str]) -> Boon:
    def give(who: Who, sign: str, count: str | None) -> list[Piece]:
        if sign == "-":
            need(count is None and set(lines) <= {"Range", "Defender", "Surprise"})
            return [scope.act(f"strip {line.lower()} from {{}}", who, lasts=True) for line in lines]
        return [granted(scope, who, line, count) for line in lines]

    return give


rule("boon", "(a additional)? <keyword>")(lambda scope, keyword: _abilities(scope, [keyword]))


@rule("boon", "(a additional)? QUOTE")
def _quoted(scope: Scope, text: str) -> Boon:
    lines: list[Line] = scope.inner(text, "creature")
    return _abilities(scope, [one for line in lines for one in written(line, "creature")])


@rule("boon", "QUOTE (of | in) chosen element")
def _of_chosen_element(scope: Scope, text: str) -> Boon:
    word, _, number = text.strip(".,").partition(" ")
    need(word == "element" and number.isdigit() and scope.chosen == "element")
    return _abilities(scope, [f"Element {number}"])


def _numbers(scope: Scope, number: int | str, stats: list[str], is_less: bool = False) -> Boon:
    if set(DISCIPLINES) <= set(stats):
        stats = ["disciplines", *(stat for stat in stats if stat not in DISCIPLINES)]

    def give(who: Who, sign: str, count: str | None) -> list[Piece]:
        need(who.noun == "creature" and not (is_less and sign == "-"))
        amount = f"{'-' if is_less else sign}{times(number, count)}"
        return [scope.act(f"give {{}} {amount} {stat}", who, lasts=True) for stat in stats]

    return give


rule.same("more", "(a additional | another)? NUMBER", "NUMBER (additional | more)")
rule("boon", "<more> (to | in | from)? <stats>")(_numbers)
rule("boon", "NUMBER less (to | in)? <stats>")(
    lambda scope, number, stats: _numbers(scope, number, stats, True)
)
rule("boon", "<stat> equal to <value>")(lambda scope, stat, value: _numbers(scope, f"({value})", [stat]))


def _after_choosing(scope: Scope, what: str, boon: Boon) -> Boon:
    scope.chosen = what.split()[-1]

    def give(who: Who, sign: str, count: str | None) -> list[Piece]:
        # A target is picked as the card is played, and so before the choice.
        pick: list[Piece] = [scope.act("pick {}", who)] if who.is_pick else []
        return [*pick, Act(f"choose {what}"), *boon(who, sign, count)]

    return give


@rule("boon", "<more> (to | in | from) a? discipline (of your choice)?")
def _any_discipline(scope: Scope, number: int) -> Boon:
    return _after_choosing(scope, "a discipline", _numbers(scope, number, ["that discipline"]))


@rule("boon", "<more> (to | in | from) another (discipline (of your choice)?)?")
def _another_discipline(scope: Scope, number: int) -> Boon:
    need(scope.chosen == "discipline")
    return _after_choosing(scope, "another discipline", _numbers(scope, number, ["that discipline"]))


@rule("boon", "<more> (to | in | from) chosen discipline")
def _chosen_discipline(scope: Scope, number: int) -> Boon:
    need(scope.chosen == "discipline")
    return _numbers(scope, number, ["that discipline"])


def _trait(scope: Scope, name: str, signs: str = "+-") -> Boon:
    def give(who: Who, sign: str, count: str | None) -> list[Piece]:
        need(count is None and sign in signs)
        return [scope.act(f"imbue {{}} with {name}" if sign == "+" else f"strip {name} from {{}}", who, True)]

    return give


rule.same("element", "ELEMENT")
rule.values("element", {"(all | any) element": "all elements"})
rule("boon", "<element>")(_trait)
rule("boon", "ELEMENT element")(_trait)
rule.values("lost", {word: word for word in ("invisibility", "swift")})
rule("boon", "<lost> | all? <lost> ability")(lambda scope, name: _trait(scope, name, "-"))
rule("boon", "all element <holder> have")(
    lambda scope, holder: _trait(scope, f"the elements of {holder}", "+")
)
rule("boon", "all of its scanned element")(lambda scope: _trait(scope, "scanned elements", "+"))
rule("boon", "a? element of your choice")(
    lambda scope: _after_choosing(scope, "an element", _trait(scope, "that element"))
)


@rule("boon", "chosen element")
def _chosen_element(scope: Scope) -> Boon:
    need(scope.chosen == "element")
    return _trait(scope, "that element")


@rule("boon", "<count> mc")
def _counters(scope: Scope, number: int | str) -> Boon:
    def give(who: Who, sign: str, count: str | None) -> list[Piece]:
        form = "add {} mugic counters to {{}}" if sign == "+" else "remove {} mugic counters from {{}}"
        return [
            scope.act(form.format(times(number, count)).replace(" 1 mugic counters", " 1 mugic counter"), who)
        ]

    return give


rule("boon", "mc equal to <value>")(lambda scope, value: _counters(scope, f"({value})"))


@rule("boon", "creature type <type> (in addition to (its | their) other type)?")
def _type(scope: Scope, name: str) -> Boon:
    def give(who: Who, sign: str, count: str | None) -> list[Piece]:
        need(sign == "+" and count is None)
        return [scope.act(f'count {{}} as "{name}"', who, lasts=True)]

    return give


rule("type", "GROUP")(lambda scope, group: group[0])


@rule("type", "QUOTE")
def _quoted_type(scope: Scope, text: str) -> str:
    need(text in scope.groups)
    return scope.groups[text]


rule.listed("boons", "<boon> (<_and> <boon>)*")


def _changed(scope: Scope, boons: list[Boon], sign: str, count: str | None) -> list[Piece]:
    who = scope.creature()
    return [piece for boon in boons for piece in boon(who, sign, count)]


rule("deed", "gain <boons> [<each>]")(lambda scope, boons, count: _changed(scope, boons, "+", count))
rule("deed", "lose <boons> [<each>]")(lambda scope, boons, count: _changed(scope, boons, "-", count))


@rule("deed", "have <boons> [<each>]")
def _has(scope: Scope, boons: list[Boon], count: str | None) -> list[Piece]:
    need(scope.subject)
    if scope.subject and scope.subject.article == "a":
        scope.subject.article = "all"
    scope.is_standing = True
    return _changed(scope, boons, "+", count)


rule.same("barred", "<element>", "<keyword_name>")
rule.listed("barreds", "<barred> ((and | or) <barred>)*")


@rule(
    "deed",
    "(lose | do not have) (and | or) cannot gain <barreds>",
    "(lose | do not have) <barreds> and cannot gain (it | them)",
)
def _denied(scope: Scope, names: list[str]) -> list[Piece]:
    return [scope.act(f"deny {name} to {{}}", scope.creature(), lasts=True) for name in names]


@rule("deed", "be? immune to all? invisibility ability?")
def _immune(scope: Scope) -> list[Piece]:
    need(scope.creature().pronoun == "self")
    return [Act("deny invisibility to rival", lasts=True)]


@rule("clause", "<more> (to | in)? <stats>")
def _bonus(scope: Scope, number: int, stats: list[str]) -> list[Piece]:
    """As in a battlegear's "+25 Power"."""
    need(scope.card_type == "battlegear" and scope.subject is None and scope.topic is None)
    return _numbers(scope, number, stats)(this_creature(), "+", None)


@rule("deed", "have no ability (and cannot gain ability)?", "lose (all | all? of? (its | their)) ability")
def _silenced(scope: Scope) -> list[Piece]:
    need(scope.subject and scope.subject.noun in ("creature", "battlegear", "location"))
    assert scope.subject is not None
    return [scope.act("strip abilities from {}", scope.subject, lasts=True)]


@rule("deed", "count as a? GROUP", "be considered a? GROUP creatures?")
def _counts_as(scope: Scope, group: tuple[str, bool]) -> list[Piece]:
    need(scope.subject)
    return _type(scope, group[0])(scope.creature(), "+", None)


@rule(
    "deed",
    "gain or lose <stats> (so they become | to make its discipline equal to) "
    "(its | their) scanned (value | discipline)",
)
def _reset(scope: Scope, stats: list[str]) -> list[Piece]:
    need(stats == list(DISCIPLINES))
    return [scope.act("reset disciplines of {}", scope.creature(), lasts=True)]


@rule("deed", "play (its | their) ability as if <keeper> [do <not>] (control | controlled) a GROUP")
def _as_if(scope: Scope, _: bool, is_denied: bool | None, group: tuple[str, bool]) -> list[Piece]:
    need(group[0] == "Chieftain")
    form = "deny brainwashing to {}" if is_denied else "imbue {} with brainwashing"
    return [scope.act(form, scope.creature(), lasts=True)]


rule.same("keeper", "(its | (that | each) creature 's) controller")


@rule("deed", "reduce <object> 's <stat> to NUMBER")
def _zeroed(scope: Scope, who: Who, stat: str, number: int) -> list[Piece]:
    need(number == 0)
    return [scope.act(f"set {stat} of {{}} to 0", who, lasts=True)]
