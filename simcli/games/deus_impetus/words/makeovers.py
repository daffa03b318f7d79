"""The words that change what an attack is: one that is under way, or all that are played while they last."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect
from simcli.games.deus_impetus.model.forms import SAME_KIND, Makeover
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.modifiers import Modifier, cards_fault
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import THIS_ATTACK
from simcli.games.deus_impetus.words.strikes import strike_of
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

BANS: Final = {
    "parried": terms.NO_PARRY,
    "dodged": terms.NO_DODGE,
    "interrupted": terms.NO_INTERRUPT,
    "reduced": terms.NO_REDUCTION,
    "stopped": terms.NO_PARRY | terms.NO_DODGE | terms.NO_INTERRUPT,
    "defended": terms.NO_PARRY | terms.NO_DODGE | terms.NO_INTERRUPT | terms.NO_REDUCTION,
    "refunded": terms.NO_REFUND,
}
IGNORED: Final = {
    "resistance": terms.PAST_RESISTANCE,
    "armour": terms.PAST_ARMOUR,
    "armor": terms.PAST_ARMOUR,
    "protection": terms.PAST_PROTECTION,
}


class Remake(Modifier):
    """One that lasts has a cell of its own, which each attack that it names looks at as it is played."""

    def __init__(self, phrase: Phrase, reader: GameReader, makeover: Makeover) -> None:
        selector = phrase.selector()
        key = (selector, makeover.order)
        if key not in reader.makeover_cells:
            reader.makeover_cells[key] = reader.rulebook.new_cell(0)
        super().__init__(phrase, reader, terms.FORM, [reader.makeover_cells[key]], terms.ATTACKING)
        self.makeover = makeover
        if self.aspect.makeover is None:
            self.aspect.makeover, self.aspect.is_for_one = makeover, self.is_for_one
            for card in [] if self.is_for_one else reader.named_by(selector):
                card.makeovers = sorted([*card.makeovers, self.aspect], key=_order)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return cards_fault(phrase.selector(), (THIS_ATTACK, "attack"))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if not self.is_for_one:
            super().run(state, frame, choice)
        elif (strike := strike_of(state, frame)) is not None:
            strike.form = strike.form.after(self.makeover)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if not self.is_for_one:
            super().declare(state, frame, choice, features)
        elif strike_of(state, frame) is not None:
            features.add(kinds.MAKEOVER, state.attacker.seat, 1, self.aspect.index)


def _order(aspect: Aspect) -> tuple[int, str, int]:
    assert aspect.makeover is not None
    return aspect.makeover.order


class MakeKind(Remake):
    word: ClassVar[Word] = Word(
        "make {selector} {kind:" + "|".join(ATTACK_KINDS) + "}",
        "The attack has that kind in place of its own.",
        "on attack if plays = 1: make this attack fast",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, Makeover(list(ATTACK_KINDS).index(phrase.text("kind")), None, 0))


class MakeDamage(Remake):
    word: ClassVar[Word] = Word(
        "make {selector} deal {text} [damage]",
        "The attack has that damage type in place of its own.",
        'activate: make allied physical attacks deal "fire" until end of assault',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, Makeover(SAME_KIND, reader.rulebook.damage_type(phrase.text()), 0))


class CannotBe(Remake):
    word: ClassVar[Word] = Word(
        "{selector} can not be {ban:" + "|".join(BANS) + "}",
        "Those defences are useless against it, or it does not get its cost back.",
        "on attack if distant: this attack cannot be parried",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, Makeover(SAME_KIND, None, BANS[phrase.text("ban")]))


class Ignore(Remake):
    word: ClassVar[Word] = Word(
        "{selector} ignores|ignore {what:" + "|".join(IGNORED) + "}",
        "That takes no step off its wounds.",
        "passive: allied magical attacks ignore resistance",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, Makeover(SAME_KIND, None, IGNORED[phrase.text("what")]))


class Blunt(Remake):
    word: ClassVar[Word] = Word(
        "{selector} has|have no effects",
        "It still wounds, but its own 'on hit' and 'on wound' do not happen.",
        "activate if defending: this attack has no effects",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, Makeover(SAME_KIND, None, terms.NO_EFFECTS))
