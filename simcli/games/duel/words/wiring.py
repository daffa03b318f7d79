"""Gives a match's definitions their keywords and abilities."""

from __future__ import annotations

from simcli.games.duel.model import terms
from simcli.games.duel.model.definitions import Definition, Power, Rulebook
from simcli.games.duel.words.lexicon import LEXICON
from simcli.games.duel.words.reading import GameReader
from simcli.games.duel.words.triggers import KEYWORD_SPELLINGS, TRIGGER_BITS
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card


def wire(cards: tuple[Card, ...], rules: Rulebook) -> None:
    reader = GameReader(LEXICON, cards, rules)
    for card in rules.cards:
        abilities = card.card.abilities
        if card.type == terms.SPELL and abilities:
            _add_power(card, list(abilities), reader)
            continue
        for ability in abilities:
            if not ability.is_keyword:
                _add_power(card, [ability], reader)
            elif ability.condition is None:
                card.keywords |= KEYWORD_SPELLINGS[ability.head.word]
            else:
                grant = Step(Phrase("grant to", {"keyword": ability.head.word, "selector": Selector("self")}))
                _add_power(
                    card, [Ability(ability.text, Phrase("passive"), 0, ability.condition, (grant,))], reader
                )
                card.powers[-1].keyword = KEYWORD_SPELLINGS[ability.head.word]


def _add_power(card: Definition, lines: list[Ability], reader: GameReader) -> None:
    """A spell picks its targets as it is played, and needs them."""
    head = lines[0].head
    power = Power(
        card.id, TRIGGER_BITS[head.word], "; ".join([line.text for line in lines]), card.type == terms.SPELL
    )
    reader.read(power, lines)
    limit = lines[0].limit
    power.has_turn_limit = limit is not None and limit.is_per_turn
    if "selector" in head.slots:
        power.watches = reader.selection(head.selector())
    card.powers.append(power)
    card.triggers |= power.trigger
    if power.trigger == terms.ACTIVATE:
        power.mana = lines[0].cost
        card.activated.append(power)
