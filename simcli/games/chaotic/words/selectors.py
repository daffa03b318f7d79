"""Which creatures, battlegear, players or things on the burst an ability means."""

from __future__ import annotations

from typing import Final

from simcli.games.chaotic.declarations.cards import base_name
from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.book import Book
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.model.targets import (
    ATTACK,
    CREATURE,
    GEAR,
    LOCATION,
    ON_BURST,
    PLAYER,
    index_of,
    is_creature,
    kind_of,
    target_of,
)
from simcli.games.chaotic.rules.full import names, targeting
from simcli.games.chaotic.words.adjectives import Adjective, Different, rival_of
from simcli.kernel.abilities import Selector
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.selection import CHOSEN, Selection
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

WITH_CREATURE: Final = ("creature", "battlegear", "attack", "mugic")

# fmt: off
NOUNS: Final[tuple[Word, ...]] = (
    Word("creature|creatures", "A creature.", "on play: damage 5 to target creature"),
    Word("battlegear|gear", "A battlegear that a creature wears.", "on play: destroy target battlegear"),
    Word("player|players", "A player.", "on play: sift 2 attacks of target player"),
    Word("attack|attacks", "The attack on the burst.", "on play: negate target attack"),
    Word("mugic", "A mugic on the burst.", "on play: negate target mugic"),
    Word("ability|abilities", "An activated ability on the burst.", "on play: negate target ability"),
    Word("effect|effects", "A mugic or any ability on the burst.", "on play: negate target effect"),
)
PRONOUNS: Final[tuple[Word, ...]] = (
    Word(
        "self", "The creature that has this card's text: itself, its bearer, its caster or its striker.",
        "on play: heal self by 10", WITH_CREATURE,
    ),
    Word("it", "What was last picked, or else the trigger's.", "on play: pick target creature, heal it by 5"),
    Word("fighter", "Your engaged creature.", "on combat start: give fighter +5 energy"),
    Word("foe", "The opposing engaged creature.", "on combat start: give foe -5 energy"),
    Word("rival", "The creature engaged with `self`.", "passive: give rival -10 courage", WITH_CREATURE),
    Word("its rival", "The creature engaged with `it`.", "on engagement of creature: infect its rival"),
    Word("its battlegear", "What `it` wears.", "on play: pick target creature, destroy its battlegear"),
    Word("dealer", "The creature that deals the damage.", "on damage taken: damage 5 to dealer"),
    Word("victim", "The creature that takes the damage.", "on attack damage dealt: infect victim"),
    Word("that effect", "The trigger's mugic or ability.", "on targeting (cost 1): negate that effect"),
    Word("you", "The ability's player.", "on play: sift 2 attacks of you"),
    Word("opponent", "The other player.", "on play: sift 2 attacks of opponent"),
    Word("location", "The active location.", "on play: strip abilities from location"),
)
PICKS: Final[tuple[Word, ...]] = (
    Word(
        "target", "One, picked as a mugic or an activated ability is played. `chosen` is picked as it "
        "resolves, and may be Untargetable.", "on play: damage 10 to target creature",
    ),
)
KINDS: Final[dict[str, int]] = {
    "battlegear": GEAR, "its battlegear": GEAR, "player": PLAYER, "you": PLAYER, "opponent": PLAYER,
    "attack": ATTACK, "mugic": ON_BURST, "ability": ON_BURST, "effect": ON_BURST, "that effect": ON_BURST,
    "location": LOCATION,
}
BOUNDED_STATS: Final[dict[str, int]] = {stats.NAMES[stat].lower(): stat for stat in range(stats.ENERGY + 1)}
# fmt: on

# Where in a frame a pronoun looks.
_NO_PRONOUN: Final = 0
_SOURCE: Final = 1
_IT: Final = 2
_SUBJECT: Final = 3
_AGENT: Final = 4
_FIGHTER: Final = 5
_RIVAL: Final = 6
_ITS_RIVAL: Final = 7
_ITS_GEAR: Final = 8
_PLAYER: Final = 9
_LOCATION: Final = 10
_STRIKING: Final = 11
_PLACES: Final[dict[str, int]] = {
    **{
        "self": _SOURCE,
        "it": _IT,
        "fighter": _FIGHTER,
        "foe": _FIGHTER,
        "rival": _RIVAL,
        "that effect": _AGENT,
    },
    **{"its rival": _ITS_RIVAL, "its battlegear": _ITS_GEAR, "you": _PLAYER, "opponent": _PLAYER},
    "location": _LOCATION,
}


def _place(noun: str, trigger: int) -> int:
    if noun == "dealer" or noun == "victim":
        if trigger == events.ATTACK_TEXT and noun == "dealer":
            return _SOURCE
        is_dealers = trigger & (events.DEALS_DAMAGE | events.PLAYS_ATTACK) != 0
        return _SUBJECT if is_dealers == (noun == "dealer") else _AGENT
    # An attack may be weighed before its combat has begun.
    is_striking = trigger == events.ATTACK_TEXT and noun in ("fighter", "foe")
    return _STRIKING if is_striking else _PLACES.get(noun, _NO_PRONOUN)


class Targets(Selection[Battle]):
    def __init__(
        self,
        selector: Selector,
        book: Book,
        trigger: int,
        adjectives: list[Adjective],
        where: Condition[Battle] | None,
    ) -> None:
        super().__init__(selector)
        noun = selector.noun
        self.noun = noun
        self.kind: int = KINDS.get(noun, CREATURE)
        self.place: int = _place(noun, trigger)
        self.is_pronoun: bool = self.place != _NO_PRONOUN
        self.allied = self.allied and noun not in ("foe", "opponent")
        self.is_targeted: bool = selector.pick == "target"
        if self.is_targeted:
            self.pick = CHOSEN
        self.is_discarded: bool = "discarded" in selector.adjectives
        self.adjectives = adjectives
        self.where = where
        self.bounded_stat: int = BOUNDED_STATS.get(self.bounded, -1)
        self.labels: list[str] = [one.casefold() for one in (selector.tag, selector.faction) if one]
        self.groups: list[int] = [book.group(one) for one in (selector.tag, selector.faction) if one]
        self.wanted_name: str = selector.name.casefold()

    def named(self, state: Battle, frame: Frame) -> int:
        """A pronoun's target, in play or not, or NOTHING."""
        place = self.place
        if place == _SOURCE:
            return frame.source
        if place == _IT:
            return frame.it
        if place == _SUBJECT:
            return frame.subject
        if place == _AGENT:
            return frame.agent
        seat = frame.seat if self.allied else 1 - frame.seat
        if place == _STRIKING:
            return frame.source if frame.source & 1 == seat else frame.subject
        if place == _FIGHTER:
            return int(state.fighter(seat).target) if state.in_combat else NOTHING
        if place in (_RIVAL, _ITS_RIVAL):
            return rival_of(state, frame.source if place == _RIVAL else frame.it)
        if place == _ITS_GEAR:
            return (
                int(target_of(GEAR, index_of(frame.it), frame.it & 1)) if is_creature(frame.it) else NOTHING
            )
        if place == _PLAYER:
            return int(state.camps[seat].target)
        return int(target_of(LOCATION, 0, state.location_owner))

    def considered(self, state: Battle, frame: Frame) -> list[int]:
        """For a test or a count. A pronoun's creature is as it last was, if it has left play (8.6.3)."""
        if not self.is_pronoun:
            return self.candidates(state, frame)
        target = self.named(state, frame)
        return [target] if is_creature(target) or _exists(state, target) else []

    def pieces(self, state: Battle, frame: Frame) -> list[Piece]:
        return [state.piece(one) for one in self.considered(state, frame) if is_creature(one)]

    def candidates(self, state: Battle, frame: Frame) -> list[int]:
        if self.is_pronoun:
            target = self.named(state, frame)
            return [target] if _exists(state, target) else []
        found: list[int] = []
        if self.kind == ATTACK:
            if state.attack.is_pending and not state.attack.is_negated:
                self._offer(state, frame, target_of(ATTACK, 0, state.attack.dealer & 1), found)
        elif self.kind == ON_BURST:
            for target in targeting.on_burst(state):
                self._offer(state, frame, target, found)
        else:
            if self.allied:
                self._gather(state, frame, frame.seat, found)
            if self.enemy:
                self._gather(state, frame, 1 - frame.seat, found)
        return found

    def has_any(self, state: Battle, frame: Frame) -> bool:
        """Whether there is a candidate, without a list where that matters."""
        if self.is_pronoun or self.kind != CREATURE or self.is_discarded:
            return len(self.candidates(state, frame)) > 0
        for camp in state.camps:
            for piece in camp.army:
                if self._fits(state, frame, piece.target, False):
                    return True
        return False

    def _gather(self, state: Battle, frame: Frame, seat: int, found: list[int]) -> None:
        camp = state.camps[seat]
        if self.kind == PLAYER:
            found.append(camp.target)
            return
        for piece in camp.fallen if self.is_discarded else camp.army:
            if self.kind == CREATURE:
                self._offer(state, frame, piece.target, found)
            elif piece.is_equipped():
                self._offer(state, frame, target_of(GEAR, piece.index, seat), found)

    def _offer(self, state: Battle, frame: Frame, target: int, found: list[int]) -> None:
        if self._fits(state, frame, target, False):
            found.append(target)

    def matches(self, state: Battle, frame: Frame, target: int) -> bool:
        if self.is_pronoun:
            return target != NOTHING and target == self.named(state, frame)
        return target != NOTHING and kind_of(target) == self.kind and self._fits(state, frame, target, False)

    def _fits(self, state: Battle, frame: Frame, target: int, was_picked: bool) -> bool:
        if not (self.allied if target & 1 == frame.seat else self.enemy):
            return False
        if self.kind == ON_BURST:
            if not self._fits_effect(state, target):
                return False
        elif self.kind <= GEAR and not self._fits_piece(state, frame, state.piece(target), was_picked):
            return False
        if self.is_targeted and not targeting.may_target(state, frame, target):
            return False
        if self.where is None:
            return True
        it, frame.it = frame.it, target
        holds = self.where.holds(state, frame)
        frame.it = it
        return holds

    def _fits_piece(self, state: Battle, frame: Frame, piece: Piece, was_picked: bool) -> bool:
        if self.other and piece.target == frame.source:
            return False
        for adjective in self.adjectives:
            if not adjective.fits(state, frame, piece) and not (
                was_picked and isinstance(adjective, Different)
            ):
                return False
        if self.bounded_stat >= 0 and not self.is_within(piece.value(self.bounded_stat)):
            return False
        if self.kind == GEAR:
            # Face down, it has no name and no type.
            return not (self.labels or self.wanted_name) or (piece.gear_is_up and self._fits_card(piece.gear))
        for group in self.groups:
            if not piece.has(group):
                return False
        return not self.wanted_name or self._has_name(piece.card)

    def _fits_effect(self, state: Battle, target: int) -> bool:
        if index_of(target) >= len(state.burst):
            return False
        waiting = state.burst[index_of(target)]
        trigger = waiting.script.trigger
        if trigger == events.CAST:
            return self.noun != "ability" and self._fits_card(state.cards[waiting.script.card])
        if self.noun == "mugic" or (self.noun == "ability" and trigger != events.ACTIVATE):
            return False
        # An ability is of its creature's tribe and types.
        for group in self.groups:
            if not is_creature(waiting.source) or not state.piece(waiting.source).has(group):
                return False
        return not self.wanted_name or self._has_name(state.cards[waiting.script.card])

    def _fits_card(self, card: Definition) -> bool:
        for label in self.labels:
            if not has_label(card, label):
                return False
        return not self.wanted_name or self._has_name(card)

    def _has_name(self, card: Definition) -> bool:
        return self.wanted_name in (card.name.casefold(), base_name(card.name).casefold())

    def is_there(self, state: Battle, frame: Frame, target: int) -> bool:
        """A target must still be legal (8.5.1)."""
        if self.is_pronoun:  # for "if it dies": the defeated leave only when the ability is over
            return _exists(state, target) and not (
                is_creature(target) and state.piece(target).energy_left() <= 0
            )
        if self.is_discarded:
            return is_creature(target) and self._fits(state, frame, target, True)
        return _exists(state, target) and (not self.is_targeted or self._fits(state, frame, target, True))

    def chance(self, state: Battle, seat: int) -> Rng:
        return state.camps[seat].chance

    def name(self, state: Battle, frame: Frame, target: int) -> str:
        return names.of_target(state, target, frame.seat)


def has_label(card: Definition, label: str) -> bool:
    """For a mugic or a battlegear: its tribe, or a mark such as Shard. `label` is in lower case."""
    if label == "generic":
        return card.card.type == "mugic" and card.tribe == 0
    return card.card.text("tribe").casefold() == label or (
        label in ("shard", "past") and card.card.flag(label)
    )


def _exists(state: Battle, target: int) -> bool:
    if target == NOTHING:
        return False
    kind = kind_of(target)
    if kind == CREATURE:
        return state.piece(target).in_play
    if kind == GEAR:
        return state.piece(target).is_equipped()
    if kind == ATTACK:
        return state.attack.is_pending and not state.attack.is_negated
    return kind != ON_BURST or target in targeting.on_burst(state)
