"""What is done to cards: counters, battlegear, spaces, decks and discard piles."""

from __future__ import annotations

from simcli.games.chaotic.printed.damage import Blow, target_attack
from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.meaning import Act, Choice, Piece, Scope, Who, times
from simcli.games.chaotic.printed.nouns import actors, several

RULES = rule = Rules()


def _done(scope: Scope, form: str, who: Who, *nouns: str) -> list[Piece]:
    need(who.noun in (nouns or ("creature",)))
    return [scope.act(form, who)]


def _mugic_counters(number: int, count: str | None = None) -> str:
    return f"{times(number, count)} mugic counter{'s' * (number != 1 or bool(count))}"


@rule("deed", "(put | add) <count> mc (on | to) <object> [<each>]")
def _add_counters(scope: Scope, number: int, who: Who, count: str | None) -> list[Piece]:
    return _done(scope, f"add {_mugic_counters(number, count)} to {{}}", who)


@rule("deed", "(remove | pay) <count> mc from <object>")
def _remove_counters(scope: Scope, number: int, who: Who) -> list[Piece]:
    return _done(scope, f"remove {_mugic_counters(number)} from {{}}", who)


@rule("deed", "remove all mc (from | on) <object>")
def _remove_all_counters(scope: Scope, who: Who) -> list[Piece]:
    # The word itself would not offer a creature that has none.
    pick = _done(scope, "pick {}", who) if who.is_pick and who.article == "a" else []
    return [
        *pick,
        *_done(scope, f"remove (mugic counters of {scope.asked(who)}) mugic counters from {{}}", who),
    ]


@rule("deed", "remove a total of NUMBER mc from among <who>")
def _remove_spread(scope: Scope, number: int, who: Who) -> list[Piece]:
    who.article = "a"
    return _done(scope, f"remove 1 mugic counter from {{}} {number} times", who)


@rule("deed", "put <count> COUNTER counter on <object>")
def _put_named(scope: Scope, number: int, name: str, who: Who) -> list[Piece]:
    return _done(scope, f'put {number} "{name}" counter on {{}}', who)


@rule("deed", "remove <count> COUNTER counter from <object>")
def _remove_named(scope: Scope, number: int, name: str, who: Who) -> list[Piece]:
    return _done(scope, f'remove {number} "{name}" counters from {{}}', who)


rule("deed", "destroy <object>")(lambda scope, who: _done(scope, "destroy {}", who, "creature", "battlegear"))
rule("deed", "choose <object>")(lambda scope, who: _done(scope, "pick {}", who, "creature", "battlegear"))
rule.values("deed_word", {"activate hive": "activate hive", "deactivate hive": "deactivate hive"})
rule("deed_word", "expend ELEMENT")(lambda scope, element: f"expend {element}")
rule("deed", "<deed_word>")(lambda scope, text: [Act(text)])
rule("deed", "activate or deactivate hive")(
    lambda scope: [Choice([[Act("activate hive")], [Act("deactivate hive")]])]
)


@rule("deed", "negate that? <who>")
def _negate(scope: Scope, who: Who) -> list[Piece]:
    if who.is_bare:
        need(scope.effect and who.every() in (Who(who.noun).every(), scope.effect.every()))
        who = Who(who.noun, word="that effect")
    return _done(scope, "negate {}", scope.mention(who), "mugic", "ability", "effect")


@rule("deed", "negate <attack>")
def _negate_attack(scope: Scope, blow: Blow) -> list[Piece]:
    return [Act(f"negate {target_attack(blow)}")]


@rule("deed", "choose a <choosable>")
def _choose(scope: Scope, what: str) -> list[Piece]:
    scope.chosen = what.split()[-1]
    return [Act(f"choose {what}")]


rule.values("choosable", {"discipline": "a discipline", "element": "an element"})


@rule("deed", "sacrifice <object>")
def _sacrifice(scope: Scope, who: Who) -> list[Piece]:
    need(who.side != "enemy")
    if who.is_pick and "own" not in who.adjectives:
        who.side = "allied"
    return _done(scope, "sacrifice {}", who, "creature", "battlegear")


@rule("deed", "<infection> <object>")
def _infect(scope: Scope, verb: str, who: Who) -> list[Piece]:
    if who.count > 1:
        who.add("infected" if verb == "uninfect" else "uninfected")
        scope.needs = f"count {who.every()} >= {who.count}"
    return [piece for one in several(who) for piece in _done(scope, f"{verb} {{}}", one)]


rule.values("infection", {"infect": "infect", "uninfect": "uninfect"})
rule.values("face", {"face-up": "up", "face-down": "down", "face-up or face-down": "over"})


@rule("deed", "reveal <object>")
def _reveal(scope: Scope, who: Who) -> list[Piece]:
    need("face-down" in who.adjectives)
    who.side = who.side or ("allied" if scope.actor else "")
    return _flip(scope, who, "up")


@rule("deed", "(flip | turn) <object> <face>")
def _flip(scope: Scope, who: Who, face: str) -> list[Piece]:
    if face == "over":
        need(who.is_pick)
        return [
            *_done(scope, "pick {}", who, "battlegear"),
            Choice([[Act("flip it up")], [Act("flip it down")]]),
        ]
    return _done(scope, f"flip {{}} {face}", who, "battlegear")


rule("deed", "(flip | turn) <face> <object>")(lambda scope, face, who: _flip(scope, who, face))
rule.same("space", "(to | in) (a | any) unoccupied space (on board)?")
rule.values("place", {"(to | in) (a | any) unoccupied space (on board)?": ""})
rule.values("place", {"(to | in) (a | any) unoccupied space on your side of board": " on your side"})


@rule("place", "(to | in) (a | any) unoccupied space on their side of board")
def _actors_side(scope: Scope) -> str:
    actors(scope)
    return " on your side"


rule.same(
    "nearby",
    "to a unoccupied space (on board)? adjacent to (it | that creature)",
    "to a (adjacent ,? unoccupied | unoccupied ,? adjacent) space (on board)?",
)
rule("deed", "relocate <object> <space>")(lambda scope, who, _: _relocate(scope, who, ""))
rule("deed", "relocate <object> <nearby>")(lambda scope, who, _: _relocate(scope, who, " nearby"))


def _relocate(scope: Scope, who: Who, where: str) -> list[Piece]:
    """A fighter takes the combat with it, so moving one moves both."""
    if who.every() == "engaged creatures":
        who = Who(side="allied", adjectives=("engaged",))
    need(who.is_pick or who.pronoun)
    return _done(scope, f"relocate {{}}{where}", who)


@rule("deed", "swap (space | place) with <who>")
def _swap(scope: Scope, other: Who) -> list[Piece]:
    need(scope.subject and "unengaged" in other.adjectives and "unengaged" in scope.creature().adjectives)
    need(other.side == scope.creature().side != "")
    pick = scope.act("pick {}", scope.creature())
    if other.other:
        other.other = False
        other.add("different")
    return [pick, scope.act("swap it with {}", other)]


@rule("deed", "return <object> <comeback> [<empty>]")
def _revive(scope: Scope, who: Who, place: str, is_empty: bool | None) -> list[Piece]:
    # What has just been defeated needs no "from your discard pile".
    need("discarded" in who.adjectives or (who.pronoun and scope.is_about_defeat))
    need(who.is_pick or who.pronoun)
    return _done(scope, f"revive {{}}{place}{' without counters' * bool(is_empty)}", who)


rule.same("comeback", "(to play)? <place>")
rule.values("comeback", {"to (play | board)": ""})
rule.same("empty", "(with no | without any?) mc")


@rule("deed", "return <object> to play equipped to <who>")
def _equip(scope: Scope, gear: Who, bearer: Who) -> list[Piece]:
    need(gear.noun == "battlegear" and (gear.side, gear.adjectives) == ("allied", ("discarded",)))
    need(gear.is_pick and not (gear.other or gear.tag or gear.tests) and "unequipped" in bearer.adjectives)
    return _done(scope, "equip {}" + " with target battlegear" * (gear.article == "target"), bearer)


@rule("deed", "return <object> to <owner> hand")
def _recover(scope: Scope, card: Who, side: str) -> list[Piece]:
    need(card.noun == "mugic" and (card.side, card.adjectives, side) == ("allied", ("discarded",), "allied"))
    need(card.is_pick and card.count == 1 and not (card.tag or card.tests))
    return [Act("recover 1 target mugic" if card.article == "target" else "recover 1 mugic")]


@rule("deed", "remove <object> from game")
def _banish(scope: Scope, who: Who) -> list[Piece]:
    need("discarded" in who.adjectives)
    return _done(scope, "banish {}", who)


rule("deed", "draw <count> attack")(lambda scope, count: [Act(f"draw {count}")])
rule("deed", "discard <count> attack")(lambda scope, count: [Act(f"discard {count}")])
rule.same("random", "random")


@rule("deed", "discard <count> [<random>] [GROUP] mugic (from (their | your) hand)?")
def _discard_mugic(
    scope: Scope, count: int, is_random: bool | None, group: tuple[str, bool] | None
) -> list[Piece]:
    tribe = f'"{group[0]}" ' if group else ""
    return [Act(f"discard {count} {'random ' * bool(is_random)}{tribe}mugic")]


rule.values("pile_name", {"attack deck": ["attacks"], "location deck": ["locations"]})
rule.values("pile_name", {"attack deck? or location deck": ["attacks", "locations"]})
rule("deck", "<owner> <pile_name>")(
    lambda scope, side, piles: ("" if side == "allied" else " of opponent", piles)
)
rule("deck", "target player 's <pile_name>")(lambda scope, piles: (" of target player", piles))
rule(
    "sorting",
    "put one (of them)? back? on top <of_deck>? and (other | rest | one) NUMBER? on bottom <of_deck>? "
    "(in any order)?",
)(lambda scope, *_: "sift")
rule.same("of_deck", "of (that | your)? (attack | location)? deck")
rule.values("sorting", {"put them back (on top)? in any order | rearrange them": "arrange"})


def _each_pile(verb: str, deck: tuple[str, list[str]]) -> list[Piece]:
    whose, piles = deck
    if len(piles) == 1:
        return [Act(f"{verb} {piles[0]}{whose}")]
    pick: list[Piece] = [Act("pick target player")] if "target" in whose else []
    return [*pick, Choice([[Act(f"{verb} {pile}{' of it' if pick else whose}")] for pile in piles])]


@rule("deed", "look at top <number> card of <deck> (, | and | , and | , then)? <sorting>")
def _look(scope: Scope, count: int, deck: tuple[str, list[str]], verb: str) -> list[Piece]:
    return _each_pile(f"{verb} {count}", deck)


@rule("deed", "look at top card of <deck> you may put (it | that card) on bottom (of that deck)?")
def _peek(scope: Scope, deck: tuple[str, list[str]]) -> list[Piece]:
    return _each_pile("scry", deck)


rule("deed", "shuffle <deck>")(lambda scope, deck: _each_pile("shuffle", deck))


@rule("deed", "shuffle <owner> attack deck and attack? discard together")
@rule("deed", "shuffle <owner> attack discard back? to (your | their) attack deck")
def _reshuffle(scope: Scope, side: str) -> list[Piece]:
    need(side == "allied")
    return [Act("shuffle attacks and discards")]


@rule("deed", "reveal a new active? location")
@rule("clause", "top card of your location deck become new? active location")
@rule(
    "deed",
    "(turn | reveal) top card of your location deck face-up? and? (it | this) become new? active location",
)
def _new_location(scope: Scope) -> list[Piece]:
    return [Act("reveal a location")]
