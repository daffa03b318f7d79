"""What cards are worth away from any position: their numbers, and what their text did in the pilot."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Definition, Rulebook
from simcli.games.champions.model.keywords import FIRST_KEYWORD, SILENCED
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.style import Style
from simcli.games.champions.rules import legal
from simcli.games.champions.words import features as does
from simcli.kernel.core.meter import Career, Meter, Reading
from simcli.kernel.core.words import COUNTERS
from simcli.kernel.engine.leanings import Leanings

if TYPE_CHECKING:
    from mypy_extensions import i64

LEAST_UNIT: Final = 100
LAST_CHAMPION: Final = 50_000
# The meter looks twice a turn. A card that stays for longer than LONGEST_STAY looks counts as played again.
LOOKS_A_TURN: Final = 2
LONGEST_STAY: Final = 12
# More command points than these are seldom filled.
MOST_COMMAND: Final = 10
_AT_ONCE: Final = (
    terms.CAST | terms.ON_CAST | terms.ON_EQUIP | terms.ON_ARRIVAL | terms.ON_RECRUITED | terms.TO_PLAY
)


class Tag:
    """One card's worths, in one seat's hands."""

    def __init__(self) -> None:
        # Of its text: what happens as it is played, its passives, what it does later, and as it dies.
        self.at_once: i64 = 0
        self.passive: i64 = 0
        self.later: i64 = 0
        self.legacy: i64 = 0
        # The whole card, with what practice adds; and what a unit in play has beside its numbers.
        self.worth: i64 = 0
        self.in_play: i64 = 0
        # A champion's help to each servant of its own.
        self.favour: i64 = 0
        # Whether it is a spell that is at its best after the attacks are known.
        self.is_answer = False


class Prices:
    """They owe nothing to the decks but through the meter, so all pairs of a pool's decks share them."""

    def __init__(self, cards: list[Definition], meter: Meter, style: Style, leanings: Leanings) -> None:
        self.style = style
        self.leanings = leanings
        self.cards = cards
        self.careers = meter.careers
        self.was_played = [one.plays + other.plays > 0 for one, other in zip(*meter.careers, strict=True)]
        self.tags = [[self._tag(card, Career(), 0) for card in cards]] * 2
        # Text is priced by the cards that it brings, so those are priced first, by their numbers alone.
        self.tags = [self._measured_tags(careers) for careers in meter.careers]

    def _measured_tags(self, careers: list[Career]) -> list[Tag]:
        champions = [careers[card.id] for card in self.cards if card.kind == terms.CHAMPION]
        plays = sum([one.plays for one in champions])
        usual_stay = sum([one.turns_in_play for one in champions]) // max(1, plays)
        return [self._tag(card, careers[card.id], min(usual_stay, LONGEST_STAY)) for card in self.cards]

    def appeals(self, rules: Rulebook, seat: int) -> list[int]:
        """By card id: the worth in the draft of each champion of a seat's roster."""
        played = [self.cards[card] for card in rules.decks[seat] if self.careers[seat][card].plays]
        appeals = [0] * len(self.cards)
        for card in rules.rosters[seat]:
            burden = self._burden(self.cards[card], played) // max(1, len(played))
            appeals[card] = self.tags[seat][card].worth - burden
        return appeals

    def _tag(self, card: Definition, career: Career, usual_stay: int) -> Tag:
        style, tag = self.style, Tag()
        # One play more than there were, so that a card is not judged by a single lucky game.
        plays = max(career.plays, career.turns_in_play // LONGEST_STAY) + 1
        if card.kind == terms.CHAMPION and usual_stay:  # how long its few games happened to last is luck
            plays = career.turns_in_play // usual_stay + 1
        for reading in career.readings:
            worth = self._each(reading) * reading.per(plays) // 100
            if reading.kind == does.FAVOUR:
                tag.favour += style.favour * reading.per(career.turns_in_play) // 100
            elif reading.trigger == terms.PASSIVE:
                tag.passive += worth // LOOKS_A_TURN
            elif reading.trigger & _AT_ONCE:
                tag.at_once += worth
                tag.is_answer |= card.kind == terms.SPELL and worth > 0 and _answers_attacks(reading)
            elif reading.trigger & (terms.ON_DEATH | terms.ON_SACRIFICED | terms.ON_LEAVING):
                tag.legacy += worth
            else:
                tag.later += worth * style.powers // 100 if reading.trigger & terms.ACTIVATE else worth
        text = tag.at_once + tag.passive + tag.later + tag.legacy
        tag.worth = tag.in_play = self.leanings.price[card.id]
        if card.kind == terms.CHAMPION:
            tag.worth += style.draft_strength * card.strength + style.draft_health * card.health
            tag.worth += style.draft_points * card.action_points + self._tempered(text)
            tag.worth += style.draft_command * min(card.command_points, MOST_COMMAND)
            tag.in_play = style.champion + tag.worth * style.quality // 100
        elif card.kind == terms.SERVANT:
            tag.worth += style.servant_strength * card.strength + style.servant_health * card.health + text
            tag.in_play += tag.passive + tag.later
        else:
            tag.worth += text
            tag.in_play += tag.later + tag.legacy + tag.passive * style.promise // 100
        return tag

    def _tempered(self, text: i64) -> i64:
        """A champion's text in the draft. The more that a few games make of it, the more of that is luck."""
        worth = min(abs(text), LAST_CHAMPION) * self.style.draft_text // 100
        worth = worth * self.style.draft_ceiling // (worth + self.style.draft_ceiling)
        return worth if text > 0 else -worth

    def _each(self, reading: Reading) -> int:
        """To the owner of the card that did it, for each one of its amount."""
        kind = reading.kind
        if kind == COUNTERS:  # wherever they lie, they are for the card that puts them
            return self.style.counter
        if does.is_stat(kind):
            turns = 1 if reading.trigger == terms.PASSIVE else reading.detail
            benefit = self.lasting(kind, 1, turns)
        elif kind == does.ARRIVAL or kind == does.RECOVERY:
            benefit = self.arrival(0, kind, reading.detail) if self.was_played[reading.detail] else 0
        else:
            benefit = self.flat(kind)
        return benefit if reading.is_own else -benefit

    def flat(self, kind: i64) -> i64:
        """To the unit or player that it happens to."""
        style = self.style
        if kind == does.DAMAGE or kind == does.HEALING:
            return style.healing if kind == does.HEALING else -style.damage
        if kind == does.DEATH or kind == does.SACRIFICE or kind == does.DEPARTURE:
            return -style.death
        if kind == does.SAVINGS or kind == does.SPENDING:
            return style.counter if kind == does.SAVINGS else -style.counter
        if kind == does.READINESS or kind == does.ACTION_POINTS:
            return style.tapping if kind == does.READINESS else style.action_point
        if kind == does.CARDS or kind == does.REMOVAL:
            return style.card if kind == does.CARDS else -style.removal
        if kind == does.DISCARD or kind == does.MILLING:
            return -style.card if kind == does.DISCARD else -style.milling
        if kind == does.EXTENSION or kind == does.WITHDRAWAL:
            return style.removal if kind == does.EXTENSION else -style.tapping
        return style.victory if kind == does.VICTORY else 0

    def arrival(self, seat: i64, kind: i64, card: i64) -> i64:
        worth = self.tags[seat][card].worth
        if kind == does.RECOVERY:
            return worth * self.style.recovery // 100
        return worth + self.style.champion if self.cards[card].kind == terms.CHAMPION else worth

    def lasting(self, stat: i64, amount: i64, turns: i64) -> i64:
        """To a unit."""
        style = self.style
        if stat == terms.POINTS_PREVENTED or stat == terms.BLOWS_PREVENTED:
            return (
                amount
                * style.healing
                * (10 if stat == terms.POINTS_PREVENTED else style.blow)
                // 10
                * min(turns, 1)
            )
        if stat == SILENCED:
            each = -style.strength
        elif stat >= FIRST_KEYWORD:
            each = style.keywords[stat]
        elif stat == terms.STRENGTH or stat == terms.HEALTH:
            each = style.strength if stat == terms.STRENGTH else style.health
        elif stat == terms.COMMAND or stat == terms.COMMAND_COST:
            each = style.command if stat == terms.COMMAND else -style.command
        elif stat <= terms.ABILITY_COST:
            each = -style.discount
        elif stat == terms.DAMAGE_DEALT or stat == terms.LEAST_BLOW:
            each = style.damage
        elif stat == terms.REGENERATION or stat == terms.RECRUITS:
            each = style.action_point if stat == terms.REGENERATION else style.recruits
        else:
            each = style.armour if stat == terms.ARMOUR or stat == terms.POINTS_SHIELDED else style.discount
        return amount * self.over(each, turns)

    def over(self, each_turn: i64, turns: i64) -> i64:
        return each_turn * min(100 * turns, self.style.permanence) // 100

    def _burden(self, champion: Definition, cards: list[Definition]) -> i64:
        """For the cards that it cannot use, or pays a surcharge on."""
        burden = 0
        for card in cards:
            if not champion.access & card.faction:
                burden += self.style.foreign
            elif card.kind != terms.SERVANT:
                burden += self.style.surcharge * (
                    champion.item_tax if card.kind == terms.ITEM else champion.magic_tax
                )
        return burden

    def unit(self, side: Side, unit: Unit) -> i64:
        """What its side loses with it."""
        style = self.style
        worth = self.tags[unit.seat][unit.card.id].in_play
        if unit.is_champion:
            champions = len(side.champions)
            if champions == 1:
                return LAST_CHAMPION
            worth += style.team // champions + style.retinue * unit.command_used
        else:
            worth += style.servant_strength * unit.strength + style.servant_health * unit.health
        return max(worth, LEAST_UNIT)


def is_usable(state: Position, side: Side, card: Definition) -> bool:
    """Whether a champion could ever pay for it, as things stand."""
    for champion in side.champions:
        has_room = champion.can_use(card) and champion.command >= legal.upkeep(state, card, champion)
        if has_room and champion.most_points() >= legal.price(state, card, champion):
            return True
    return False


def _answers_attacks(reading: Reading) -> bool:
    is_brief = reading.detail == 1 and does.is_stat(reading.kind)
    return is_brief or reading.kind == does.DAMAGE or reading.kind == does.HEALING
