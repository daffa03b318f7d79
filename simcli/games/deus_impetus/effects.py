"""The actions that happen at once. Each class holds its word, what it does, and what that is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from simcli.games.deus_impetus.board import (
    capped,
    discard,
    draw,
    end_condition,
    enter_play,
    leave_play,
    shifted_severity,
    wound,
)
from simcli.games.deus_impetus.conditions import Expressions
from simcli.games.deus_impetus.definitions import Definition, Rule
from simcli.games.deus_impetus.fighter import Fighter
from simcli.games.deus_impetus.selectors import fits, selector_fault
from simcli.games.deus_impetus.terms import (
    ACTIVATE,
    CARD_WORTH,
    CONDITION,
    FATIGUE_WORTH,
    WIN_WORTH,
    WOUND_WORTH,
)
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

if TYPE_CHECKING:
    from simcli.games.deus_impetus.sight import Sight
    from simcli.games.deus_impetus.state import Duel
    from simcli.games.deus_impetus.valuation import Appraisal

BETWEEN_ASSAULTS: Final = ("at start of duel", "at end of assault")


class Effect:
    """`worth` values the effect away from any position, and `gain` in the one that a player sees."""

    def __init__(self, phrase: Phrase, rule: Rule, expressions: Expressions) -> None:
        self.rule = rule
        self.amount = expressions.amount(phrase.amount(default=1))
        self.fixed_count = self.usual_count() if isinstance(phrase.amount(), int) else -1
        self.on_opponent = phrase.text("who", self.usual_target()) == "opponent"
        self.asks = False  # whether its owner chooses among `targets`
        self.worths = [0, 0]  # by seat
        self.read(phrase, expressions)

    def usual_target(self) -> str:
        return "self"

    def read(self, phrase: Phrase, expressions: Expressions) -> None:
        """Takes what else the word needs from its slots."""

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        """Why the engine could not honour the action in this place; empty if it can."""
        return ""

    def run(self, state: Duel, owner: Fighter) -> None:
        raise NotImplementedError

    def targets(self, state: Duel, owner: Fighter) -> list[Definition]:
        return []

    def run_on(self, state: Duel, owner: Fighter, card: Definition) -> None:
        raise NotImplementedError

    def steps(self, state: Duel, owner: Fighter) -> int:
        """The steps of severity by which it would help its owner in the attack that it is played with."""
        return 0

    def worth(self, own: Appraisal) -> int:
        raise NotImplementedError

    def gain(self, sight: Sight) -> int:
        return self.worths[sight.me.seat]

    def gain_on(self, sight: Sight, card: Definition) -> int:
        return 0

    def target(self, state: Duel, owner: Fighter) -> Fighter:
        return state.fighters[1 - owner.seat] if self.on_opponent else owner

    def count(self, state: Duel, owner: Fighter) -> int:
        return self.fixed_count if self.fixed_count >= 0 else max(0, self.amount.value(state, owner))

    def usual_count(self) -> int:
        return max(0, self.amount.typical())

    def harm(self, worth: int) -> int:
        """What it is worth to the owner that the target loses this much."""
        return worth if self.on_opponent else -worth


class Hostile(Effect):
    def usual_target(self) -> str:
        return "opponent"


def _fatigue_fault(trigger: str) -> str:
    return (
        f"fatigue refills right after '{trigger}': use another trigger" if trigger in BETWEEN_ASSAULTS else ""
    )


class Deal(Hostile):
    word: ClassVar[Word] = Word(
        "deal {amount} [{text}] [to {who:self|opponent}]",
        "One wound of this severity and damage type (physical if left out), which no defence answers.",
        'on hit: deal 1 "fire" to opponent',
    )

    def read(self, phrase: Phrase, expressions: Expressions) -> None:
        self.damage = expressions.catalogue.damage_type(phrase.text(default="physical"))
        self.rule.source.deals_wounds = True

    def severity(self, state: Duel, owner: Fighter) -> int:
        printed = self.count(state, owner)
        return (
            capped(shifted_severity(self.target(state, owner), printed, self.damage, False)) if printed else 0
        )

    def run(self, state: Duel, owner: Fighter) -> None:
        severity = self.severity(state, owner)
        if severity > 0:
            wound(state, self.target(state, owner), severity, self.damage)

    def worth(self, own: Appraisal) -> int:
        return self.harm(WOUND_WORTH * capped(self.usual_count()))

    def gain(self, sight: Sight) -> int:
        severity = self.severity(sight.state, sight.me)
        if severity < self.target(sight.state, sight.me).life():
            return severity * (WOUND_WORTH if self.on_opponent else -sight.wound_price)
        return WIN_WORTH if self.on_opponent else -2 * WIN_WORTH


class Heal(Effect):
    word: ClassVar[Word] = Word("heal {amount}", "Lowers your wound total.", "activate: heal 1")

    def run(self, state: Duel, owner: Fighter) -> None:
        healed = min(owner.wounds, self.count(state, owner)) if owner.life() > 0 else 0  # rule 17
        owner.wounds -= healed
        state.stale = True
        if state.log is not None:
            state.tell(owner, "heal", f"heals {healed} ({owner.wounds} of {owner.kit.vitality})")

    def worth(self, own: Appraisal) -> int:
        return WOUND_WORTH * self.usual_count() * 9 // 10

    def gain(self, sight: Sight) -> int:
        return sight.wound_price * min(sight.me.wounds, self.count(sight.state, sight.me))


class Inflict(Hostile):
    word: ClassVar[Word] = Word(
        "inflict {card} [on {who:self|opponent}]",
        "Puts a condition on the opponent, or on you.",
        'on hit: inflict "Bleeding"',
    )

    def read(self, phrase: Phrase, expressions: Expressions) -> None:
        self.condition = expressions.catalogue.by_name[phrase.text("card")]

    def takes_hold(self, bearer: Fighter) -> bool:
        """Rule 18: a condition does not stack."""
        return self.condition not in bearer.conditions and bearer.numbers[self.condition.immunity_cell] <= 0

    def run(self, state: Duel, owner: Fighter) -> None:
        bearer = self.target(state, owner)
        if bearer.life() > 0 and self.takes_hold(bearer):
            enter_play(state, bearer, self.condition)
            if state.recorder is not None and self.on_opponent and self.rule.is_owners_doing:
                state.recorder.count(owner.seat, state.match.given_row + self.condition.row)
            if state.log is not None:
                state.tell(bearer, "condition", f"now bears {self.condition.name}")

    def worth(self, own: Appraisal) -> int:
        bearer = own.rival() if self.on_opponent else own
        if bearer.numbers[self.condition.immunity_cell] > 0:
            return 0
        # No condition is worth much more than the movement that sheds it.
        return self.harm(min(-bearer.in_play[self.condition.id], FATIGUE_WORTH + 2 * CARD_WORTH))

    def gain(self, sight: Sight) -> int:
        return self.worths[sight.me.seat] if self.takes_hold(self.target(sight.state, sight.me)) else 0


class Removal(Effect):
    """Takes cards out of play: all that fit, a random one or a chosen one."""

    def read(self, phrase: Phrase, expressions: Expressions) -> None:
        selector = phrase.selector()
        self.on_opponent = selector.side == "enemy"
        self.asks = selector.pick == "chosen"
        self.takes_all = selector.pick == "all"
        self.matches = [fits(card.card, selector) for card in expressions.catalogue.cards]

    def targets(self, state: Duel, owner: Fighter) -> list[Definition]:
        return [card for card in self.target(state, owner).in_play if self.matches[card.id]]

    def run(self, state: Duel, owner: Fighter) -> None:
        cards = self.targets(state, owner)
        if cards and not self.takes_all:
            cards = [cards[owner.chance.below(len(cards))]]
        for card in cards:
            self.run_on(state, owner, card)

    def run_on(self, state: Duel, owner: Fighter, card: Definition) -> None:
        _remove(state, self.target(state, owner), card, self.rule.is_owners_doing and not self.on_opponent)

    def gain(self, sight: Sight) -> int:
        gains = [self.gain_on(sight, card) for card in self.targets(sight.state, sight.me)]
        if not gains:
            return 0
        return max(gains) if self.asks else sum(gains) if self.takes_all else sum(gains) // len(gains)

    def gain_on(self, sight: Sight, card: Definition) -> int:
        if self.on_opponent:
            return sight.rival.in_play[card.id] * sight.rounds_left()
        return sight.relief(card)


def _remove(state: Duel, bearer: Fighter, card: Definition, shed: bool) -> None:
    if card.type == CONDITION:
        end_condition(state, bearer, card, shed)
    else:
        leave_play(state, bearer, card)


class Cure(Removal):
    word: ClassVar[Word] = Word(
        "cure {selector}", "Removes conditions.", "activate: cure chosen allied condition"
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), ("condition",), picks_one=True)

    def worth(self, own: Appraisal) -> int:
        return self.harm(-CARD_WORTH)


class Destroy(Removal):
    word: ClassVar[Word] = Word(
        "destroy {selector}", "Discards permanents from play.", "on hit: destroy chosen enemy permanent"
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), ("permanent",), picks_one=True)

    def worth(self, own: Appraisal) -> int:
        return self.harm(WOUND_WORTH)


class Leave(Effect):
    word: ClassVar[Word] = Word(
        "remove this card",
        "The permanent is discarded, or the condition ends.",
        "activate: heal 3, remove this card",
        ("permanent", "condition"),
    )

    def run(self, state: Duel, owner: Fighter) -> None:
        if self.rule.source in owner.in_play:
            _remove(state, owner, self.rule.source, self.rule.trigger == ACTIVATE)

    def worth(self, own: Appraisal) -> int:
        return 0 if self.rule.source.type == CONDITION else -CARD_WORTH


class Draw(Effect):
    word: ClassVar[Word] = Word("draw {amount}", "Draws cards, even beyond a full hand.", "activate: draw 1")

    def run(self, state: Duel, owner: Fighter) -> None:
        draw(state, owner, self.count(state, owner))

    def worth(self, own: Appraisal) -> int:
        return CARD_WORTH * min(4, self.usual_count())

    def gain(self, sight: Sight) -> int:
        return CARD_WORTH * min(4, len(sight.me.deck), self.count(sight.state, sight.me))


class Discard(Hostile):
    word: ClassVar[Word] = Word(
        "discard {amount} [from {who:self|opponent}]",
        "Discards cards at random from the opponent's hand, or from yours.",
        "on attack: discard 1 from opponent",
    )

    def run(self, state: Duel, owner: Fighter) -> None:
        victim = self.target(state, owner)
        for _i in range(min(len(victim.hand), self.count(state, owner))):
            discard(state, victim, victim.hand[owner.chance.below(len(victim.hand))])

    def worth(self, own: Appraisal) -> int:
        return self.harm(CARD_WORTH * min(6, self.usual_count()))

    def gain(self, sight: Sight) -> int:
        held = len(self.target(sight.state, sight.me).hand)
        return self.harm(CARD_WORTH * min(held, self.count(sight.state, sight.me)))


class Mill(Hostile):
    word: ClassVar[Word] = Word(
        "mill {amount} [from {who:self|opponent}]",
        "Discards cards from the top of the opponent's deck, or of yours.",
        "on hit: mill 2 from opponent",
    )

    def run(self, state: Duel, owner: Fighter) -> None:
        victim = self.target(state, owner)
        for _i in range(min(len(victim.deck), self.count(state, owner))):
            victim.discards.append(victim.deck.pop())
            if state.log is not None:
                state.tell(victim, "mill", f"loses {state.cards[victim.discards[-1]].name} from the deck")

    def worth(self, own: Appraisal) -> int:
        return self.harm(CARD_WORTH * self.usual_count() // 2)

    def gain(self, sight: Sight) -> int:
        left = len(self.target(sight.state, sight.me).deck)
        return self.harm(CARD_WORTH * min(left, self.count(sight.state, sight.me)) // 2)


class Recover(Effect):
    word: ClassVar[Word] = Word(
        "recover {amount}", "Gives you back fatigue, up to your maximum.", "activate: recover 1"
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if trigger == "at start of assault":
            return "fatigue is full as an assault starts: write passive: give self +1 maximum fatigue"
        return _fatigue_fault(trigger)

    def run(self, state: Duel, owner: Fighter) -> None:
        owner.fatigue = min(owner.full_fatigue, owner.fatigue + self.count(state, owner))
        if state.log is not None:
            state.tell(owner, "fatigue", f"has {owner.fatigue} fatigue left")

    def worth(self, own: Appraisal) -> int:
        return FATIGUE_WORTH * min(6, self.usual_count())

    def gain(self, sight: Sight) -> int:
        count = self.count(sight.state, sight.me)
        room = sight.me.full_fatigue - sight.me.fatigue
        # It waits until all of it can be used.
        return FATIGUE_WORTH * min(count, room) if room >= min(count, sight.me.full_fatigue) else 0


class Drain(Hostile):
    word: ClassVar[Word] = Word(
        "drain {amount} [from {who:self|opponent}]",
        "Takes fatigue from the opponent, or from you, for the rest of the assault.",
        "on hit: drain 1 from opponent",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return _fatigue_fault(trigger)

    def run(self, state: Duel, owner: Fighter) -> None:
        victim = self.target(state, owner)
        victim.fatigue = max(0, victim.fatigue - self.count(state, owner))
        if state.log is not None:
            state.tell(victim, "fatigue", f"has {victim.fatigue} fatigue left")

    def worth(self, own: Appraisal) -> int:
        return self.harm(FATIGUE_WORTH * min(6, self.usual_count()))

    def gain(self, sight: Sight) -> int:
        if self.on_opponent and sight.idle:
            return 0
        left = self.target(sight.state, sight.me).fatigue
        return self.harm(FATIGUE_WORTH * min(left, self.count(sight.state, sight.me)))
