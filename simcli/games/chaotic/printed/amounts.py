"""Numbers that are counted or looked up: "for each ..." and "equal to ..."."""

from __future__ import annotations

from simcli.games.chaotic.declarations.cards import DISCIPLINES
from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.meaning import Scope, Who
from simcli.games.chaotic.printed.nouns import it

RULES = rule = Rules()

rule.same("stat", "DISCIPLINE")
rule.values("stat", {"energy": "energy"})
rule.listed("stats", "<stat> (<_and> <stat>)*")
rule.values("stats", {"(all | each | every) discipline": list(DISCIPLINES)})
rule.same("measure", "<stat>")
rule("measure", "scanned <stat>")(lambda scope, stat: f"scanned {stat}")
rule.values("measure", {"mc": "mugic counters", "recklessness value": "recklessness", "element": "elements"})

rule("each", "for (each | every) <counted> (and for? each <counted>)*")(
    lambda scope, *counts: " + ".join(counts)
)
rule("holder", "<who>")(lambda scope, who: scope.asked(who))
rule("holder", "they")(lambda scope: scope.asked(it(scope)))
rule("counted", "mc on <holder>")(lambda scope, holder: f"mugic counters of {holder}")
rule("counted", "COUNTER counter on <holder>")(lambda scope, name, holder: f'"{name}" counters on {holder}')
rule("counted", "element <holder> have")(lambda scope, holder: f"elements of {holder}")
rule("counted", "element <holder> do not have")(lambda scope, holder: f"4 - elements of {holder}")
rule.values(
    "counted",
    {
        "element shared by both engaged creatures": "shared elements",
        "mc spent to play this mugic": "counters spent",
        "attack in your attack discard": "attack discards",
    },
)


@rule("counted", "<who>")
def _creatures(scope: Scope, who: Who) -> str:
    who = who.literal or who
    need(who.noun in ("creature", "battlegear") and not who.article and not who.pronoun)
    return f"count {who.every()}"


@rule("counted", "tribe <controller> control [<but_one>]")
def _tribes(scope: Scope, side: str, but_one: bool | None) -> str:
    return f"tribes of {side} creatures" + " - 1" * bool(but_one)


rule.same("but_one", "beyond first")
rule("controller", "you")(lambda scope: scope.side(True))
rule("controller", "a? opponent")(lambda scope: scope.side(False))


@rule("counted", "discipline <beyond> NUMBER <holder> have")
def _disciplines(scope: Scope, side: str, number: int, holder: str) -> str:
    return f"disciplines of {holder} {side} {number}"


rule("counted", "discipline <holder> have <beyond> NUMBER")(
    lambda scope, holder, side, number: _disciplines(scope, side, number, holder)
)
rule.values("beyond", {"over | above | more than": "above", "below | under | less than": "below"})


@rule("value", "<whose> <measure>")
def _measured(scope: Scope, who: Who, measure: str) -> str:
    return f"{measure} of {scope.asked(who)}"


rule("value", "<measure> of <who>")(lambda scope, measure, who: _measured(scope, who, measure))
rule("value", "<whose> mugic ability")(lambda scope, who: _measured(scope, who, "scanned mugic counters"))
rule("value", "twice <value>")(lambda scope, value: f"2 * ({value})")
rule.same("value", "number of <counted>")
rule.values("value", {"damage dealt by last attack played this combat": "last damage"})


@rule("value", "damage (it dealt | dealt)")
def _dealt(scope: Scope) -> str:
    need(scope.party)
    return "that much"
