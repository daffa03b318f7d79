"""A win rate must describe the cards, not how they were written or what the player makes of the words.

The first three properties are exact: the heuristic must play the very same games. A difference is excused
only if random players meet one too, since the rules themselves may read a line: it can give a spell a target.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import sqrt
from random import Random

from simcli.conformance.properties import recorder_for, require
from simcli.kernel.abilities import Ability, AbilityError, Argument, Phrase, Step
from simcli.kernel.cards import Card
from simcli.kernel.engine.play import FAIR, Table
from simcli.kernel.players import Player, RandomPlayer
from simcli.kernel.setup import Setup
from simcli.kernel.spec import GameSpec
from simcli.kernel.tally import PLAYED, Tally

RANDOM_GAMES = 300
UNPAYABLE = 5000
# An option clearly costs its deck if it loses this many standard errors, and more than a point.
CLEARLY = 3.5


def _binary(word: str, left: Argument, right: Argument) -> Phrase:
    return Phrase(word, {"left": left, "right": right})


class Trial:
    """Changes to the cards of one setup. `stock` has abilities for each card type."""

    def __init__(
        self, spec: GameSpec, setup: Setup, stock: Mapping[str, Sequence[Ability]], chance: Random, games: int
    ) -> None:
        self.spec, self.setup, self.chance, self.games = spec, setup, chance, games
        self.key = chance.getrandbits(60)
        names = {card.name for card in setup.cards}
        self.stock = {
            card_type: [ability for ability in abilities if names.issuperset(ability.card_names())]
            for card_type, abilities in stock.items()
        }
        held = setup.decks[0].counts()
        self.held = [card for card in setup.cards if card.name in held]
        # Whatever can be counted on any card without naming anything.
        self.quantities: list[Argument] = [2] + [
            Phrase(word.key)
            for word in spec.vocabulary.quantities
            if not word.types
            and word.key not in ("x", "that much")
            and all(part.kind in ("literal", "optional") for part in word.parts)
        ]

    def dead_text(self) -> None:
        """Lines whose condition never holds, or whose cost can never be paid."""

        def add_one(card: Card) -> Card:
            if not self.stock.get(card.type):
                return card
            ability = self.chance.choice(self.stock[card.type])
            if ability.cost and self.chance.random() < 0.5:
                dead = replace(ability, cost=UNPAYABLE)
            else:
                dead = self._conditioned(ability, ">")
            return self._if_accepted(card, (*card.abilities, dead))

        self._require_same(self.setup, self._some(add_one), "text that cannot happen")

    def unpayable_cards(self) -> None:
        """A card that nobody can pay for, with other text and numbers."""
        priced = [card for card in self.held if self.spec.card_type(card.type).cost]
        if not priced:
            return
        card = self.chance.choice(priced)
        card_type = self.spec.card_type(card.type)
        numbers = {column.name: column for column in card_type.fields if column.kind == "number"}
        dear = replace(
            card, fields=card.fields | {card_type.cost: min(UNPAYABLE, numbers[card_type.cost].high)}
        )
        raised = {
            name: min(column.high, dear.number(name) + self.chance.randint(0, 3))
            for name, column in numbers.items()
            if name != card_type.cost
        }
        stock = self.stock.get(card.type)
        abilities = tuple(self.chance.choices(stock, k=2)) if stock else ()
        other = replace(dear, fields=dear.fields | raised, abilities=abilities)
        if not (self._is_refused(dear) or self._is_refused(other) or self._is_played(dear)):
            self._require_same(self._with([dear]), [other], "a card that can never be paid for")

    def _is_played(self, card: Card) -> bool:
        """Some costs are never paid, and only count against a limit for the deck."""
        match, tally = self.spec.prepare(self._with([card])), Tally()
        recorder = recorder_for(self.spec, match)
        table = Table(match, [RandomPlayer(), RandomPlayer()], self.key, FAIR, recorder)
        for game in range(1, self.games + 1):
            table.play(game)
        recorder.write_to(tally)
        return any(name == card.name and fate & PLAYED for _, name, fate, _ in tally.cards)

    def rewording(self) -> None:
        """Amounts as sums that come to the same, and conditions that always hold."""

        def reword(card: Card) -> Card:
            abilities = [
                replace(one, steps=tuple(step.changed(self._reworded) for step in one.steps))
                for one in card.abilities
            ]
            if self.chance.random() < 0.5:
                abilities = [self._conditioned(ability, "=") for ability in abilities]
            return self._if_accepted(card, tuple(abilities))

        self._require_same(self.setup, self._some(reword), "rewording")

    def options(self) -> None:
        """An ability that its player is free to leave unused: an activated one, or one that says "may"."""
        theirs = self.setup.decks[1].counts()
        changed = []
        for card in self.held:
            lines = list(filter(None, map(self._optional, self.stock.get(card.type, ()))))
            if lines and card.name not in theirs and self.chance.random() < 0.4:
                changed.append(self._if_accepted(card, (*card.abilities, self.chance.choice(lines))))
        if not changed:
            return
        games = 10 * self.games
        before, after = (self._play(setup, "heuristic", games) for setup in (self.setup, self._with(changed)))
        pairs = list(zip(before.winners, after.winners, strict=True))
        lost, won = pairs.count((0, 1)), pairs.count((1, 0))
        is_clear = lost - won > max(CLEARLY * sqrt(lost + won), games / 100)
        message = f"an option turned {lost} wins of {games} games into losses, and only {won} the other way"
        require(not is_clear, f"{message}: {_in_words(changed)}")

    def _optional(self, ability: Ability) -> Ability | None:
        if ability.head.word == "activate":
            return ability
        if ability.is_keyword or ability.has_price or not self.spec.vocabulary.has_control:
            return None
        return replace(ability, steps=(Step(Phrase("may"), branches=(ability.steps,), labels=("do it",)),))

    def _conditioned(self, ability: Ability, comparison: str) -> Ability:
        quantity = self.chance.choice(self.quantities)
        test = _binary(comparison, quantity, quantity)
        return replace(
            ability, condition=_binary("and", ability.condition, test) if ability.condition else test
        )

    def _reworded(self, action: Phrase) -> Phrase:
        if not isinstance(amount := action.slots.get("amount"), int):
            return action
        other = self.chance.choice(self.quantities)
        return Phrase(
            action.word, action.slots | {"amount": _binary("+", amount, _binary("-", other, other))}
        )

    def _some(self, change: Callable[[Card], Card]) -> list[Card]:
        return [change(card) for card in self.chance.sample(self.held, min(4, len(self.held)))]

    def _is_refused(self, card: Card) -> bool:
        try:
            for ability in card.abilities:
                self.spec.check_ability(card.type, ability)
        except AbilityError:
            return True
        pool = {other.name: other for other in self._with([card]).cards}
        return any(not problem.warning for problem in self.spec.check_card(card, pool))

    def _if_accepted(self, card: Card, abilities: tuple[Ability, ...]) -> Card:
        changed = replace(card, abilities=abilities)
        return card if self._is_refused(changed) else changed

    def _with(self, cards: Sequence[Card], setup: Setup | None = None) -> Setup:
        setup = setup or self.setup
        new = {card.name: card for card in cards}
        return replace(setup, cards=tuple(new.get(card.name, card) for card in setup.cards))

    def _play(self, setup: Setup, name: str, games: int) -> Table:
        match = self.spec.prepare(setup)
        player: Player = RandomPlayer() if name == "random" else match.heuristic(name)
        table = Table(match, [player, player], self.key, FAIR, None)
        for game in range(1, games + 1):
            table.play(game)
        return table

    def _is_same(self, first: Setup, second: Setup, player: str, games: int) -> bool:
        one, other = self._play(first, player, games), self._play(second, player, games)
        return (one.winners, one.turns, one.decisions) == (other.winners, other.turns, other.decisions)

    def _require_same(self, setup: Setup, cards: list[Card], change: str) -> None:
        twin = self._with(cards, setup)
        if twin != setup and not self._is_same(setup, twin, "heuristic", self.games):
            rules_see_none = self._is_same(setup, twin, "random", RANDOM_GAMES)
            require(not rules_see_none, f"{change} changed the heuristic's games: {_in_words(cards)}")


PROPERTIES = (Trial.dead_text, Trial.rewording, Trial.unpayable_cards, Trial.options)


def _in_words(cards: Sequence[Card]) -> str:
    return "\n".join(f"{card.name}: {card.fields} {card.abilities}" for card in cards)
