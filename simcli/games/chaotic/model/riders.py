"""Rules that text hangs on a creature. Each has a stat of its own, so it is given and lost like any other."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from simcli.games.chaotic.model.powers import Definition
from simcli.kernel.core.selection import Selection

if TYPE_CHECKING:
    from mypy_extensions import i64

# What is done to playing a mugic or an activated ability.
DEARER: Final = 0
FORBIDDEN: Final = 1
PERMITTED: Final = 2  # whatever its tribe


class Rider:
    """`card` has the text, and `label` is for the log. Selections are asked with the holder as `source`."""

    def __init__(self, card: int, label: str) -> None:
        self.card = card
        self.label = label
        self.stat: i64 = 0
        # Whether the stat is an amount. If not, it is a flag.
        self.is_numeric = False


class GrantRider(Rider):
    """Abilities that its holder has as its own, once for each 1 of the stat. None is a passive."""

    def __init__(self, card: int, label: str, text: Definition) -> None:
        super().__init__(card, label)
        self.is_numeric = True
        self.text = text
        # It is some card's effect on its holder, and so is not lost with abilities.
        self.is_effect = False


class PlayRider(Rider):
    """On its holder's playing of mugic, or of activated abilities. DEARER is by the stat."""

    def __init__(self, card: int, label: str, is_mugic: bool, effect: int) -> None:
        super().__init__(card, label)
        self.is_numeric = effect == DEARER
        self.is_mugic = is_mugic
        self.effect: i64 = effect
        # By card id: the mugic that it is about. None is all of them.
        self.cards: list[bool] | None = None
        # Whether it is only about its holder's first mugic of the turn.
        self.is_first_only = False


class GuardRider(Rider):
    """Defender, for some friends only."""

    def __init__(self, card: int, label: str, friends: Selection[Any]) -> None:
        super().__init__(card, label)
        self.friends = friends
