"""Decides whether a draft can be played, and what to say about it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from simcli.inputs.cards.linking import linked
from simcli.inputs.cells import mark
from simcli.inputs.errors import Fault, quoted
from simcli.inputs.findings import Findings
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.own_words import ability_faults
from simcli.kernel.cards import Card

# Warnings with these codes are worked out afresh by every judgement.
JUDGED = ("rules", "card", "deck")


def judge(draft: Draft, findings: Findings, spare: Iterable[str] = ()) -> list[str]:
    """Returns the decks that cannot be played. A `spare` one of those is left out instead of being an error.

    Cards that cannot be played leave the pool; they are errors only if a deck needs them or they were edited.
    """
    for problem in draft.spec.check_rules(draft.rules):
        fault = Fault(problem.message, draft.rule_places.get(problem.field, ""), "rules")
        (findings.warnings if problem.warning else findings.errors).append(fault)
    rules_hold = not any(fault.code == "rules" for fault in findings.errors)
    for name in list(draft.attempts):
        draft.attempts[name] = attempt = linked(draft.spec, draft.index, draft.attempts[name])
        draft.pool[name] = attempt.card
    unread = ability_faults(draft.spec, draft.attempts.values())
    (findings.notes if draft.allow_unmodelled else findings.errors).extend(unread)
    needs = {name: _needed(draft, deck.counts()) for name, deck in draft.decks.items()}
    in_use = _needed(draft, draft.edited).union(*needs.values())
    flaws = _card_flaws(draft, in_use, findings)

    unplayable = []
    for name in list(draft.decks):
        problems = list(_deck_problems(draft, name)) if rules_hold else []
        errors = (
            [fault for card in draft.pool if card in flaws and card in needs[name] for fault in flaws[card]]
            if flaws
            else []
        )
        errors += [*draft.listings[name].faults, *(fault for fault, warning in problems if not warning)]
        if errors and name in spare:
            message = f"left out the deck {quoted(name)}, which cannot be played: {errors[0].message}"
            findings.warnings.append(Fault(message, errors[0].where, "deck_left_out"))
            del draft.decks[name]
            continue
        findings.errors.extend(errors)
        findings.warnings.extend(fault for fault, warning in problems if warning)
        if errors or not draft.listings[name].complete:
            unplayable.append(name)
    findings.errors.extend(fault for card in sorted(draft.edited) for fault in flaws.get(card, ()))
    _leave_out(draft, flaws, findings)
    return unplayable


def _named_by(draft: Draft, card: Card) -> list[str]:
    return draft.spec.cards_named_by(card) if card.type else []


def _needed(draft: Draft, names: Iterable[str]) -> set[str]:
    needed: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in needed and name in draft.pool:
            needed.add(name)
            waiting.extend(_named_by(draft, draft.pool[name]))
    return needed


def _card_flaws(draft: Draft, in_use: set[str], findings: Findings) -> dict[str, list[Fault]]:
    flaws = {name: list(attempt.flaws) for name, attempt in draft.attempts.items() if attempt.flaws}
    unreadable = set(flaws)
    users = defaultdict(list)
    for name in dict.fromkeys([*draft.attempts, *sorted(in_use)]):
        card = draft.pool[name]
        named = _named_by(draft, card)
        for other in named:
            users[other].append(name)
        if name in unreadable or not unreadable.isdisjoint(named):
            continue
        for problem in draft.spec.check_card(card, draft.pool):
            where = draft.attempts[name].record.place(problem.field) if name in draft.attempts else ""
            fault = Fault(f"{quoted(name)}: {problem.message}", where, "card")
            if not problem.warning:
                flaws.setdefault(name, []).append(fault)
            else:
                (findings.warnings if name in in_use else findings.notes).append(fault)
    waiting = list(flaws)
    while waiting:
        flawed = waiting.pop()
        for name in users[flawed]:
            if name not in flaws:
                message = f"{quoted(name)}: it needs {quoted(flawed)}, which cannot be played"
                flaws[name] = [Fault(message, draft.attempt(name).record.where, "card_value")]
                waiting.append(name)
    return flaws


def _deck_problems(draft: Draft, name: str) -> Iterator[tuple[Fault, bool]]:
    """Each with whether it is only a warning."""
    deck, listing = draft.decks[name], draft.listings[name]
    if gone := [card for card in deck.counts() if card not in draft.pool]:
        yield Fault(f"deck {quoted(name)} still has the removed card {quoted(gone[0])}", listing.where), False
        return
    for problem in draft.spec.check_deck(deck, draft.pool, draft.rules):
        # A line that could not be read would make the deck look short as well.
        if listing.complete or problem.card:
            where = listing.lines.get(problem.card, listing.where)
            yield Fault(f"deck {quoted(name)}: {problem.message}", where, "deck"), problem.warning


def _leave_out(draft: Draft, flaws: dict[str, list[Fault]], findings: Findings) -> None:
    reported = {fault.where for fault in findings.errors}
    cards = Counter(fault for faults in flaws.values() for fault in faults)
    # A deck's line that could not be read may mean any card.
    is_sure = all(listing.complete for listing in draft.listings.values())
    unused = []
    for name, faults in flaws.items():
        del draft.pool[name]
        draft.left_out[name] = faults[0]
        if name in draft.attempts and faults[0].code not in ("reprint", "duplicate"):
            mark(draft.attempts[name].record.cells, "its card cannot be played")
        for fault in faults:
            if fault.code == "reprint":
                findings.notes.append(fault)
            elif fault.where not in reported:
                these, they = ("these cards", "they are") if cards[fault] > 1 else ("this card", "it is")
                fate = f"No deck uses {these}, so {they} left out"
                if not is_sure:
                    fate = f"Until that is mended, no deck can use {these}"
                # Lines for the scenario stay last, where they can be copied.
                message = (
                    f"{fate}: {fault.message}"
                    if "\n" in fault.message
                    else f"{fault.message.rstrip('.')}. {fate}"
                )
                unused.append(Fault(message.replace("?.", "?"), fault.where, "card_left_out"))
    findings.warnings.extend(dict.fromkeys(unused))
