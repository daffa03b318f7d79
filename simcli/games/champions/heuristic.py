"""The built-in player. It values cards by their numbers and effects, and reads only what its seat may see."""

from __future__ import annotations

from typing import Final

from simcli.games.champions import field, plays, tactics
from simcli.games.champions.actions import (
    ACTIVATES,
    ATTACK,
    BAN,
    CHAMPION,
    DEFENCE,
    ITEM,
    MAGIC,
    MULLIGAN,
    PASS,
    PICK,
    PLAYS_IN,
    POSITION,
    PREPARATION,
    PURSUER,
    PURSUIT,
    SERVANT,
    UID_SHIFT,
)
from simcli.games.champions.ballot import DISMISSED, NO_BAR, Ballot
from simcli.games.champions.definitions import Catalogue, Definition, Script
from simcli.games.champions.state import FOREVER, NO_UNIT, Board, Side, Unit, Use
from simcli.games.champions.valuation import AN_ACTION_POINT, Judge, Style
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

# Champions rated within this many points of each other are drafted at random, so that a run tries them all.
DRAFT_DOUBT: Final = 60
# Attacks and blocks are guesses at a secret choice, so two random bits for each option sway them a little.
WHIMS: Final = 1 << 28
# What a card left in the hand is worth, while the hand has room for it.
A_KEPT_CARD: Final = 14
# Only one servant is recruited a turn, so a hand wants this many and no more.
SERVANTS_WANTED: Final = 4
# An item or an enchantment ends the recruiting (rule 15), so a servant goes before the best of them.
RECRUITING_FIRST: Final = 1 << 20


class Heuristic(Player):
    def __init__(self, catalogue: Catalogue, style: Style) -> None:
        self.style = style
        self.appeal = [_appeal(catalogue, deck) for deck in catalogue.decks]
        self.ban_appeal = [_ban_appeal(catalogue, seat) for seat in range(2)]
        self.scores: dict[int, int] = {}
        self.ballot = Ballot()

    def survey(self, state: State) -> None:
        assert isinstance(state, Board)
        self.scores = {}
        self.vote(state, self.scores, None)

    def score(self, state: State, action: int) -> int:
        return self.scores.get(action, DISMISSED)

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        assert isinstance(state, Board)
        # As `vote` does, but a call shorter.
        if state.phase == DEFENCE:
            return tactics.best_block(state, self.style, None, rng.below(WHIMS))
        if state.phase == ATTACK:
            return tactics.best_attack(state, self.style, None, rng.below(WHIMS))
        return self.vote(state, None, rng)

    def weigh(self, state: State, actions: list[int], rng: Rng) -> list[int | None]:
        assert isinstance(state, Board)
        scores: dict[int, int] = {}
        self.vote(state, scores, rng)
        return [scores.get(action, DISMISSED) for action in actions]

    def vote(self, state: Board, scores: dict[int, int] | None, doubt: Rng | None) -> int:
        """The best option; or, given `scores`, it fills them in. PASS is 0 if nothing speaks for it."""
        phase = state.phase
        if phase == DEFENCE:
            return tactics.best_block(state, self.style, scores, 0 if doubt is None else doubt.below(WHIMS))
        if phase == ATTACK:
            return tactics.best_attack(state, self.style, scores, 0 if doubt is None else doubt.below(WHIMS))
        ballot = self.ballot
        ballot.bar, ballot.scores = NO_BAR, scores
        if state.pending is not None:
            self.score_choices(state, state.pending, ballot)
        elif PLAYS_IN[phase]:
            self.score_plays(state, state.sides[state.seat], ballot)
        elif phase == PURSUIT:
            tactics.score_pursuits(state, ballot)
        elif phase == PURSUER:
            tactics.score_pursuers(state, ballot)
        elif phase <= PICK:
            appeal = self.ban_appeal[state.seat] if phase == BAN else self.appeal[state.seat]
            for option in state.options:
                score = appeal[option - 1]
                if doubt is not None and score >= 0:
                    score += doubt.below(DRAFT_DOUBT)
                if score > ballot.bar:
                    ballot.offer(option, score)
        else:
            _score_partings(state, state.sides[state.seat], ballot)
        return ballot.best

    def score_choices(self, state: Board, pending: Use, ballot: Ballot) -> None:
        """Each option with what follows from it. A target of an earlier charge play is left to that play."""
        judge = Judge(state, pending.seat, self.style)
        use = pending.copy()
        script, slot = use.script, len(use.choices)
        clause = script.chooser_clauses[slot]
        chooser = script.choosers[slot]
        for earlier in clause.effects:
            if earlier is chooser:
                break
            earlier.appraise(judge, use, use.choices[earlier.slot] if earlier.chooses else NO_UNIT)
        for option in state.options:
            score = judge.choice(chooser, use, option)
            for charge in state.sides[pending.seat].charges:
                if option in charge.choices:
                    score -= abs(score) // 2 + 1
            if score > ballot.bar:
                ballot.offer(option, score)

    def score_plays(self, state: Board, side: Side, ballot: Ballot) -> None:
        judge = Judge(state, side.seat, self.style)
        ballot.offer(PASS, 0)
        if state.phase == PREPARATION and state.count < state.rules.recruits_per_turn:
            _score_recruits(judge, side, ballot)
            if ballot.bar >= RECRUITING_FIRST:
                return
        # Magic waits for the open battle, unless the caster may tap first or the game hangs on it.
        is_patient = state.is_hidden and len(side.champions) > 1
        is_patient = is_patient and len(state.sides[1 - side.seat].champions) > 1
        thrift = self.style.thrift
        kept = A_KEPT_CARD if len(side.hand) <= state.rules.hand_limit else 0
        last_position, worth = -1, 0
        for index in range(1, len(state.options)):
            action = state.options[index]
            unit = side.roll[action >> UID_SHIFT >> 1]
            position = action & POSITION
            if action & ACTIVATES:
                ballot.offer(action, self.score_power(judge, side, unit, unit.powers[position]))
                continue
            card = state.cards[side.hand[position]]
            if card.kind == SERVANT:
                continue
            if is_patient and card.kind != ITEM and not (unit.powers and _may_tap(state, unit)):
                continue
            script = card.cast
            if script is None:
                worth = _score_item(judge, side, card, unit)
            elif position != last_position or script.is_personal:
                worth = _score_script(judge, side, script, unit)
                last_position = position
            if worth <= ballot.bar:
                continue
            payer = side.roll[unit.commander >> 1]
            score = worth - (kept + _points_worth(payer, plays.price(state, card, payer))) * thrift // 100
            if score >= RECRUITING_FIRST and state.phase == PREPARATION:
                score = RECRUITING_FIRST - 1
            if score > ballot.bar:
                ballot.offer(action, score)

    def score_power(self, judge: Judge, side: Side, unit: Unit, power: Script) -> int:
        """Using it costs its action points and the attack that the card could have made."""
        spent = _points_worth(side.roll[unit.commander >> 1], power.cost) * self.style.thrift // 100
        return _score_script(judge, side, power, unit) - spent - max(1, judge.readiness(unit))


def _may_tap(state: Board, unit: Unit) -> bool:
    """Whether one of its abilities is on offer: one that it cannot use is no reason to hurry."""
    for option in state.options:  # noqa: SIM110
        if option & ACTIVATES and option >> UID_SHIFT == unit.uid:
            return True
    return False


def _points_worth(champion: Unit, points: int) -> int:
    """A full champion would waste its next point."""
    return AN_ACTION_POINT * (points - 1 if points and champion.ap == champion.card.action_points else points)


def _score_script(judge: Judge, side: Side, script: Script, unit: Unit) -> int:
    if script.has_price:
        for charge in side.charges:
            if charge.script.has_price:
                return 0  # that play may need the same price
    return judge.script(Use(script, side.seat, unit.uid, unit.commander, NO_UNIT))


def _score_recruits(judge: Judge, side: Side, ballot: Ballot) -> None:
    """The best servant first, under the champion that is hardest to kill and has the least to lose."""
    state = judge.state
    # The worth of the servant at this position in the hand, where it is the same under any champion.
    known, worth = -1, 0
    for action in state.options:
        position = action & POSITION
        if position != known:
            card = state.cards[side.hand[position]]
            if action == PASS or card.kind != SERVANT:
                continue
            known, worth = position, card.worth
            for script in card.arrivals:
                worth += (
                    judge.script(Use(script, side.seat, NO_UNIT, action >> UID_SHIFT, NO_UNIT)) - script.worth
                )
                if script.is_personal:
                    known = -1
        if worth <= 0:
            score = worth - 1
        else:
            champion = side.roll[action >> UID_SHIFT >> 1]
            safety = champion.health - champion.damage + 3 * champion.strength - 2 * champion.command_used
            safety += 20 + champion.card.leadership
            score = RECRUITING_FIRST + 4 * worth + (safety if safety > 0 else 0)
        if score > ballot.bar:
            ballot.offer(action, score)


def _score_item(judge: Judge, side: Side, card: Definition, bearer: Unit) -> int:
    worth = judge.attachment(card, bearer.uid, bearer.commander, FOREVER)
    for worn in field.displaced_by(side, bearer, card):
        worth -= judge.attachment(worn.card, bearer.uid, bearer.commander, FOREVER) + A_KEPT_CARD
        if worn.card.health - card.health >= bearer.health - bearer.damage:
            worth += judge.loss(bearer)
    return worth


def _appeal(catalogue: Catalogue, deck: list[int]) -> list[int]:
    """Each champion's worth to a deck: less for the cards that it cannot use or pays a surcharge on."""
    appeal: list[int] = []
    for champion in catalogue.cards:
        burden = 0
        if champion.kind == CHAMPION:
            for card_id in deck:
                card = catalogue.cards[card_id]
                if not champion.access & card.faction:
                    burden += 300
                elif card.kind & (MAGIC | ITEM):
                    burden += 50 * (champion.item_tax if card.kind == ITEM else champion.magic_tax)
        appeal.append(champion.worth - burden // max(1, len(deck)))
    return appeal


def _ban_appeal(catalogue: Catalogue, seat: int) -> list[int]:
    """The opponent's best champion; one that both rosters hold is no more loss to one than to the other."""
    own, other = catalogue.rosters[seat], catalogue.rosters[1 - seat]
    return [card.worth * (int(card.id in other) - int(card.id in own)) for card in catalogue.cards]


def _score_partings(state: Board, side: Side, ballot: Ballot) -> None:
    """The mulligan and the discard: part with what no champion can use, and then with the weakest card."""
    access = 0
    for champion in side.champions:
        access |= champion.card.access
    servants = len([card for card in side.hand if state.cards[card].kind == SERVANT])
    for option in state.options:
        if option == PASS:
            ballot.offer(PASS, 0)
            continue
        card = state.cards[option - 1]
        if not access & card.faction:
            keep = -100
        elif card.kind == SERVANT:
            keep = card.worth if servants <= SERVANTS_WANTED else card.worth // 2
        else:
            keep = (card.worth - AN_ACTION_POINT * card.cost) * (1 + min(servants, SERVANTS_WANTED)) // 5
        ballot.offer(option, 50 - keep if state.phase == MULLIGAN else -keep)
