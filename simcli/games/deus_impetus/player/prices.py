"""What cards are worth away from any position: by their numbers, and what their text did in the pilot."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition
from simcli.games.deus_impetus.player.measuring import total_of
from simcli.games.deus_impetus.player.odds import cards_to_stop
from simcli.games.deus_impetus.player.profile import Facts, Profile
from simcli.games.deus_impetus.player.style import WOUND, Style
from simcli.games.deus_impetus.rules.combat import answer_of
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.meter import PARTS
from simcli.kernel.core.words import COUNTERS
from simcli.kernel.engine.leanings import Leanings

# Beyond this many points, more of a bonus is not worth more.
LARGEST_USEFUL: Final = 4
MOST_ROUNDS: Final = 4
# No text is worth more than this many ten-thousandths of a wound, which keeps every score within 64 bits.
DEAREST: Final = 10**9
UNPLAYED: Final = terms.ON_DISCARD | terms.WHEN_SPENT
ANY_TRIGGER: Final = ~UNPLAYED
RECURRING: Final = ~(
    terms.PASSIVE | terms.ON_PLAY | terms.ON_ENTER | terms.ON_DEATH | terms.DUEL_START | UNPLAYED
)


@mypyc_attr(acyclic=True)
class Yield:
    """What a card does from the table, in hundredths of a wound."""

    def __init__(self, in_play: i64, powers: i64, entering: i64, parting: i64) -> None:
        self.in_play = in_play
        self.powers = powers
        self.entering = entering
        self.parting = parting


@mypyc_attr(acyclic=True)
class Worth:
    """One card's to one deck, in hundredths of a wound. A round is an assault of each player's."""

    def __init__(self, facts: Facts, leanings: Leanings, card: i64) -> None:
        self.facts = facts
        self.type = facts.type
        self.leaning: i64 = leanings.price[card]
        self.patience: i64 = leanings.patience[card]
        self.partners = leanings.partners[card]
        self.in_play: i64 = 0  # for a round
        self.powers: i64 = 0  # the part of that which comes from them
        self.entering: i64 = 0
        self.parting: i64 = 0  # what it does as it leaves play
        self.lifetime: i64 = 100 * MOST_ROUNDS  # in hundredths of a round
        self.in_hand: i64 = 0
        self.held: i64 = 0  # the same to a player of this style
        # What is lost with it, less what its text then does.
        self.as_discard: i64 = 0
        self.as_movement: i64 = 0

    def over(self, rounds: i64) -> i64:
        """What it yields in play in so many hundredths of a round, unless it removes itself sooner."""
        return self.in_play * min(rounds, self.lifetime) // 100


class Prices:
    """One deck's, in hundredths of a wound."""

    rival: Prices

    def __init__(self, profile: Profile, style: Style, leanings: Leanings) -> None:
        self.profile = profile
        self.style = style
        # By card id. No card outside the cast is ever asked about.
        self.worths = [Worth(Facts(), leanings, 0)] * len(profile.facts)
        for card in profile.cast:
            self.worths[card.id] = Worth(profile.facts[card.id], leanings, card.id)

    def of(self, card: Definition) -> Worth:
        return self.worths[card.id]

    def unit(self, kind: i64, detail: i64) -> i64:
        """What one of a feature is worth to the player to whom it happens."""
        style = self.style
        if kind == kinds.NUMBER:
            aspect = self.profile.aspects[detail]
            return (
                style.prevention
                if aspect.stat == terms.SHIELD
                else self.point(aspect) * self.duration(aspect) // 100
            )
        if kinds.CONDITION <= kind <= kinds.READY:
            return self._unit_of_card(kind, detail)
        if kind == kinds.WOUND:
            return -WOUND
        if kind == kinds.HEAL:
            return style.heal
        if kind == kinds.DRAW or kind == kinds.DISCARD or kind == kinds.MILL:
            return (
                style.draw
                if kind == kinds.DRAW
                else -style.discard
                if kind == kinds.DISCARD
                else -style.mill // 10
            )
        if kind == kinds.RECOVER or kind == kinds.DRAIN:
            return style.fatigue if kind == kinds.RECOVER else -style.fatigue
        if kind == kinds.PAYMENT or kind == kinds.CUT_SHORT:
            return -style.fatigue // 2
        if kind == kinds.MAKEOVER:
            return self.point(self.profile.aspects[detail]) * WOUND // max(1, style.step)
        if kind == kinds.EXTRA_FATIGUE or kind == kinds.SURVIVAL:
            return style.fatigue if kind == kinds.EXTRA_FATIGUE else style.finish
        if kind == kinds.SHOWING:
            return -style.insight
        if kind == kinds.STEPS or kind == kinds.MORE_HITS:
            return -style.step * style.play_share // 100
        if kind == kinds.STEP_TO:
            edge = self.profile.gain_in_reach(detail) - self.rival.profile.gain_in_reach(detail)
            return style.fatigue * edge // 200
        if kind == kinds.STOP or kind == COUNTERS:
            return style.prevention if kind == kinds.STOP else style.counter
        if kind in (kinds.INSIGHT, kinds.TO_HAND, kinds.RETURN, kinds.FROM_HAND):
            return -style.discard if kind == kinds.FROM_HAND else style.draw + style.insight
        return 0

    def _unit_of_card(self, kind: i64, card: i64) -> i64:
        worth = self.worths[card]
        if kind == kinds.CONDITION:
            return worth.entering + max(worth.over(100), -self.style.condition) + worth.parting
        if kind == kinds.ARRIVAL:
            return worth.entering + worth.over(150)
        if kind == kinds.READY:
            return max(0, worth.powers)
        if kind == kinds.REMOVAL:
            return worth.parting - worth.over(100) - self.as_gear(self.profile.opening.cards[card])
        return 0

    def as_gear(self, card: Definition) -> i64:
        """For a round: the cards that it lets its player play."""
        if card.is_equipment:
            return self.style.ban * self.profile.needing(card) // 100
        return 0

    def lost_to(self, marks: i64, attack: Definition) -> i64:
        """What an attack with these marks no longer yields as it lands, besides wounds."""
        refund = self.style.refund * self.of(attack).facts.cost if marks & terms.NO_REFUND else 0
        effects = self.per_play(attack, terms.ON_HIT | terms.ON_WOUND) if marks & terms.NO_EFFECTS else 0
        return refund + 2 * effects

    def point(self, aspect: Aspect) -> i64:
        """What a point of a number is worth for a round, to the player who has it."""
        style, profile, stat = self.style, self.profile, aspect.stat
        if stat == terms.SEVERITY or stat == terms.HITS or stat == terms.FORM:
            return style.step * profile.deepening(aspect) // 100
        if stat == terms.COST or stat == terms.FORBIDDEN:
            return -(style.discount if stat == terms.COST else style.ban) * profile.coverage(aspect) // 100
        if stat == terms.LIMIT or stat == terms.BONUSES_A_PLAY:
            return style.extra_room * profile.coverage(aspect) // 100
        if stat == terms.ATTACKS_A_PLAY or stat == terms.HAND_SIZE:
            return style.hand_size if stat == terms.HAND_SIZE else style.extra_attack
        if stat == terms.MAXIMUM_FATIGUE or stat == terms.MOVEMENT_COST:
            return 2 * style.fatigue if stat == terms.MAXIMUM_FATIGUE else -style.fatigue
        if stat == terms.PINNED:
            return -style.pin * (5 + max(profile.closing, -profile.closing)) // 100
        if stat == terms.IMMUNITY:
            card = next(card.id for card in profile.cast if card.immunity_cell == aspect.cells[0])
            times = self._times_borne(card)
            return -self.unit(kinds.CONDITION, card) * 2 * times // profile.assaults
        if stat == terms.WARD:
            return WOUND * 2 * self.rival.profile.removals // profile.assaults
        if stat == terms.SHIELD:
            return 0
        if terms.VITALITY <= stat < terms.PLAYER_CELLS or stat >= terms.ANY_REACH:
            return self._point_of_freedom(aspect)
        if stat == terms.ARMOUR and not profile.uses_armour:
            return 0
        return -style.step * self.rival.profile.deepening(aspect) // 100

    def _point_of_freedom(self, aspect: Aspect) -> i64:
        """For the numbers that allow or forbid something, by how much of that the pilot saw."""
        style, profile, stat = self.style, self.profile, aspect.stat
        if stat == terms.VITALITY:
            return WOUND // 2
        if stat == terms.ANY_REACH:
            return style.pin * profile.deepening(aspect) // 200
        if stat == terms.DOUBLING:
            return style.discount * profile.coverage(aspect) // 200
        if stat == terms.NO_POWERS:
            held = [*profile.opening.attacker.kit.starting, *profile.own.cards]
            named = {card.id for card in held if aspect.has(card.rare_cell(terms.NO_POWERS))}
            return -sum([max(0, self.worths[card].powers) for card in named])
        if stat == terms.NO_RECOVERY or stat == terms.NO_DRAWING:
            return -style.ban // 4
        if stat == terms.HEALING or stat == terms.NO_HEALING:
            healing = style.heal * 2 * profile.healed // profile.assaults
            return healing // 2 if stat == terms.HEALING else -healing
        borne = sum([self._times_borne(card.id) for card in profile.cast if card.type == terms.CONDITION])
        burden = style.condition * 2 * borne // profile.assaults
        return burden if stat == terms.NO_CONDITIONS else -burden // 2

    def _times_borne(self, condition: i64) -> i64:
        return self.profile.facts[condition].taken + self.rival.profile.facts[condition].given

    def duration(self, aspect: Aspect) -> i64:
        """In hundredths of a round. A passive that matters in one role is counted in half of the plays."""
        if aspect.lasts == terms.WITH_CARD:
            return 100 if aspect.matters == terms.ALWAYS else 200
        if aspect.lasts == terms.WITH_DUEL:
            return 100 * MOST_ROUNDS // 2
        if aspect.lasts >= terms.BEFORE_NEXT_ASSAULT:
            return 100
        return self.style.assault_share if aspect.lasts == terms.WITH_ASSAULT else self.style.play_share

    def _text(self, card: Definition, triggers: i64, occasions: i64) -> i64:
        """What the card's abilities with these triggers did, in hundredths for each of so many occasions."""
        total: int = 0  # it may outgrow 64 bits
        most = LARGEST_USEFUL * PARTS * occasions
        for reading in self.profile.own.careers[card.id].readings:
            is_own_end = reading.kind == kinds.REMOVAL and reading.is_own and reading.detail == card.id
            if triggers & reading.trigger and not is_own_end:
                parts: int = reading.parts
                if reading.kind == kinds.NUMBER:
                    parts = max(-most, min(most, parts))
                elif reading.kind == COUNTERS and not reading.is_own:
                    parts = -abs(parts)  # whoever moves counters is taken to want that
                unit: int = (self if reading.is_own else self.rival).unit(reading.kind, reading.detail)
                total += unit * (parts if reading.is_own else -parts)
        if not (total and occasions):
            return 0
        whole: int = PARTS * occasions
        return max(-DEAREST, min(DEAREST, 100 * total // whole))

    def per_play(self, card: Definition, triggers: i64) -> i64:
        return self._text(card, triggers, self.profile.own.careers[card.id].plays) // 100

    def yield_of(self, card: Definition) -> Yield:
        """By the present worths of what it gives and removes."""
        career, plays_a_round = self.profile.own.careers[card.id], self.profile.plays_a_round
        plays = career.turns_in_play
        if plays and (departures := total_of(career, kinds.DEPARTURE)):
            self.of(card).lifetime = 10_000 * plays // (departures * plays_a_round)
        return Yield(
            self._text(card, RECURRING, plays) * plays_a_round // 10_000
            + self._text(card, terms.PASSIVE, plays) // 100,
            self._text(card, terms.ACTIVATE, plays) * plays_a_round // 10_000,
            self.per_play(card, terms.ON_ENTER),
            self.per_play(card, terms.ON_DEATH),
        )

    def price_hand(self) -> None:
        style, theirs = self.style, self.rival.profile
        threats = [self.rival.per_play(card, terms.ON_HIT | terms.ON_WOUND) for card in theirs.own.attacks]
        for card in self.profile.opening.attacker.kit.cards:
            worth = self.of(card)
            if not worth.facts.payable:
                continue
            if card.type == terms.ATTACK:
                whole, share = self._attack(card), style.holds_attacks
            elif card.type == terms.DEFENCE:
                whole, share = self._defence(card, threats), style.holds_defences
            else:
                whole, share = self._preparation(card), style.holds_others
            worth.in_hand = max(0, whole) * worth.facts.payable // 100
            worth.held = max(0, worth.in_hand * share // 100 + worth.leaning)
            worth.as_discard = worth.held - self._per_use(card, terms.ON_DISCARD)
            worth.as_movement = worth.held - self._per_use(card, terms.WHEN_SPENT)

    def _per_use(self, card: Definition, trigger: i64) -> i64:
        """No more than the card is worth, so that none is thrown away for its text alone."""
        uses = [one.uses for one in self.profile.own.careers[card.id].readings if one.trigger == trigger]
        return min(self.of(card).held, self._text(card, trigger, max(uses)) // 100) if uses else 0

    def _attack(self, card: Definition) -> i64:
        facts, style = self.of(card).facts, self.style
        stopped = (
            self.profile.odds_of(card, card.form).stopped * 4 // 5
        )  # the defender is sometimes too tired
        landed = WOUND * facts.hits * facts.severity
        missed = style.held_pressure - style.fatigue * facts.cost // 2
        return (landed * (100 - stopped) + missed * stopped) // 100 + self.per_play(card, ANY_TRIGGER)

    def _defence(self, card: Definition, threats: list[int]) -> i64:
        """Half of what it saves against the opponent's attacks, since those have other answers too."""
        theirs, fatigue = self.rival.profile, self.style.fatigue
        net = self.per_play(card, ANY_TRIGGER) - fatigue * self.of(card).facts.cost
        total: i64 = 0
        for index, attack in enumerate(theirs.own.attacks):
            answer, facts = answer_of(theirs.opening.defender, card, attack.form), theirs.facts[attack.id]
            if answer == terms.SOFTENS:
                total += max(0, WOUND * facts.hits * min(1, facts.severity) + net)
            elif answer != terms.USELESS:
                whole = WOUND * facts.hits * facts.severity + 2 * threats[index] + fatigue * facts.cost
                cards = 3 * facts.hits if answer == terms.HALF else cards_to_stop(answer, facts.hits)
                total += max(0, whole // cards + net)
        return total // max(1, 2 * len(threats))

    def _preparation(self, card: Definition) -> i64:
        worth = self.style.curiosity - self.style.fatigue * self.of(card).facts.cost // 2
        if card.type == terms.BONUS:
            return worth + self.per_play(card, ANY_TRIGGER)
        return worth + self.per_play(card, terms.ON_PLAY) + self.unit(kinds.ARRIVAL, card.id)


def price_cards(profiles: list[Profile], style: Style, leanings: Leanings) -> list[Prices]:
    first, second = Prices(profiles[0], style, leanings), Prices(profiles[1], style, leanings)
    first.rival, second.rival = second, first
    staying = [
        (prices, card)
        for prices in (first, second)
        for card in prices.profile.cast
        if card.type > terms.BONUS and prices.profile.own.careers[card.id].readings
    ]
    # Cards are worth the conditions that they give and the cards that they remove, so those are priced first.
    for _i in range(2):
        for worth, found in [(prices.of(card), prices.yield_of(card)) for prices, card in staying]:
            worth.in_play, worth.powers = found.in_play, found.powers
            worth.entering, worth.parting = found.entering, found.parting
    first.price_hand()
    second.price_hand()
    return [first, second]
