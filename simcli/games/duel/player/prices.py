"""What cards are worth away from any position: their numbers, and what the pilot saw their text do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.duel.model import terms
from simcli.games.duel.model.definitions import Definition, Rulebook
from simcli.games.duel.player.style import Style
from simcli.games.duel.words import features as kinds
from simcli.kernel.core.meter import Meter, Reading
from simcli.kernel.core.words import COUNTERS
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.weights import Habits

if TYPE_CHECKING:
    from mypy_extensions import i64

# Beyond the first, more attack or health is worth no more, so that nothing overflows. Beyond the second, more
# attack makes health worth no more.
LARGEST_STAT: Final = 100_000
BULKY: Final = 12
# Life's worth rises as it nears 0, from this far below it.
LIFE_MARGIN: Final = 4


def wound(style: Style, attack: i64) -> i64:
    """The worth of one health, to a minion with this attack."""
    return style.health + min(attack, BULKY) * style.bulk // 16


def shield(style: Style, attack: i64) -> i64:
    return (min(attack, LARGEST_STAT) + 2) * style.ward


def body(style: Style, attack: i64, health: i64, keywords: i64) -> i64:
    attack = min(attack, LARGEST_STAT)
    worth = style.body + attack * style.attack + min(health, LARGEST_STAT) * wound(style, attack)
    if not keywords:
        return worth
    if keywords & terms.GUARD:
        worth += style.guard
    if keywords & terms.LETHAL and attack:
        worth += style.lethal
    if keywords & terms.WARD:
        worth += shield(style, attack)
    if keywords & (terms.DRAIN | terms.LIFELINK):
        worth += attack * style.drain
    if keywords & terms.DEFENDER:
        worth -= attack * style.attack * style.idle // 100
    if keywords & terms.EVASIVE:
        worth += attack * style.evasion
    return worth


def comfort(style: Style, life: i64) -> i64:
    if life <= 0:
        return life * (style.life + style.despair) - style.scarcity // LIFE_MARGIN - style.doom
    return life * style.life - style.scarcity // (life + LIFE_MARGIN)


def needs_a_pilot(card: Definition) -> bool:
    """What a card does as it is played is priced in the position."""
    return card.type == terms.PERMANENT or card.triggers & terms.WHILE_IN_PLAY != 0


class Prices:
    """Lists are by seat and card id."""

    def __init__(self, rules: Rulebook, meter: Meter, habits: Habits, ids: dict[str, int]) -> None:
        style = self.style = Style(habits.weights)
        self.cards = rules.cards
        self.leanings = Leanings(habits, ids, style.ordinary)
        # What its text is worth from now on, while it is in play.
        self.text = [[self._text(meter, seat, card) for card in rules.cards] for seat in range(2)]

    def _text(self, meter: Meter, seat: int, card: Definition) -> int:
        style, career = self.style, meter.careers[seat][card.id]
        # A permanent that no pilot has played is worth a try.
        if card.type == terms.PERMANENT and not career.plays:
            return style.ordinary
        if not career.readings:
            return 0
        turns = style.minion_turns if card.type == terms.MINION else style.permanent_turns
        by_trigger: dict[int, int] = {}
        for reading in career.readings:
            if reading.trigger == terms.ON_DEATH or reading.trigger == terms.PASSIVE:
                # The one comes once, and the other does not add up.
                size = reading.per(
                    career.plays if reading.trigger == terms.ON_DEATH else career.turns_in_play
                )
            else:
                size = reading.per(max(career.turns_in_play, career.plays)) * turns // 100
            by_trigger[reading.trigger] = by_trigger.get(reading.trigger, 0) + self._each(reading) * min(
                size, 10**6
            )
        by_trigger[terms.ACTIVATE] = max(0, by_trigger.get(terms.ACTIVATE, 0))
        return (
            sum([worth for trigger, worth in by_trigger.items() if trigger & terms.WHILE_IN_PLAY]) // 10_000
        )

    def _each(self, reading: Reading) -> int:
        """In hundredths: one unit of a feature, to the card's player."""
        style, kind = self.style, reading.kind
        if kind == kinds.ARRIVAL:
            token = self.cards[reading.detail]
            return 100 * body(style, token.attack, token.health, 0)
        worth = {
            kinds.DAMAGE: -style.health,
            kinds.HEALING: style.life,
            kinds.REMOVAL: -style.ordinary,
            kinds.TO_HAND: style.card - style.ordinary,
            kinds.THEFT: -2 * style.ordinary,
            kinds.SILENCE: -style.guard,
            kinds.CARDS: style.card,
            kinds.RECOVERY: style.card,
            kinds.PREFERENCE: 0,
            kinds.MANA: style.mana // 2,
            kinds.GROWTH: style.growth,
            kinds.MORE_ATTACK: style.attack,
            kinds.MORE_HEALTH: style.health,
            kinds.MORE_ARMOUR: style.armour,
            kinds.DEARER: -style.growth,
            COUNTERS: style.counter,
            kinds.KEYWORD: -style.ordinary if reading.detail & terms.IDLE else style.guard,
        }[kind]
        is_brief = kind != kinds.RECOVERY and reading.detail & kinds.BRIEFLY
        worth *= 1 if kind == kinds.DEARER else style.brief if is_brief else 100
        return worth if reading.is_own else -worth
