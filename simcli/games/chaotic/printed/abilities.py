"""Puts a text's sentences together as abilities."""

from __future__ import annotations

from dataclasses import replace

from simcli.games.chaotic.printed.grammar import need
from simcli.games.chaotic.printed.lines import PLAYED
from simcli.games.chaotic.printed.meaning import Act, Choice, Extra, Line, Modifier, Piece, When, all_of

# Each of these covers the rest of a card's text.
_SECOND_TEXTS = ("mirage", "brainwashed")


class Abilities:
    def __init__(self, card_type: str) -> None:
        self.card_type = card_type
        self.lines: list[Line] = []
        self.section = ""
        # How many of the last line's pieces the last sentence gave, and the options of a "Choose one".
        self._recent = 0
        self._modes: Choice | None = None

    @property
    def has_modes(self) -> bool:
        return self._modes is not None

    def open_modes(self) -> None:
        need(self.card_type in PLAYED and not self.lines)
        self._modes = Choice([])
        self.lines.append(Line(pieces=[self._modes]))

    def add(self, sentence: Line, opens_paragraph: bool, is_standing: bool) -> None:
        need(not sentence.could_be_delay or opens_paragraph or not (self.lines and self.lines[-1].head))
        if self._modes is not None:
            need(not (sentence.head or sentence.guards or sentence.bearing))
            need(len(self._modes.options) < 2 or opens_paragraph)
            self._modes.options.append(sentence.pieces)
        elif sentence.bearing:
            need(self.lines)
            self._bear(self.lines[-1], sentence)
        elif self._continues(sentence, opens_paragraph, is_standing):
            self._extend(self.lines[-1], sentence.pieces)
        else:
            self.section = next((one for one in sentence.guards if one in _SECOND_TEXTS), self.section)
            sentence.guards = [*filter(None, [self.section]), *sentence.guards]
            self.lines.append(sentence)
            self._recent = len(sentence.pieces)

    def finished(self) -> list[Line]:
        need(self._modes is None or len(self._modes.options) > 1)
        return self.lines

    def _continues(self, sentence: Line, opens_paragraph: bool, is_standing: bool) -> bool:
        if sentence.head or sentence.stands_alone or not self.lines or not self.lines[-1].pieces:
            return False
        last = self.lines[-1]
        if self.card_type in PLAYED:
            return not opens_paragraph or (self.card_type == "mugic" and not last.guards)
        if opens_paragraph:
            return False
        if not last.head:
            # Whether "Hive:" reaches past its own sentence is anybody's guess.
            need(set(last.guards) <= {self.section})
            return False
        # So is whether a lasting thing that does not look back is a passive, or more of the ability.
        need(is_standing or not all(map(_could_be_passive, sentence.pieces)))
        return not is_standing

    def _extend(self, line: Line, pieces: list[Piece]) -> None:
        match pieces:
            case [When(test, [Extra(more)], [])]:
                before = self._take_recent(line)
                need(len(before) == 1 and isinstance(before[0], Act) and before[0].damage)
                assert isinstance(before[0], Act)
                act = before[0]
                larger = Act(act.text.replace(f"damage {act.damage}", f"damage {act.damage} + {more}", 1))
                pieces = [When(test, [larger], [act])]
        line.pieces += pieces
        self._recent = len(pieces)

    def _take_recent(self, line: Line) -> list[Piece]:
        """The last sentence, to become one of two branches. Its pick stays before both."""
        recent = line.pieces[len(line.pieces) - self._recent :]
        del line.pieces[len(line.pieces) - self._recent :]
        need(recent and not any(isinstance(piece, Act) and piece.pick for piece in recent[1:]))
        if isinstance(first := recent[0], Act) and first.pick:
            line.pieces.append(Act(f"pick {first.pick}"))
            is_only_pick = first.text == f"pick {first.pick}"
            recent[:1] = (
                [] if is_only_pick else [replace(first, text=first.text.replace(first.pick, "it"), pick="")]
            )
        return recent

    def _bear(self, line: Line, sentence: Line) -> None:
        last = line.pieces[-1] if line.pieces else None
        if sentence.bearing == "rider":
            need(line.head == "activate")
            line.limit = line.limit or sentence.limit
            line.guards += sentence.guards
        elif sentence.bearing == "instead":
            need(len(sentence.pieces) == 1 and isinstance(sentence.pieces[0], When))
            assert isinstance(sentence.pieces[0], When)
            sentence.pieces[0].otherwise = self._take_recent(line)
            line.pieces += sentence.pieces
            self._recent = 1
        elif isinstance(last, When):
            need(not last.otherwise)
            last.otherwise = sentence.pieces
        else:
            need(line.guards and self.card_type == "attack")
            line.pieces = [When(all_of(*line.guards), line.pieces, sentence.pieces)]
            line.guards, self._recent = [], 1


def _could_be_passive(piece: Piece) -> bool:
    if isinstance(piece, When):
        return not _looks_back(piece.test) and all(map(_could_be_passive, piece.then))
    if isinstance(piece, Modifier):
        return not piece.until and "it" not in (piece.by, piece.to)
    return (
        isinstance(piece, Act) and piece.lasts and not (piece.until or piece.pick or _looks_back(piece.text))
    )


def _looks_back(text: str) -> bool:
    return not {"it", "you", "that"}.isdisjoint(text.partition("where")[0].split())
