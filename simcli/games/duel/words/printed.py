"""Suggests ability lines for the plainest printed sentences. Only a designer's copy is played."""

from __future__ import annotations

import re

from simcli.games.duel.words.triggers import KEYWORD_SPELLINGS
from simcli.kernel.cards import Card

_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_KEYWORD = f"(?:{'|'.join(KEYWORD_SPELLINGS)})"
_AND = ",? and |, (?:then )?"
_THIS = "(?:this|this minion|this card)"
_TRIGGERS = {
    f"battlecry|on play|when played|when you play {_THIS}|when {_THIS} is played": "on play",
    f"when {_THIS} enters(?: play| the battlefield)?": "on entry",
    f"deathrattle|on death|when destroyed|when {_THIS} (?:dies|is destroyed)": "on death",
    "at the (?:start|beginning) of (?:each of )?your turns?": "on turn start",
    "at the end of (?:each of )?your turns?": "on turn end",
    f"when(?:ever)? {_THIS} attacks": "on attack",
}
_PRONOUNS = {
    "(?:the|your|target) opponent|the enemy (?:hero|player)": "opponent",
    "you|yourself|your hero": "you",
    "this|this minion": "self",
    "any target|anything": "chosen character",
}
_SOME = re.compile(
    r"(?P<pick>a random|an?|target|another|all|each|your|all your)?\s*(?P<other>other)?\s*"
    r"(?P<side>enemy|friendly|allied)?\s*(?P<noun>minion|character|enemy|enemie)(?P<plural>s)?"
    r"(?P<bound> with \d+ or (?:less|more) (?:attack|health))?"
)
_CHANGE = r"(?P<change>[+-]\d+/[+-]\d+|[+-]\d+ (?:attack|health))"
_BRIEFLY = "(?:this turn|until end of turn)"
_ACTIONS = {
    r"draw (?P<n>\d+) cards?": "draw {n}",
    r"deal (?P<n>\d+) damage to (?P<whom>.+)": "damage {n} to {whom}",
    r"(?:you )?gain (?P<n>\d+) life": "heal you by {n}",
    r"(?:restore|heal) (?P<n>\d+) (?:health|life) to (?P<whom>.+)": "heal {whom} by {n}",
    r"(?P<verb>destroy|freeze|silence) (?P<whom>.+)": "{verb} {whom}",
    r"return (?P<whom>.+) to (?:its|their) owner's hand": "return {whom} to hand",
    rf"give (?P<whom>.+) {_CHANGE}": "give {whom} {change}",
    rf"give (?P<whom>.+) {_CHANGE} {_BRIEFLY}": "give {whom} {change} until end of turn",
    rf"(?P<whom>.+) gets? {_CHANGE} {_BRIEFLY}": "give {whom} {change} until end of turn",
    rf"give (?P<whom>.+?) (?P<keyword>{_KEYWORD})": "grant {keyword} to {whom}",
    r"gain (?P<n>\d+) mana this turn": "gain {n} mana",
    r"(?:you )?lose (?P<n>\d+) life": "lose {n} life",
}
_AURA = {rf"(?P<whom>.+s) (?:have|get) {_CHANGE}": "passive: give {whom} {change}"}


def suggest(card: Card) -> list[str]:
    """Nothing unless every sentence is known, since part of a text would pass for all of it."""
    lines: list[str] = []
    trigger = "on play" if card.type in ("minion", "spell") else ""
    for sentence in _sentences(card.prose):
        if re.fullmatch(f"{_KEYWORD}(?:(?:{_AND}){_KEYWORD})*", sentence):
            lines += [keyword.capitalize() for keyword in re.split(_AND, sentence)]
            continue
        if aura := _said(sentence, _AURA):
            lines.append(aura)
            continue
        for pattern, meaning in _TRIGGERS.items():
            if opening := re.match(f"(?:{pattern})[:,] ?", sentence):
                trigger, sentence = meaning, sentence[opening.end() :]
        steps = [_said(part, _ACTIONS) for part in re.split(_AND, sentence)]
        if not (trigger and all(steps)):
            return []
        if lines and lines[-1].startswith(f"{trigger}:"):
            lines[-1] += f", {', '.join(steps)}"
        else:
            lines.append(f"{trigger}: {', '.join(steps)}")
    return lines


def _sentences(prose: str) -> list[str]:
    text = re.sub(r"\b(?:creature|unit)(?=s?\b)", "minion", prose.lower().replace("’", "'"))
    text = re.sub(r"(?:this (?:minion )?)?(?:can't|cannot) attack(?=\.|$)", "defender", text)
    text = re.sub(rf"\b(?:{'|'.join(_NUMBERS)})\b", lambda number: _NUMBERS[number[0]], text)
    # A keyword's reminder says nothing more.
    text = re.sub(rf"({_KEYWORD})\.? \([^)]*\)", r"\1.", text.replace("draw a card", "draw 1 card"))
    return [" ".join(sentence.split()) for sentence in re.split(r"[.;\n]", text) if sentence.strip()]


def _said(text: str, patterns: dict[str, str]) -> str:
    for pattern, line in patterns.items():
        if found := re.fullmatch(pattern, text):
            slots = found.groupdict()
            if whom := _selector(slots.get("whom", "you")):
                return line.format_map(slots | {"whom": whom})
    return ""


def _selector(text: str) -> str:
    for pattern, pronoun in _PRONOUNS.items():
        if re.fullmatch(pattern, text):
            return pronoun
    if not (found := _SOME.fullmatch(text)):
        return ""
    pick, is_enemy = found["pick"] or "", found["noun"].startswith("enem")
    is_all = pick in ("all", "your", "all your", "")
    if is_all != bool(found["plural"]) and pick != "all":
        return ""
    is_own = "your" in pick or found["side"] in ("friendly", "allied")
    words = (
        "random" if pick == "a random" else "" if is_all or pick == "each" else "chosen",
        "other" if found["other"] or pick == "another" else "",
        "enemy" if is_enemy or found["side"] == "enemy" else "allied" if is_own else "",
        ("character" if is_enemy else found["noun"]) + ("s" if is_all or pick == "each" else ""),
    )
    return " ".join(filter(None, words)) + (found["bound"] or "")
