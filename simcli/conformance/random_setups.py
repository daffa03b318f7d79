"""Random pools, rules and decks that the game itself accepts, grown from its starter set."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from random import Random

from simcli.conformance.random_abilities import AbilityWriter
from simcli.inputs.card_values import build_card
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.draft import Draft
from simcli.kernel.abilities import Ability
from simcli.kernel.cards import Card, Value
from simcli.kernel.fields import Field, Parameter, Problem, RuleValue
from simcli.kernel.setup import Setup
from simcli.kernel.spec import GameSpec
from simcli.runs.planning import in_play_order, make_setup

ATTEMPTS = 200
SPARES = 6


def _refused(problems: Iterable[Problem]) -> bool:
    return any(not problem.warning for problem in problems)


class SetupMaker:
    def __init__(self, starter: Scenario, seed: int, ability_lines: int) -> None:
        self.chance = Random(seed)
        self._lines = ability_lines
        self._usual = starter
        self._variants: dict[GameSpec, tuple[Scenario, dict[str, list[Ability]]]] = {}
        self._play_under(starter.rules)

    def _play_under(self, rules: dict[str, RuleValue]) -> None:
        """Rules may bring other fields, types of card and words into play."""
        self.spec = self._usual.spec.under(rules)
        if self.spec not in self._variants:
            self.starter = self._usual if self.spec is self._usual.spec else self._variant(rules)
            self._variants[self.spec] = self.starter, self._stock_abilities(self._lines)
        self.starter, self.abilities = self._variants[self.spec]

    def _variant(self, rules: dict[str, RuleValue]) -> Scenario:
        """With some blanks of each type, which the starter may lack."""
        draft = Draft.of(self._usual)
        for name, value in rules.items():
            draft.set_rule(name, value)
        blanks = filter(None, (self.spec.blank(Card("", kind.name)) for kind in self.spec.card_types))
        spares = [replace(blank, name=f"{blank.name} {copy}") for blank in blanks for copy in range(SPARES)]
        return replace(self._usual, rules=rules, pool=draft.pool | {card.name: card for card in spares})

    def _stock_abilities(self, lines: int) -> dict[str, list[Ability]]:
        """For each card type, the examples and random lines that it accepts."""
        samples = {card.type: card for card in self.starter.pool.values()}
        stock: dict[str, list[Ability]] = {name: [] for name in samples}
        writer = AbilityWriter(self.spec.vocabulary, self.starter.pool, self.chance)
        if not writer.known or self.spec.unused_text_notice:
            return stock
        for text in dict.fromkeys([*writer.known, *(writer.ability() for _ in range(lines))]):
            for card in samples.values():
                with suppress(InputError):
                    raw = {"name": card.name, "type": card.type, **card.fields, "abilities": [text]}
                    abilities = build_card(self.spec, raw).abilities
                    if all(name in self.starter.pool for each in abilities for name in each.card_names()):
                        stock[card.type].extend(abilities)
        return stock

    def setup(self, *, new_rules: bool = True, new_pool: bool = True) -> Setup:
        for _ in range(ATTEMPTS):
            rules = self._rules() if new_rules else self._usual.rules
            if _refused(self.spec.check_rules(rules)):
                continue
            self._play_under(rules)
            scenario = replace(self.starter, rules=rules)
            scenario = replace(scenario, pool=self._pool()) if new_pool else scenario
            decks = [self.spec.random_deck(scenario.pool, scenario.rules, self.chance) for _seat in range(2)]
            if not any(_refused(self.spec.check_deck(deck, scenario.pool, scenario.rules)) for deck in decks):
                north, south = (in_play_order(scenario, deck) for deck in decks)
                return make_setup(scenario, (replace(north, name="north"), replace(south, name="south")))
        raise AssertionError(f"random_deck gave no two legal decks in {ATTEMPTS} attempts")

    def _rules(self) -> dict[str, RuleValue]:
        share = self.chance.choice((0.0, 0.1, 0.3, 0.7))
        return {
            parameter.name: self._rule(parameter)
            if self.chance.random() < share or self._chooses_variant(parameter)
            else parameter.default
            for parameter in self.spec.parameters
        }

    def _chooses_variant(self, parameter: Parameter) -> bool:
        rules = self._usual.rules
        return len({self.spec.under(rules | {parameter.name: one}) for one in parameter.choices}) > 1

    def _rule(self, parameter: Parameter) -> RuleValue:
        if isinstance(parameter.default, bool):
            return not parameter.default
        return self.chance.choice([*parameter.choices, *parameter.trials, parameter.default])

    def _pool(self) -> dict[str, Card]:
        original = self.starter.pool
        share = self.chance.choice((0.1, 0.5, 1.0))
        pool = {
            name: self._card(card) if self.chance.random() < share else card
            for name, card in original.items()
        }
        while refused := [card for card in pool.values() if _refused(self.spec.check_card(card, pool))]:
            for card in refused:
                # An unchanged card is refused only for what happened to the cards that it names.
                names = [card.name] if card is not original[card.name] else original
                pool.update({name: original[name] for name in names})
            if pool == original:
                break
        return pool

    def _card(self, card: Card) -> Card:
        fields = dict(card.fields)
        for field in self.spec.card_type(card.type).fields:
            if field.plays and not field.names_cards and self.chance.random() < 0.3:
                fields[field.name] = self._value(field, fields[field.name])
        abilities = card.abilities
        if (stock := self.abilities[card.type]) and self.chance.random() < 0.7:
            abilities = tuple(self.chance.choices(stock, k=self.chance.choice((0, 1, 1, 2, 3))))
        return replace(card, fields=fields, abilities=abilities)

    def _value(self, field: Field, old: Value) -> Value:
        chance = self.chance
        if not field.required and chance.random() < 0.1:
            return field.default
        if field.kind == "flag":
            return not old
        if field.kind == "number":
            near = old if isinstance(old, int) else 1
            value = chance.choice((field.low, near - 1, near + 1, near * 2, chance.randint(0, abs(near) + 3)))
            return field.high if chance.random() < 0.01 else max(field.low, min(field.high, value))
        if not field.choices:
            return old
        if field.kind == "text":
            return chance.choice(list(field.choices))
        return tuple(choice for choice in field.choices if chance.random() < 0.4) or old
