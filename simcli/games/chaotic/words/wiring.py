"""Gives a match's definitions their keywords and abilities."""

from __future__ import annotations

from typing import Final

from simcli.games.chaotic.model import events, powers, stats
from simcli.games.chaotic.model.book import Book
from simcli.games.chaotic.model.powers import Bonus, Definition, Power
from simcli.games.chaotic.words.aiming import Aimed
from simcli.games.chaotic.words.changes import Alter, Give, Grant
from simcli.games.chaotic.words.checking import placed
from simcli.games.chaotic.words.lexicon import LEXICON
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.triggers import DISCIPLINES
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card

# The words whose answer can change with damage, attack cards or the burst.
_UNSTEADY: Final = frozenset(
    (
        *("recover mugic", "equip"),
        *("attack", "mugic", "ability", "effect", "damaged", "damage", "leading"),
        *("attack discards", "last damage", "build points", "discard", "counters", "remove counter"),
        *("mugic counters", "mugic cards of"),
    )
)
_SPATIAL: Final = frozenset(("adjacent", "touches", "home", "away", "local"))
_ASKING: Final = frozenset(("has", "of", "elements of", "energy", "fire", "air", "earth", "water"))
_TESTS: Final = ("challenge", "check", "fail")


def wire(cards: tuple[Card, ...], book: Book) -> None:
    reader = GameReader(LEXICON, cards, book)
    for card in book.cards:
        card.is_mirage = card.card.flag("mirage")
        played = [ability for ability in card.card.abilities if ability.head.word == "on play"]
        if played:
            _finish(reader.add_power(card, played), played, book)
        for ability in card.card.abilities:
            if ability.head.word != "on play":
                _add(card, ability, reader)
    for rider in book.grant_riders:
        for power in rider.text.powers:
            _finish(power, [], book)


def _add(card: Definition, written: Ability, reader: GameReader) -> None:
    places, ability = placed(written)
    if "brainwashed" in places:
        card.brainwashed = card.brainwashed or Definition(card.id, card.card)
        card = card.brainwashed
    if ability.is_keyword and card.card.type != "creature":
        card.begins_face_up |= ability.head.word == "face-up"
        card.is_untargetable |= ability.head.word == "untargetable"
        return
    if ability.is_keyword:
        keyword = Ability(ability.text.partition(" if ")[0], ability.head)
        grant = Step(Phrase("grant", {"selector": Selector("self"), "ability": keyword}))
        ability = Ability(ability.text, Phrase("passive"), 0, ability.condition, (grant,))
    zone = (
        powers.IN_DISCARDS
        if "discarded" in places
        else powers.AS_MIRAGE
        if "mirage" in places
        else powers.IN_PLAY
    )
    card.is_mirage |= zone == powers.AS_MIRAGE
    # Read apart, since a plain one needs no power.
    power = reader.add_power(Definition(card.id, card.card), [ability])
    power.zone = zone
    if bonuses := _bonuses(power, reader.book):
        card.bonuses += bonuses
    else:
        _finish(power, [ability], reader.book)
        card.add(power)


def _bonuses(power: Power, book: Book) -> list[Bonus]:
    """What a passive always gives its own creature, if that is all that it does."""
    if power.trigger != events.PASSIVE or power.lines or power.zone != powers.IN_PLAY:
        return []
    found = []
    for step in power.steps:
        if not isinstance(step, Give | Grant) or step.targets.noun != "self" or not step.is_fixed:
            return []
        for stat in step.stats:
            if stat >= stats.FIXED_STATS:
                return []
            amount = step.fixed * step.scale
            found.append(Bonus(stat, min(1, amount) if book.is_flag[stat] else amount))
    return found


def _minds_disciplines(power: Power, lines: list[Ability]) -> bool:
    """Whether a change to one happened is a way to ask, too."""
    asked: set[str] = set()
    for line in lines:
        for phrase in line.phrases():
            if phrase.word not in LEXICON.classes["actions"] and phrase.word not in _TESTS:
                asked.update([phrase.word.split()[0], phrase.text("stat")])
        asked.update([selector.bound[0] for selector in line.selectors() if selector.bound])
    return not asked.isdisjoint((*DISCIPLINES, "disciplines")) or any(
        one.is_asked_about for one in power.steps
    )


def _finish(power: Power, lines: list[Ability], book: Book) -> None:
    words: set[str] = set()
    for line in lines:
        for phrase in line.phrases():
            is_read = phrase.word not in LEXICON.classes["actions"]
            words.update([phrase.word, phrase.text("state"), phrase.text("stat") if is_read else ""])
        for selector in line.selectors():
            words.update([selector.noun, *selector.adjectives, selector.bound[0] if selector.bound else ""])
    power.is_steady = bool(lines) and words.isdisjoint(_UNSTEADY)
    power.minds_spaces = not lines or not words.isdisjoint(_SPATIAL)
    power.minds_disciplines = not lines or _minds_disciplines(power, lines)
    if power.trigger == events.PASSIVE:
        layers = [
            book.layer_of(stat) for step in power.steps if isinstance(step, Alter) for stat in step.stats
        ]
        power.layer = min(layers, default=powers.LAST_LAYER)
        # One that asks about disciplines must see what the others have made of them.
        asks_disciplines = not words.isdisjoint((*DISCIPLINES, "disciplines of"))
        if asks_disciplines and power.layer in (powers.ELEMENT_LAYER, powers.STATE_LAYER):
            power.layer = powers.LAST_LAYER
        if asks_disciplines or not words.isdisjoint(_ASKING):
            power.layer += 1
    aimed = [step for step in power.choosers if isinstance(step, Aimed) and not step.is_price]
    for step in aimed:
        fellows = [one for one in aimed if (one.branch_slot, one.branch) == (step.branch_slot, step.branch)]
        step.is_one_of_several = power.picks_first and len(fellows) > 1
