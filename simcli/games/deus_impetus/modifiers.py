"""Bonuses and penalties: the words that change a number for as long as they last (rule 12)."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from simcli.games.deus_impetus.conditions import Expressions
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.effects import Effect
from simcli.games.deus_impetus.fighter import Fighter, InForce
from simcli.games.deus_impetus.selectors import DEFENCE_NOUNS, fits, selector_fault
from simcli.games.deus_impetus.terms import (
    ARMOUR,
    ATTACKS_A_PLAY,
    BARRED,
    BONUSES_A_PLAY,
    DEFENCE,
    FATIGUE_WORTH,
    HAND_SIZE,
    MAXIMUM_FATIGUE,
    MOVEMENT_COST,
    PHYSICAL,
    PINNED,
    PROTECTION,
    USES_ARMOUR,
    WITH_ASSAULT,
    WITH_ATTACK,
    WITH_DUEL,
    WITH_PLAY,
    WOUND_WORTH,
)
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

if TYPE_CHECKING:
    from simcli.games.deus_impetus.sight import Sight
    from simcli.games.deus_impetus.state import Duel
    from simcli.games.deus_impetus.valuation import Appraisal

# When a number matters to the player who has it.
ALWAYS: Final = 0
ATTACKING: Final = 1
DEFENDING: Final = 2

# A round is an assault of each player's. In a usual one a player makes about this many attacks,
ATTACKS_A_ROUND: Final = 4
# and this is what one step on all of them is worth.
STEP_WORTH: Final = 170
# Beyond this many points, more of a bonus is not worth more.
LARGEST_USEFUL: Final = 4

# Each number of a player: its cell, when it matters, and a point's worth for a round.
PLAYER_STATS: Final = {
    "attacks": (ATTACKS_A_PLAY, ATTACKING, 140),
    "bonuses": (BONUSES_A_PLAY, ALWAYS, 20),
    "hand size": (HAND_SIZE, ALWAYS, 50),
    "maximum fatigue": (MAXIMUM_FATIGUE, ALWAYS, 2 * FATIGUE_WORTH),
    "movement cost": (MOVEMENT_COST, ALWAYS, -FATIGUE_WORTH),
    "armour": (ARMOUR, DEFENDING, 30),
    "protection": (PROTECTION, DEFENDING, STEP_WORTH),
}
CARD_NOUNS: Final = ("attack", "defence", *DEFENCE_NOUNS, "bonus", "permanent", "card")
# Each number of a card, with the cards that have it.
CARD_STATS: Final = {
    "cost": CARD_NOUNS,
    "severity": ("attack",),
    "hits": ("attack",),
    "limit": ("permanent",),
}


class Modifier(Effect):
    """Adds its amount to some cells of its target's numbers, and takes it away again when it ends."""

    def read(self, phrase: Phrase, expressions: Expressions) -> None:
        self.cells: list[int] = []
        self.cards: list[Definition] = []  # those whose numbers these are
        self.scale = 1
        self.matters: int = ALWAYS
        self.lasts: int = WITH_PLAY
        self.varies = self.rule.condition is not None or not isinstance(phrase.amount(), int)
        self.aim(phrase, expressions)

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        """Finds the cells."""
        raise NotImplementedError

    def aim_at_cards(self, phrase: Phrase, expressions: Expressions) -> None:
        selector = phrase.selector()
        self.on_opponent = selector.side == "enemy"
        self.cards = [card for card in expressions.catalogue.cards if fits(card.card, selector)]
        if selector.noun == "attack":
            self.matters = ATTACKING
        elif selector.noun == "defence" or selector.noun in DEFENCE_NOUNS:
            self.matters = DEFENDING

    def size(self, state: Duel, owner: Fighter) -> int:
        return self.amount.value(state, owner)

    def add_to(self, numbers: list[int], amount: int) -> None:
        amount *= self.scale
        for cell in self.cells:
            numbers[cell] += amount

    def shift(self, state: Duel, owner: int, amount: int) -> None:
        self.add_to(state.fighters[1 - owner if self.on_opponent else owner].numbers, amount)

    def run(self, state: Duel, owner: Fighter) -> None:
        amount = self.size(state, owner)
        self.shift(state, owner.seat, amount)
        ends = WITH_ATTACK if self.lasts == WITH_PLAY and state.active is state.attacker else self.lasts
        state.timed.append(InForce(self, owner.seat, amount, ends))

    def point_worth(self, holder: Appraisal) -> int:
        """What one point is worth for a round, to the player whose number it changes."""
        raise NotImplementedError

    def round_worth(self, own: Appraisal) -> int:
        points = max(-LARGEST_USEFUL, min(LARGEST_USEFUL, self.amount.typical()))
        return self.harm(-points * self.point_worth(own.rival() if self.on_opponent else own))

    def worth(self, own: Appraisal) -> int:
        worth = self.round_worth(own)
        if self.lasts == WITH_PLAY:
            return worth // ATTACKS_A_ROUND
        return worth * 3 // 4 if self.lasts == WITH_ASSAULT else worth * 3

    def gain(self, sight: Sight) -> int:
        worth = self.worths[sight.me.seat]
        if self.lasts == WITH_DUEL or worth < 0:
            return worth
        target_attacks = sight.attacking != self.on_opponent
        if sight.idle or self.matters == (DEFENDING if target_attacks else ATTACKING):
            return 0
        if self.lasts == WITH_ASSAULT:
            # The more fatigue the attacker has left, the more of the assault is still to come.
            attacker = sight.state.attacker
            return worth * (attacker.fatigue + 1) * 5 // (4 * attacker.full_fatigue + 4)
        return self.gain_in_play(sight, worth)

    def gain_in_play(self, sight: Sight, worth: int) -> int:
        """The gain of a modifier that lasts only for the attack that is planned or coming."""
        return worth

    def shielding(self, sight: Sight, steps: int) -> int:
        return sight.wound_price * min(sight.danger, max(0, steps))


class Give(Modifier):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} {stat:" + "|".join([*CARD_STATS, *PLAYER_STATS]) + "}",
        "Changes a number of some cards (cost, severity, hits, limit) or of a player (the others).",
        "activate: give allied fast attacks -1 cost until end of assault",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        stat = phrase.text("stat")
        if stat in CARD_STATS:
            return selector_fault(phrase.selector(), CARD_STATS[stat])
        if phrase.selector().noun not in ("self", "opponent"):
            return f"only a player has '{stat}': give it to self or opponent"
        return ""

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        self.stat = stat = phrase.text("stat")
        if stat in PLAYER_STATS:
            self.on_opponent = phrase.selector().noun == "opponent"
            self.cells = [PLAYER_STATS[stat][0]]
            self.matters = PLAYER_STATS[stat][1]
            return
        self.aim_at_cards(phrase, expressions)
        for card in self.cards:
            cells = [card.cost_cell, card.severity_cell, card.hits_cell, card.limit_cell]
            self.cells.append(cells[list(CARD_STATS).index(stat)])

    def point_worth(self, holder: Appraisal) -> int:
        if self.stat in PLAYER_STATS:
            return PLAYER_STATS[self.stat][2]
        if self.stat == "cost":
            return -FATIGUE_WORTH * holder.plays_a_round(self.cards) // 100 * 3 // 4
        if self.stat == "limit":
            return FATIGUE_WORTH * holder.plays_a_round(self.cards) // 100
        share = holder.share_of_attacks(self.cards)
        return STEP_WORTH * share * (2 if self.stat == "hits" else 1) // 100

    def gain_in_play(self, sight: Sight, worth: int) -> int:
        amount = self.size(sight.state, sight.me)
        if self.stat == "protection":
            return sight.deepening(-amount) if self.on_opponent else self.shielding(sight, amount)
        if self.stat == "attacks":
            return worth * 2 if sight.has_second_attack() and not self.on_opponent else 0
        if self.matters != ATTACKING:
            return worth
        if sight.attack not in self.cards or (self.on_opponent and self.stat == "cost"):
            return 0
        if self.on_opponent:
            return self.shielding(sight, -amount)
        return FATIGUE_WORTH * -amount if self.stat == "cost" else sight.deepening(amount)


class Forbid(Modifier):
    word: ClassVar[Word] = Word(
        "forbid {selector}",
        "These cards cannot be played, though they can be movements.",
        "on attack: forbid enemy dodges until end of play",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), CARD_NOUNS)

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        self.aim_at_cards(phrase, expressions)
        self.cells = [card.cost_cell for card in self.cards]
        self.scale = BARRED

    def point_worth(self, holder: Appraisal) -> int:
        return -WOUND_WORTH * holder.plays_a_round(self.cards) // 100

    def gain_in_play(self, sight: Sight, worth: int) -> int:
        # It is too late for an attack that is already down, and needless against an exhausted defender.
        return worth * 2 if sight.attacking and sight.foe.fatigue > 0 else 0


class Pin(Modifier):
    word: ClassVar[Word] = Word(
        "pin {who:self|opponent}", "That champion can neither advance nor retreat.", "passive: pin self"
    )

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        self.cells = [PINNED]

    def point_worth(self, holder: Appraisal) -> int:
        return -10 - 2 * holder.need_to_move()


class UseArmour(Modifier):
    word: ClassVar[Word] = Word(
        "use armour|armor",
        "Your physical wounds are lower by your armour: one step for wearing any.",
        "activate if defending: use armour",
    )

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        self.cells = [USES_ARMOUR]
        self.rule.source.shifts_severity = True
        self.matters = DEFENDING

    def point_worth(self, holder: Appraisal) -> int:
        return STEP_WORTH * max(0, holder.numbers[ARMOUR]) * holder.rival().share_dealing(PHYSICAL) // 100

    def steps(self, state: Duel, owner: Fighter) -> int:
        if owner is state.attacker or not state.strikes or owner.numbers[USES_ARMOUR] > 0:
            return 0
        return max(0, owner.numbers[ARMOUR]) if state.strikes[-1].card.damage.index == PHYSICAL else 0

    def gain_in_play(self, sight: Sight, worth: int) -> int:
        if self.rule.source.type == DEFENCE:
            return 0  # the defence is weighed with its `steps`
        return self.shielding(sight, self.steps(sight.state, sight.me))


class Keyword(Modifier):
    """A modifier that is written alone, and lasts while its card is in play."""


class Resistance(Keyword):
    word: ClassVar[Word] = Word(
        "Resistance {text}", "Wounds of this damage type are one step lighter.", 'Resistance "fire"'
    )

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        self.damage = expressions.catalogue.damage_type(phrase.text())
        self.cells = [self.damage.resistance_cell]
        self.matters = DEFENDING

    def point_worth(self, holder: Appraisal) -> int:
        return STEP_WORTH * holder.rival().share_dealing(self.damage.index) // 100

    def gain_in_play(self, sight: Sight, worth: int) -> int:
        attack = sight.attack
        helps = attack is not None and attack.damage is self.damage and sight.me.numbers[self.cells[0]] <= 0
        return self.shielding(sight, int(helps))


class Vulnerability(Keyword):
    word: ClassVar[Word] = Word(
        "Vulnerability {text}", "Wounds of this damage type are one step deeper.", 'Vulnerability "frost"'
    )

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        self.damage = expressions.catalogue.damage_type(phrase.text())
        self.cells = [self.damage.vulnerability_cell]

    def point_worth(self, holder: Appraisal) -> int:
        return -STEP_WORTH * holder.rival().share_dealing(self.damage.index) // 100


class Immunity(Keyword):
    word: ClassVar[Word] = Word("Immunity {card}", "This condition cannot be put on you.", 'Immunity "Prone"')

    def aim(self, phrase: Phrase, expressions: Expressions) -> None:
        self.cells = [expressions.catalogue.by_name[phrase.text("card")].immunity_cell]
        self.matters = DEFENDING

    def point_worth(self, holder: Appraisal) -> int:
        return FATIGUE_WORTH // 2
