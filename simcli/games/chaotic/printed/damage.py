"""Dealing and healing damage, and all the ways to say that it is more or less."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeAlias

from simcli.games.chaotic.printed.grammar import Rules, need
from simcli.games.chaotic.printed.lines import as_pieces
from simcli.games.chaotic.printed.meaning import (
    Act,
    Extra,
    Modifier,
    Piece,
    Scope,
    Who,
    about,
    all_of,
    any_of,
    bare,
    times,
)
from simcli.games.chaotic.printed.nouns import it

RULES = rule = Rules()


@dataclass(frozen=True)
class Blow:
    """Which damage. `item` is "this" for the card's own attack, and "target" for one on the burst."""

    kinds: tuple[str, ...] = ("",)
    by: Who | None = None
    to: Who | None = None
    test: str = ""
    item: str = ""
    is_next: bool = False

    def joined(self, other: Blow | None) -> Blow:
        if other is None:
            return self
        need(not (self.by and other.by and self.by is not other.by) and not (self.to and other.to))
        need(self.kinds == other.kinds or ("",) in (self.kinds, other.kinds))
        return Blow(
            max(self.kinds, other.kinds),
            self.by or other.by,
            self.to or other.to,
            all_of(self.test, other.test),
            self.item or other.item,
            self.is_next or other.is_next,
        )


ATTACK = Blow(("attack",))
# A change is a verb of the language, with `{}` for the damage that it is done to, and a number.
Change: TypeAlias = tuple[str, int | str]
MORE, LESS, EXACTLY, AT_MOST = "deal", "reduce damage{} by", "set damage{} to", "cap damage at"


def _joined(scope: Scope, *blows: Blow | None) -> Blow:
    whole = Blow()
    for blow in blows:
        whole = whole.joined(blow)
    return whole


rule.same("sort", "ELEMENT", "DISCIPLINE")
rule.values("sort", {"elemental": "elemental", "discipline": "discipline"})
rule("sorts", "<sort> ((or | and) <sort>)*")(
    lambda scope, *sorts: any_of(*(f"{one} attack" for one in sorts))
)
rule.values("sorts", {"non-elemental": "not elemental attack", "non-discipline": "not discipline attack"})
rule.values("sorts", {"non-elemental , non-discipline": "not elemental attack and not discipline attack"})
rule("attack_word", "[<sorts>] attack")(lambda scope, test: replace(ATTACK, test=test or ""))
rule.values(
    "attack_article",
    {
        "a | all | each": Blow(),
        "first": Blow(test="first attack"),
        "next": Blow(is_next=True),
        "target": Blow(item="target"),
    },
)
rule("attack_article", "(its | their) first")(lambda scope: Blow(by=it(scope), test="first attack"))
rule("attack_article", "(its | their) next")(lambda scope: Blow(by=it(scope), is_next=True))
rule("attack_tail", "played by <object>", "<object> play")(lambda scope, who: Blow(by=who))
rule.values("attack_tail", {"played": Blow()})
rule("attack_tail", "(it | they) play")(lambda scope: Blow(by=it(scope)))
rule("attack_tail", "played? against <object>")(lambda scope, who: Blow(to=who))
rule("attack_tail", "with a build cost of NUMBER")(lambda scope, cost: Blow(test=f"build points = {cost}"))
rule("attack", "[<attack_article>] <attack_word> <attack_tail>* ((each | this | of each) combat)?")(_joined)


rule("attack", "<object> 's [<attack_article>] <attack_word> ((each | this | of each) combat)?")(
    lambda scope, who, *blows: _joined(scope, Blow(by=who), *blows)
)
rule("attack", "<attack_article> <attack_word> by <object>")(
    lambda scope, article, word, who: _joined(scope, article, word, Blow(by=who))
)


@rule("attack", "this attack")
def _own_attack(scope: Scope) -> Blow:
    need(scope.card_type == "attack")
    return replace(ATTACK, item="this")


rule.same("source", "<attack>")
rule.values(
    "source",
    {
        "mugic": Blow(("mugic",)),
        "mugic (and | or) ability": Blow(("non-attack",)),
        "mugic (and | or) activated ability": Blow(("mugic", "activated")),
    },
)
rule.values("kind", {"attack": ATTACK, **{one: Blow((one,)) for one in ("non-attack", "recklessness")}})
rule("damage_tail", "to <object>")(lambda scope, who: Blow(to=who))
rule.same("damage_tail", "(by | from) <source>")
rule("damage", "all? [<kind>] damage ((that would be)? dealt)? <damage_tail>*")(_joined)
rule("damage", "this attack 's damage")(_own_attack)

rule("change", "(a additional NUMBER | NUMBER (additional | more))")(lambda scope, number: (MORE, number))
rule("change", "NUMBER less")(lambda scope, number: (LESS, number))
rule("change", "NUMBER")(lambda scope, number: (EXACTLY, number))
rule.values("change", {"no": (EXACTLY, 0)})
rule("altered", "increased by (a additional)? NUMBER damage?")(lambda scope, number: (MORE, number))
rule("altered", "(reduced | decreased) by NUMBER damage?")(lambda scope, number: (LESS, number))
rule("altered", "reduced to NUMBER")(lambda scope, number: (EXACTLY, number))


@rule("receiver", "to it")
def _to_it(scope: Scope) -> Blow:
    """Whoever deals damage to "it" means somebody else."""
    who = scope.that if scope.topic is scope.subject else scope.topic
    need(who and who is not scope.subject)
    return Blow(to=who and scope.mention(who))


rule("receiver", "to <object>")(lambda scope, who: Blow(to=who))


def target_attack(blow: Blow) -> str:
    need(blow.item == "target" and not (blow.by or blow.to or blow.is_next))
    return f"target attack where ({bare(blow.test)})" if blow.test else "target attack"


def modified(scope: Scope, blow: Blow, change: Change, count: str | None = None) -> list[Piece]:
    verb, number = change
    need(count is None or verb in (MORE, LESS))
    amount = times(number, count)
    if blow.item == "this":
        need(not blow.by and (blow.to is None or blow.to.pronoun == "foe"))
        # "This attack deals 10 damage" could be more damage, or all of it.
        need(verb != EXACTLY or not number)
        return [Act(f"{verb.format('')} {amount}")]
    if blow.item == "target":
        need(verb in (LESS, EXACTLY))
        return [Act(f"{verb.format(f' of {target_attack(blow)}')} {amount}")]
    return standing(scope, blow, [Act(f"{verb.format('')} {amount}")])


def standing(scope: Scope, blow: Blow, pieces: list[Piece]) -> list[Piece]:
    """Outside a passive it hangs on one of the two creatures, as an ability that it has for the turn."""
    need(not blow.item and all(who.noun == "creature" for who in (blow.by, blow.to) if who))
    if scope.topic in (blow.by, blow.to):
        party = "dealer" if scope.topic is blow.by else "victim"
        pieces = [Act(about(one.text, party)) if isinstance(one, Act) else one for one in pieces]
    found: list[Piece] = []
    is_by = blow.by is not None and (blow.to is None or blow.by.is_pick or bool(blow.by.pronoun))
    holder = blow.by if is_by else blow.to
    if holder is not None and holder.article == "target" and not holder.word:
        found.append(scope.act("pick {}", holder))
    for who in (blow.by, blow.to):
        need(who is None or who is holder or (who.article != "target" and not who.word))
    by, to = (who.every() if who else "" for who in (blow.by, blow.to))
    until = ("next attack" if is_by else "next hit") * blow.is_next
    need(holder is not None or not until)
    # On an attack, the language's next attack would be that very one.
    is_this_one = holder is not None and (holder.pronoun == "foe") != is_by
    need(not (until and scope.card_type == "attack" and (is_this_one or not (holder and holder.pronoun))))
    return [
        *found,
        *(Modifier(kind, by, to, blow.test, pieces, "by" if is_by else "to", until) for kind in blow.kinds),
    ]


@rule("clause", "<damage> be <altered> [<each>]")
def _is_altered(scope: Scope, blow: Blow, change: Change, count: str | None) -> list[Piece]:
    return modified(scope, blow, change, count)


rule("clause", "<each> , <damage> be <altered>")(
    lambda scope, count, blow, change: modified(scope, blow, change, count)
)
rule.values("alter", {"reduce | decrease": LESS, "increase": MORE})


@rule("clause", "<alter> <damage> by (a additional)? NUMBER [<each>]")
def _alter(scope: Scope, verb: str, blow: Blow, number: int, count: str | None) -> list[Piece]:
    return modified(scope, blow, (verb, number), count)


@rule("clause", "<attack> deal <change> damage [<receiver>] [<each>]")
@rule("clause", "<mugic_that_hurts> deal <change> damage [<receiver>] [<each>]")
def _attack_deals(
    scope: Scope, blow: Blow, change: Change, to: Blow | None, count: str | None
) -> list[Piece]:
    return modified(scope, blow.joined(to), change, count)


rule("clause", "<attack> be <altered>")(modified)
rule("clause", "<attack> deal additional damage equal to <value>")(
    lambda scope, blow, value: modified(scope, blow, (MORE, value))
)
rule("clause", "prevent all damage (from | dealt by) <attack>")(
    lambda scope, blow: modified(scope, blow, (EXACTLY, 0))
)
rule("clause", "choose to have <attack> deal no damage")(
    lambda scope, blow: modified(scope, blow, (EXACTLY, 0))
)
rule("mugic_that_hurts", "mugic played by <who> that deal damage")(lambda scope, who: Blow(("mugic",), who))
rule("mugic_that_hurts", "mugic you play that deal damage")(
    lambda scope: Blow(("mugic",), Who(side=scope.side(True), is_plural=True))
)


@rule("deed", "deal <change> [<kind>] damage [<manner>] [<receiver>] [<each>]")
def _deals(
    scope: Scope, change: Change, kind: Blow | None, manner: Blow | None, to: Blow | None, count: str | None
) -> list[Piece]:
    subject, (verb, number) = scope.subject, change
    is_the_card = subject is None or subject.noun != "creature"
    if is_the_card or (verb == EXACTLY and to and subject and subject.pronoun == "self" and not manner):
        need(not (kind or manner) and verb != LESS and (subject is None or subject.noun != "player"))
        return _damage(scope, times(number, count), to.to if to else None, verb == MORE)
    need(verb != EXACTLY or manner or kind)
    return modified(scope, _joined(scope, Blow(by=subject), kind, manner, to), change, count)


rule.same("manner", "(with | on) <attack>")


def _damage(scope: Scope, amount: str, who: Who | None, is_more: bool = False) -> list[Piece]:
    if scope.card_type == "attack" and (who is None or who.pronoun == "foe") and not scope.party:
        return [Act(f"deal {amount}")]
    if is_more:
        need(who is None or who.word == "it")
        return [Extra(amount)]
    need(who and who.noun == "creature")
    assert who is not None
    act = scope.act(f"damage {amount} to {{}}", who)
    act.damage = about(amount, "it")
    return [act]


rule("deed", "deal damage equal to <value>")(lambda scope, value: _damage(scope, value, None))
rule("deed", "deal damage to <object> equal to <value>")(lambda scope, who, value: _damage(scope, value, who))


@rule("deed", "deal <object> NUMBER damage")
def _deals_to(scope: Scope, who: Who, number: int) -> list[Piece]:
    need(scope.subject is None)
    return _damage(scope, str(number), who)


@rule("deed", "<extra_damage>")
def _plus(scope: Scope, number: int) -> list[Piece]:
    need(scope.card_type == "attack" and scope.subject is None)
    return _damage(scope, str(number), None)


rule.same("extra_damage", "a additional NUMBER damage")


@rule("deed", "(take | be dealt) <change> [<kind>] damage (from <source>)?")
def _takes(scope: Scope, change: Change, kind: Blow | None, source: Blow | None = None) -> list[Piece]:
    if change[0] == EXACTLY and not (kind or source):
        return _damage(scope, str(change[1]), scope.creature())
    return modified(scope, _joined(scope, Blow(to=scope.creature()), kind, source), change)


@rule("deed", "heal (a additional)? NUMBER (damage | energy)? [(to | from | on) <object>] [<each>]")
@rule("deed", "remove NUMBER damage [from <object>] [<each>]")
def _heals(scope: Scope, number: int, who: Who | None, count: str | None) -> list[Piece]:
    """With nobody named, it is whoever the ability has healed before."""
    scope.healed = who = who or scope.healed or scope.creature()
    return [scope.act(f"heal {{}} by {times(number, count)}", who)]


rule("deed", "heal <object> (for | by | of)? NUMBER (damage | energy)? [<each>]")(
    lambda scope, who, number, count: _heals(scope, number, who, count)
)


@rule("deed", "heal all damage (to | from | on) <object>")
def _heals_all(scope: Scope, who: Who) -> list[Piece]:
    return [scope.act(f"heal {{}} by damage of {scope.asked(who)}", who)]


rule("too_much", "<attack> would deal more than NUMBER damage [<receiver>]")(
    lambda scope, blow, number, to: (blow.joined(to), number)
)
rule("too_much", "<object> would take more than NUMBER damage from (a single source | <source>)")(
    lambda scope, who, number, source=None: (Blow(to=who).joined(source), number)
)


@rule("clause", "if <too_much> , it (deal | take) NUMBER damage instead")
def _capped(scope: Scope, excess: tuple[Blow, int], number: int) -> list[Piece]:
    need(excess[1] == number)
    return modified(scope, excess[0], (AT_MOST, number))


@rule("clause", "<attack> that would deal more than NUMBER damage [<receiver>] deal NUMBER damage instead")
def _all_capped(scope: Scope, blow: Blow, most: int, to: Blow | None, number: int) -> list[Piece]:
    return _capped(scope, (blow.joined(to), most), number)


@rule("clause", "<attack> (have | gain) QUOTE")
def _with_text(scope: Scope, blow: Blow, text: str) -> list[Piece]:
    scope.is_standing = True
    return standing(scope, blow, as_pieces(scope.inner(text, "attack")))
