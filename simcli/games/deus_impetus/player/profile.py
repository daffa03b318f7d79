"""What is known of one deck against the other before any weight is applied. Both deck lists are open."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition, Gear
from simcli.games.deus_impetus.model.forms import Form, Makeover
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.player.measuring import Census
from simcli.games.deus_impetus.player.odds import Odds
from simcli.games.deus_impetus.rules.board import capped
from simcli.games.deus_impetus.rules.combat import form_of, severity_of
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.meter import PARTS, Reading

AMPLE_FATIGUE: Final = 20
# The type of a card that its deck cannot pay for.
DEAD_WEIGHT: Final = -1
# A card with a condition or another cost counts for at least this share, or a pilot would never keep it.
UNPROVEN: Final = 30


@mypyc_attr(acyclic=True)
class Facts:
    """Of one card, to one deck."""

    def __init__(self) -> None:
        self.payable: i64 = 0  # in percent
        self.cost: i64 = 0
        self.type: i64 = DEAD_WEIGHT
        self.severity: i64 = 0
        self.hits: i64 = 0
        self.odds: Odds | None = None  # of an attack as it is printed
        # How often a condition is put on the opponent, and on the deck itself.
        self.given: i64 = 0
        self.taken: i64 = 0
        self.wounding: i64 = 0  # the wound that a card in play gives its bearer unasked, when it does


class Holdings:
    """The cards of a deck that it can pay for. Shares are in percent.

    `attacking` and `defending` are its side as a duel opens, in each role.
    """

    def __init__(self, cast: list[Definition], attacking: Side, defending: Side, census: Census) -> None:
        kit = attacking.kit
        self.careers = census.careers[attacking.seat]
        self.size: i64 = max(1, len(kit.main))
        self.facts = [Facts()] * len(census.cards)  # by card id
        for card in cast:
            self.facts[card.id] = Facts()
        dealt = [census.cards[card] for card in dict.fromkeys(kit.main)]
        plays = [census.scaled(self.careers[card.id].plays, card, kit) for card in dealt]
        all_plays = max(1, sum(plays))
        for place, card in enumerate(dealt):
            side, facts = defending if card.type == terms.DEFENCE else attacking, self.facts[card.id]
            facts.cost = min(side.cost_of(card), side.full_fatigue)
            # One that needs a discount counts as far as the pilot found one.
            facts.payable = min(100, 100 * plays[place] * self.size // (kit.copies[card.id] * all_plays))
            if side.cost_of(card) <= side.full_fatigue:
                facts.payable = max(UNPROVEN, facts.payable) if card.has_terms else 100
            if facts.payable:
                facts.type = card.type
        self.kinds_of_defence = [card for card in dealt if self.facts[card.id].type == terms.DEFENCE]
        # With an entry for each copy.
        self.cards = [census.cards[card] for card in kit.main if self.facts[card].payable]
        self.attacks = [card for card in self.cards if card.type == terms.ATTACK]
        self.attack_share = self.share(len(self.attacks))
        self.defence_share = self.share(len([card for card in self.cards if card.type == terms.DEFENCE]))

    def share(self, count: i64) -> i64:
        return 100 * count // self.size

    def mean_of_attacks(self, values: list[int]) -> i64:
        return 100 * sum(values) // max(1, len(self.attacks))


class Profile:
    """`opening` is a duel about to begin, with this deck attacking. `cast` are the cards to price."""

    def __init__(
        self, opening: Position, cast: list[Definition], own: Holdings, theirs: Holdings, census: Census
    ) -> None:
        me = opening.attacker
        self.opening = opening
        self.cast = cast
        self.own = own
        self.theirs = theirs
        self.facts = own.facts
        self.aspects = opening.rulebook.aspects
        self.assaults = census.assaults[me.seat]
        self.plays_a_round = max(100, 200 * census.plays[me.seat] // self.assaults)  # in hundredths

        costs = sorted([self.facts[card.id].cost for card in own.attacks]) or [0]
        self.cheap_attack: i64 = costs[len(costs) // 4]
        # By fatigue: the attacks that it pays for, in hundredths. A mean, so that no one card makes it jump.
        self.attacks_paid = [
            own.mean_of_attacks([fatigue // max(1, cost) for cost in costs])
            for fatigue in range(AMPLE_FATIGUE + 1)
        ]
        # By position: the share of the attacks that reach.
        self.reaching = [
            own.mean_of_attacks([1 for card in own.attacks if position and me.reaches(card, position)])
            for position in range(terms.ANYWHERE)
        ]
        self.closing: i64 = self.reaching[terms.ADJACENT] - self.reaching[terms.DISTANT]

        # Each is worked out when it is first asked for, since a pool has many that two decks never meet.
        self._known_odds: dict[int, Odds] = {}
        self._deepening: dict[int, int] = {}
        self._coverage: dict[int, int] = {}
        self._needing: dict[int, int] = {}

        self.uses_armour = False
        self.healed: i64 = 0
        self.removals: i64 = 0  # of the opponent's permanents
        for card in me.kit.cards:
            if card.type == terms.ATTACK:
                facts = self.facts[card.id]
                facts.severity = capped(severity_of(opening, card, form_of(me, card), 0))
                facts.hits = me.hits_of(card)
        for card in cast:
            for reading in own.careers[card.id].readings:
                if parts := census.scaled(reading.parts, card, me.kit):
                    self._read(card, reading, parts // PARTS)

    def _read(self, card: Definition, reading: Reading, total: i64) -> None:
        if reading.kind == kinds.CONDITION and reading.is_own:
            self.facts[reading.detail].taken += total
        elif reading.kind == kinds.CONDITION:
            self.facts[reading.detail].given += total
        elif reading.kind == kinds.REMOVAL and not reading.is_own:
            self.removals += total
        elif reading.kind == kinds.HEAL and reading.is_own:
            self.healed += total
        elif reading.kind == kinds.NUMBER and self.aspects[reading.detail].stat == terms.USES_ARMOUR:
            self.uses_armour = True
        elif reading.kind == kinds.WOUND and reading.is_own and reading.trigger != terms.ACTIVATE:
            facts = self.facts[card.id]
            facts.wounding = max(facts.wounding, reading.per(reading.uses) // 100)

    def odds_of(self, attack: Definition, form: Form) -> Odds:
        facts = self.facts[attack.id]
        if form is not attack.form:
            return self._odds(form, facts.hits)
        if facts.odds is None:
            facts.odds = self._odds(form, facts.hits)
        return facts.odds

    def _odds(self, form: Form, hits: i64) -> Odds:
        key = (hits << 16 | form.marks) << 4 | form.kind
        if key not in self._known_odds:
            self._known_odds[key] = Odds(
                form, max(1, hits), self.opening.defender, self.theirs.kinds_of_defence
            )
        return self._known_odds[key]

    def coverage(self, aspect: Aspect) -> i64:
        """The share of its cards that have the number."""
        if aspect.index not in self._coverage:
            self._coverage[aspect.index] = self.own.share(
                sum([_covers(aspect, card) for card in self.own.cards])
            )
        return self._coverage[aspect.index]

    def deepening(self, aspect: Aspect) -> i64:
        """What a point adds to one of the deck's attacks, in hundredths of a wound."""
        if aspect.index not in self._deepening:
            self._deepening[aspect.index] = self._find_deepening(aspect)
        return self._deepening[aspect.index]

    def _find_deepening(self, aspect: Aspect) -> i64:
        opening, attacks, facts = self.opening, self.own.attacks, self.facts
        wounds: list[int]
        if aspect.stat == terms.HITS:
            wounds = [facts[card.id].severity for card in attacks if aspect.has(card.hits_cell)]
        elif aspect.makeover is not None:
            named = [card for card in attacks if aspect in card.makeovers or aspect.is_for_one]
            return self.own.mean_of_attacks([self._gain_by(aspect.makeover, card) for card in named]) // 100
        elif aspect.stat == terms.ANY_REACH:
            named = [card for card in attacks if aspect.has(card.rare_cell(terms.ANY_REACH))]
            wounds = [1 for card in named if opening.attacker.gear.reach_of(card) != terms.ANYWHERE]
        elif aspect.stat == terms.ARMOUR:
            wounds = [-facts[card.id].hits for card in attacks if card.form.damage.index == terms.PHYSICAL]
        else:
            holder = opening.attacker if aspect.stat == terms.SEVERITY else opening.defender
            wounds = [facts[card.id].hits * steps_from(opening, aspect, holder, 1, card) for card in attacks]
        return self.own.mean_of_attacks(wounds)

    def _gain_by(self, makeover: Makeover, attack: Definition) -> i64:
        """The wounds that it adds to an attack's mean, in hundredths."""
        means = [
            capped(severity_of(self.opening, attack, form, 0)) * (100 - self.odds_of(attack, form).stopped)
            for form in (attack.form, attack.form.after(makeover))
        ]
        return self.facts[attack.id].hits * (means[1] - means[0])

    def needing(self, equipment: Definition) -> i64:
        """The share of its cards that it could not play, or not from as far, without this."""
        if equipment.id not in self._needing:
            me, own = self.opening.attacker, self.own
            bare = Gear(me.kit.cards, [card for card in me.in_play if card is not equipment])
            barred = [card for card in own.cards if card in bare.barred]
            shortened = [card for card in own.attacks if me.gear.reach_of(card) & ~bare.reach_of(card)]
            self._needing[equipment.id] = own.share(len(barred)) + own.share(len(shortened)) // 4
        return self._needing[equipment.id]

    def gain_in_reach(self, position: i64) -> i64:
        """The share of its attacks that come into reach on going there; negative if they go out of it."""
        return self.closing if position == terms.ADJACENT else -self.closing


def _covers(aspect: Aspect, card: Definition) -> i64:
    if aspect.stat == terms.BONUSES_A_PLAY:
        return int(card.type == terms.BONUS)
    if aspect.stat == terms.LIMIT:
        return int(card.type == terms.PERMANENT and aspect.has(card.limit_cell))
    return int(aspect.has(card.rare_cell(aspect.stat) if aspect.stat == terms.DOUBLING else card.cost_cell))


def steps_from(state: Position, aspect: Aspect, holder: Side, amount: i64, attack: Definition) -> i64:
    """The steps of severity that so much of a bonus or penalty would add to an attack, by the rules."""
    if aspect.stat == terms.SEVERITY:
        if aspect.has(attack.severity_cell):
            return amount
        return 0
    if amount == 0 or aspect.matters != terms.DEFENDING or len(aspect.cells) != 1:
        return 0
    aspect.add_to(holder.numbers, amount)
    changed = severity_of(state, attack, attack.form, 0)
    aspect.add_to(holder.numbers, -amount)
    steps = changed - severity_of(state, attack, attack.form, 0)
    return max(-terms.MORTAL, steps) if aspect.stat == terms.IMPERVIOUS else steps


def profile_decks(openings: list[Position], census: Census) -> list[Profile]:
    """`openings` are by the seat that attacks."""
    kits = [one.attacker.kit for one in openings]
    cast = census.cast(kits, openings[0].rulebook.environments)
    # Only what stays in play can change sides.
    casts = [[card for card in cast if card.type > terms.BONUS or card.id in kit.copies] for kit in kits]
    held = [
        Holdings(casts[seat], openings[seat].attacker, openings[1 - seat].defender, census)
        for seat in range(2)
    ]
    return [Profile(openings[seat], casts[seat], held[seat], held[1 - seat], census) for seat in range(2)]
