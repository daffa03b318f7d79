"""What "if", "while" and "with" can ask."""

from __future__ import annotations

from simcli.games.chaotic.declarations.cards import DISCIPLINES
from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.meaning import Scope, Who, about, all_of, any_of, negated

RULES = rule = Rules()

# A bound is the end of a comparison.
for _pattern, _sign in {
    "at least <number> | <number> or more": ">=",
    "at most <number> | <number> or less": "<=",
    "more than <number> | over <number>": ">",
    "less than <number> | under <number>": "<",
    "exactly <number>": "=",
}.items():
    rule("bound", _pattern)(lambda scope, number, sign=_sign: f"{sign} {number}")
rule.same("size", "<bound>")
rule("size", "NUMBER")(lambda scope, number: f"= {number}")
rule.values("size", {"no": "= 0", "any | a": ">= 1"})
rule.values("compared", {"higher | more": ">", "lower | less": "<"})

rule.values(
    "keyword_name",
    {word: word for word in ("invisibility", "swift", "range", "recklessness", "defender", "surprise")},
)
rule.same("trait_name", "ELEMENT", "<keyword_name>")
rule.same("traits", "<trait>")
rule("traits", "both? <trait> and <trait>")(lambda scope, *tests: all_of(*tests))
rule("traits", "<trait> or <trait>")(lambda scope, *tests: any_of(*tests))
rule("trait", "<trait_name>")(lambda scope, name: f"@ has {name}")
rule("trait", "<size> <measure>")(lambda scope, size, measure: f"{measure} of @ {size}")
rule("trait", "<size> mc on it")(lambda scope, size: f"mugic counters of @ {size}")
rule("trait", "<measure> <bound>")(lambda scope, measure, size: f"{measure} of @ {size}")
rule("trait", "<size> DISCIPLINE or DISCIPLINE")(
    lambda scope, size, *stats: any_of(*(f"{stat} of @ {size}" for stat in stats))
)
rule("trait", "<size> in any discipline")(
    lambda scope, size: any_of(*(f"{stat} of @ {size}" for stat in DISCIPLINES))
)
rule("trait", "no discipline <beyond> NUMBER")(lambda scope, side, n: f"disciplines of @ {side} {n} = 0")
rule.listed("measures", "<measure> (<_and> <measure>)*")
rule.values("superlative", {"highest | higher | most": ">", "lowest | lower | least | fewest": "<"})


@rule("trait", "both? <compared> <measures> than <who>")
def _compared(scope: Scope, sign: str, measures: list[str], other: Who) -> str:
    need(other.pronoun and other.pronoun != "it")
    rival = "@foe" if other.pronoun == "foe" else other.pronoun
    return all_of(*(f"{measure} of @ {sign} {measure} of {rival}" for measure in measures))


@rule("who", "engaged creature with <superlative> <measure>")
def _foremost(scope: Scope, sign: str, measure: str) -> Who:
    """Of two that are level, neither is."""
    return Who(article="all", adjectives=("engaged",), tests=(f"{measure} of @ {sign} {measure} of @foe",))


def among(scope: Scope, who: Who) -> str:
    """The test that a thing is one of these."""
    if who.tag and who.every() == Who(tag=who.tag).every():
        return f'@ is "{who.tag}"'
    if who.every() == Who(tests=who.tests).every():
        return all_of(*who.tests)
    if len(who.adjectives) == 1 and who.every() == Who(adjectives=who.adjectives).every() and not who.pronoun:
        return f"@ is {who.adjectives[0]}"
    return f"@ is among {scope.asked(who)}"


rule("being", "<state>")(lambda scope, state: f"@ is {state}")
rule("being", "a? <groups> creature?")(lambda scope, groups: any_of(*(f'@ is "{one}"' for one, _ in groups)))
rule("being", "engaged with <who>")(lambda scope, other: f"@ fights {scope.asked(other)}")
rule.values("being", {"on your side of board": "@ is home", "in your discard": "@ is discarded"})
rule("fact", "be <being>")(lambda scope, test: test)
rule("fact", "be not <being>")(lambda scope, test: negated(test))
rule("fact", "have <traits>")(lambda scope, test: test)
rule("fact", "do not have <traits>")(lambda scope, test: negated(test))
rule.values("fact", {"won initiative this? turn?": "@ is leading"})
rule("fact", "share a tribe with <who>")(lambda scope, who: f"@ shares a tribe with {scope.asked(who)}")
rule("fact", "do not share a tribe with <who>")(
    lambda scope, who: f"not @ shares a tribe with {scope.asked(who)}"
)


@rule("being", "equipped with <who>")
def _equipped(scope: Scope, gear: Who) -> str:
    need(gear.tag and not (gear.tests or gear.adjectives or gear.side))
    return f'@ wears battlegear tagged "{gear.tag}"'


@rule("condition", "<object> <fact>")
def _asserted(scope: Scope, who: Who, test: str) -> str:
    """After "if a Creature has ...", "it" is each of those that do."""
    need(who.noun == "creature")
    if who.article == "target" and not who.word:
        scope.picks.append(scope.act("pick {}", who))
    if who.pronoun:
        return "discarded" if (who.pronoun, test) == ("self", "@ is discarded") else about(test, who.pronoun)
    if who.article == "all":
        who.where(negated(test))
        scope.topic = scope.that = None
        return f"not any {who.every()}"
    who.where(test)
    who.article, who.is_plural = "", True
    return f"any {who.every()}"


@rule("state_of_self", "<being>")
def _own_state(scope: Scope, test: str) -> str:
    """ "While equipped" has no subject."""
    need(scope.card_type in ("creature", "battlegear"))
    return about(test, "self")


rule("condition", "<controller> control active location")(
    lambda scope, side: "your location" if side == "allied" else "not your location"
)


@rule("condition", "<controller> control <who>")
def _controls(scope: Scope, side: str, who: Who) -> str:
    need(who.noun == "creature" and not who.side and who.count == 1)
    who.side = side
    return f"any {who.every()}"


@rule("condition", "<controller> control <bound> <who>")
def _controls_many(scope: Scope, side: str, size: str, who: Who) -> str:
    need(not who.article)
    return f"count {_controls(scope, side, who).removeprefix('any ')} {size}"


rule("condition", "<controller> control no <who>")(lambda scope, *parts: f"not {_controls(scope, *parts)}")
rule("condition", "(any | either) player control <who>")(lambda scope, who: _controls(scope, "", who))


@rule("condition", "<controller> (control only | only control) <who>")
def _controls_only(scope: Scope, side: str, who: Who) -> str:
    need(who.is_plural and not who.name)
    return f"not {_controls(scope, side, Who(tests=(negated(among(scope, who)),)))}"


@rule("condition", "<value> be <compared> than <value>")
def _exceeds(scope: Scope, left: str, sign: str, right: str) -> str:
    return f"{left} {sign} {right}"


@rule("condition", "there be <size> mc (among | on) <who>")
def _counters(scope: Scope, size: str, who: Who) -> str:
    return f"mugic counters of {scope.asked(who)} {size}"


@rule("condition", "there be? a attack named NAME be? in your attack discard")
@rule("condition", "a attack named NAME be in your attack discard")
def _discarded(scope: Scope, name: str) -> str:
    return f'attack discards named "{name or scope.name}" >= 1'


rule("condition", "you have <size> attack in your attack discard")(
    lambda scope, size: f"attack discards {size}"
)
rule("condition", "you have <compared> mugic in your? hand than opponent")(
    lambda scope, sign: f"mugic cards of you {sign} mugic cards of opponent"
)
rule.values(
    "condition",
    {
        "hive be (active | activated | on)": "hive",
        "hive be not (active | activated)": "not hive",
        "it be your turn": "your turn",
        "a mirage location? be in play": "mirage in play",
        "active location 's initiative be a discipline": "initiative is a discipline",
        "initiative of active location be a discipline": "initiative is a discipline",
        "you lost initiative": "foe is leading",
        "you won initiative": "fighter is leading",
        "you do": "you do",
        "you do not | you cannot": "you do not",
    },
)


@rule("condition", "(they | that player | a player) do [<not>]")
def _they_do(scope: Scope, is_denied: bool | None) -> str:
    need(scope.last_actor)
    scope.actor = scope.last_actor
    return "you do not" if is_denied else "you do"


rule.same("not", "not")


@rule("condition", "a player control <who>")
def _either_controls(scope: Scope, who: Who) -> str:
    """Each player is asked, and what follows must be about "that player"."""
    scope.actor = scope.last_actor = "each player"
    scope.awaits_actor = True
    return _controls(scope, "allied", who)


rule.same("conditions", "<condition>")
rule("conditions", "<condition> and <condition>")(lambda scope, *tests: all_of(*tests))
rule("conditions", "<condition> or <condition>")(lambda scope, *tests: any_of(*tests))
