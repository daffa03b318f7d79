"""What cards are worth away from any position: by their numbers, and what their text did in the pilot."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition
from simcli.games.deus_impetus.player.measuring import total_of
from simcli.games.deus_impetus.player.profile import Profile, cards_to_stop
from simcli.games.deus_impetus.player.style import WOUND, Style
from simcli.games.deus_impetus.rules.combat import answer_of
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.meter import PARTS
from simcli.kernel.core.words import COUNTERS
from simcli.kernel.engine.leanings import Leanings

# Beyond this many points, more of a bonus is not worth more.
LARGEST_USEFUL: Final = 4
MOST_ROUNDS: Final = 4
UNPLAYED: Final = terms.ON_DISCARD | terms.WHEN_SPENT
ANY_TRIGGER: Final = ~UNPLAYED
RECURRING: Final = ~(
    terms.PASSIVE | terms.ON_PLAY | terms.ON_ENTER | terms.ON_DEATH | terms.DUEL_START | UNPLAYED
)


class Prices:
    """One deck's, in hundredths of a wound. Lists are by card id. A round is an assault of each player's."""

    rival: Prices

    def __init__(self, profile: Profile, style: Style, leanings: Leanings) -> None:
        self.profile = profile
        self.style = style
        self.leanings = leanings
        self.in_play = [0] * len(profile.cards)  # for a round
        self.powers = [0] * len(profile.cards)  # the part of that which comes from them
        self.parting = [0] * len(profile.cards)  # what it does as it leaves play
        self.entering = [0] * len(profile.cards)
        self.lifetime = [100 * MOST_ROUNDS] * len(profile.cards)  # in hundredths of a round
        self.in_hand = [0] * len(profile.cards)
        self.held = [0] * len(profile.cards)  # the same to a player of this style
        # What is lost with it, less what its text then does.
        self.as_discard = [0] * len(profile.cards)
        self.as_movement = [0] * len(profile.cards)

    def over(self, rounds: int, card: int) -> int:
        """What a card in play yields in so many hundredths of a round, unless it removes itself sooner."""
        return self.in_play[card] * min(rounds, self.lifetime[card]) // 100

    def unit(self, kind: int, detail: int) -> int:
        """What one of a feature is worth to the player to whom it happens."""
        style = self.style
        if kind == kinds.NUMBER:
            aspect = self.profile.aspects[detail]
            return (
                style.prevention
                if aspect.stat == terms.SHIELD
                else self.point(aspect) * self.duration(aspect) // 100
            )
        if kind == kinds.WOUND or kind == kinds.HEAL:
            return -WOUND if kind == kinds.WOUND else style.heal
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
        return self._unit_of_card(kind, detail) if kinds.CONDITION <= kind <= kinds.READY else 0

    def _unit_of_card(self, kind: int, card: int) -> int:
        if kind == kinds.CONDITION:
            return self.entering[card] + max(self.over(100, card), -self.style.condition) + self.parting[card]
        if kind == kinds.ARRIVAL:
            return self.entering[card] + self.over(150, card)
        if kind == kinds.READY:
            return max(0, self.powers[card])
        if kind == kinds.REMOVAL:
            return self.parting[card] - self.over(100, card) - self.as_gear(self.profile.cards[card])
        return 0

    def as_gear(self, card: Definition) -> int:
        """For a round: the cards that it lets its player play."""
        return self.style.ban * self.profile.needing(card) // 100 if card.is_equipment else 0

    def lost_to(self, marks: int, attack: Definition) -> int:
        """What an attack with these marks no longer yields as it lands, besides wounds."""
        refund = self.style.refund * self.profile.own.cost[attack.id] if marks & terms.NO_REFUND else 0
        effects = self.per_play(attack.id, terms.ON_HIT | terms.ON_WOUND) if marks & terms.NO_EFFECTS else 0
        return refund + 2 * effects

    def point(self, aspect: Aspect) -> int:
        """What a point of a number is worth for a round, to the player who has it."""
        style, profile, stat = self.style, self.profile, aspect.stat
        if stat == terms.SEVERITY or stat == terms.HITS or stat == terms.FORM:
            return style.step * profile.deepening[aspect.index] // 100
        if stat == terms.COST or stat == terms.FORBIDDEN:
            return (
                -(style.discount if stat == terms.COST else style.ban) * profile.coverage[aspect.index] // 100
            )
        if stat == terms.LIMIT or stat == terms.BONUSES_A_PLAY:
            return style.extra_room * profile.coverage[aspect.index] // 100
        if stat == terms.ATTACKS_A_PLAY or stat == terms.HAND_SIZE:
            return style.hand_size if stat == terms.HAND_SIZE else style.extra_attack
        if stat == terms.MAXIMUM_FATIGUE or stat == terms.MOVEMENT_COST:
            return 2 * style.fatigue if stat == terms.MAXIMUM_FATIGUE else -style.fatigue
        if stat == terms.PINNED:
            return -style.pin * (5 + abs(profile.gain_in_reach(terms.ADJACENT))) // 100
        if stat == terms.IMMUNITY:
            card = next(card.id for card in profile.cards if card.immunity_cell == aspect.cells[0])
            times = profile.taken[card] + self.rival.profile.given[card]
            return -self.unit(kinds.CONDITION, card) * 2 * times // profile.assaults
        if stat == terms.WARD:
            return WOUND * 2 * self.rival.profile.removals // profile.assaults
        if stat == terms.SHIELD:
            return 0
        if terms.VITALITY <= stat < terms.PLAYER_CELLS or stat >= terms.ANY_REACH:
            return self._point_of_freedom(aspect)
        if stat == terms.ARMOUR and not profile.uses_armour:
            return 0
        return -style.step * self.rival.profile.deepening[aspect.index] // 100

    def _point_of_freedom(self, aspect: Aspect) -> int:
        """For the numbers that allow or forbid something, by how much of that the pilot saw."""
        style, profile, stat = self.style, self.profile, aspect.stat
        if stat == terms.VITALITY:
            return WOUND // 2
        if stat == terms.ANY_REACH:
            return style.pin * profile.deepening[aspect.index] // 200
        if stat == terms.DOUBLING:
            return style.discount * profile.coverage[aspect.index] // 200
        if stat == terms.NO_POWERS:
            held = [*profile.opening.attacker.kit.starting, *profile.own.cards]
            named = {card.id for card in held if aspect.has(card.rare_cell(terms.NO_POWERS))}
            return -sum([max(0, self.powers[card]) for card in named])
        if stat == terms.NO_RECOVERY or stat == terms.NO_DRAWING:
            return -style.ban // 4
        if stat == terms.HEALING or stat == terms.NO_HEALING:
            healing = style.heal * 2 * profile.healed // profile.assaults
            return healing // 2 if stat == terms.HEALING else -healing
        burden = (
            style.condition * 2 * (sum(profile.taken) + sum(self.rival.profile.given)) // profile.assaults
        )
        return burden if stat == terms.NO_CONDITIONS else -burden // 2

    def duration(self, aspect: Aspect) -> int:
        """In hundredths of a round. A passive that matters in one role is counted in half of the plays."""
        if aspect.lasts == terms.WITH_CARD:
            return 100 if aspect.matters == terms.ALWAYS else 200
        if aspect.lasts == terms.WITH_DUEL:
            return 100 * MOST_ROUNDS // 2
        if aspect.lasts >= terms.BEFORE_NEXT_ASSAULT:
            return 100
        return self.style.assault_share if aspect.lasts == terms.WITH_ASSAULT else self.style.play_share

    def _text(self, card: int, triggers: int, occasions: int) -> int:
        """What the card's abilities with these triggers did, in hundredths for each of so many occasions."""
        total, most = 0, LARGEST_USEFUL * PARTS * occasions
        for reading in self.profile.own.careers[card].readings:
            is_own_end = reading.kind == kinds.REMOVAL and reading.is_own and reading.detail == card
            if reading.trigger & triggers and not is_own_end:
                parts = (
                    max(-most, min(most, reading.parts)) if reading.kind == kinds.NUMBER else reading.parts
                )
                if reading.kind == COUNTERS and not reading.is_own:
                    parts = -abs(parts)  # whoever moves counters is taken to want that
                holder = self if reading.is_own else self.rival
                total += holder.unit(reading.kind, reading.detail) * (parts if reading.is_own else -parts)
        return 100 * total // (PARTS * occasions) if total and occasions else 0

    def per_play(self, card: int, triggers: int) -> int:
        return self._text(card, triggers, self.profile.own.careers[card].plays) // 100

    def yields(self) -> list[list[int]]:
        """A new `in_play`, `powers`, `entering` and `parting`, from the present ones."""
        found, plays_a_round = [[0] * len(self.in_play) for _i in range(4)], self.profile.plays_a_round
        for card, career in enumerate(self.profile.own.careers):
            if career.readings and (plays := career.turns_in_play):
                found[0][card] = self._text(card, RECURRING, plays) * plays_a_round // 10_000
                found[0][card] += self._text(card, terms.PASSIVE, plays) // 100
                found[1][card] = self._text(card, terms.ACTIVATE, plays) * plays_a_round // 10_000
                if departures := total_of(career, kinds.DEPARTURE):
                    self.lifetime[card] = 10_000 * plays // (departures * plays_a_round)
            if career.readings:
                found[2][card] = self.per_play(card, terms.ON_ENTER)
                found[3][card] = self.per_play(card, terms.ON_DEATH)
        return found

    def price_hand(self) -> None:
        style, own, theirs = self.style, self.profile.own, self.rival.profile
        threats = [self.rival.per_play(card.id, terms.ON_HIT | terms.ON_WOUND) for card in theirs.own.attacks]
        for card in self.profile.cards:
            if not own.payable[card.id]:
                continue
            if card.type == terms.ATTACK:
                worth, share = self._attack(card), style.holds_attacks
            elif card.type == terms.DEFENCE:
                worth, share = self._defence(card, threats), style.holds_defences
            else:
                worth, share = self._preparation(card), style.holds_others
            self.in_hand[card.id] = worth = max(0, worth) * own.payable[card.id] // 100
            self.held[card.id] = max(0, worth * share // 100 + self.leanings.price[card.id])
            self.as_discard[card.id] = self.held[card.id] - self._per_use(card.id, terms.ON_DISCARD)
            self.as_movement[card.id] = self.held[card.id] - self._per_use(card.id, terms.WHEN_SPENT)

    def _per_use(self, card: int, trigger: int) -> int:
        """No more than the card is worth, so that none is thrown away for its text alone."""
        uses = [one.uses for one in self.profile.own.careers[card].readings if one.trigger == trigger]
        return min(self.held[card], self._text(card, trigger, max(uses)) // 100) if uses else 0

    def _attack(self, card: Definition) -> int:
        profile, style = self.profile, self.style
        stopped = profile.odds[card.id].stopped * 4 // 5  # the defender is sometimes out of fatigue
        landed = WOUND * profile.hits[card.id] * profile.severity[card.id]
        missed = style.held_pressure - style.fatigue * profile.own.cost[card.id] // 2
        return (landed * (100 - stopped) + missed * stopped) // 100 + self.per_play(card.id, ANY_TRIGGER)

    def _defence(self, card: Definition, threats: list[int]) -> int:
        """Half of what it saves against the opponent's attacks, since those have other answers too."""
        theirs, fatigue = self.rival.profile, self.style.fatigue
        net = self.per_play(card.id, ANY_TRIGGER) - fatigue * self.profile.own.cost[card.id]
        total = 0
        for index, attack in enumerate(theirs.own.attacks):
            answer, hits, severity = (
                answer_of(theirs.opening.defender, card, attack.form),
                theirs.hits[attack.id],
                theirs.severity[attack.id],
            )
            if answer == terms.SOFTENS:
                total += max(0, WOUND * hits * min(1, severity) + net)
            elif answer != terms.USELESS:
                whole = WOUND * hits * severity + 2 * threats[index] + fatigue * theirs.own.cost[attack.id]
                total += max(
                    0, whole // (3 * hits if answer == terms.HALF else cards_to_stop(answer, hits)) + net
                )
        return total // max(1, 2 * len(threats))

    def _preparation(self, card: Definition) -> int:
        worth = self.style.curiosity - self.style.fatigue * self.profile.own.cost[card.id] // 2
        if card.type == terms.BONUS:
            return worth + self.per_play(card.id, ANY_TRIGGER)
        return worth + self.per_play(card.id, terms.ON_PLAY) + self.unit(kinds.ARRIVAL, card.id)


def price_cards(profiles: list[Profile], style: Style, leanings: Leanings) -> list[Prices]:
    first, second = Prices(profiles[0], style, leanings), Prices(profiles[1], style, leanings)
    first.rival, second.rival = second, first
    # Cards are worth the conditions that they give and the cards that they remove, so those are priced first.
    for _i in range(2):
        for prices, found in [(first, first.yields()), (second, second.yields())]:
            prices.in_play, prices.powers, prices.entering, prices.parting = found
    first.price_hand()
    second.price_hand()
    return [first, second]
