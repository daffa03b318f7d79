"""What the words are told as they are made."""

from __future__ import annotations

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Rulebook
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.words.selectors import Targets
from simcli.kernel.abilities import Selector
from simcli.kernel.core.reader import Reader
from simcli.kernel.lexicon import Lexicon


class GameReader(Reader[Position]):
    def __init__(self, lexicon: Lexicon, rulebook: Rulebook) -> None:
        super().__init__(lexicon, tuple([card.card for card in rulebook.cards]))
        self.rulebook = rulebook

    def selection(self, selector: Selector) -> Targets:
        return Targets(selector, self.cards)

    def is_owners_doing(self) -> bool:
        """Whether measures credit its owner: an environment is neither deck's, unless one uses its power."""
        return self.cards[self.script.card].type != "environment" or self.script.trigger == terms.ACTIVATE
