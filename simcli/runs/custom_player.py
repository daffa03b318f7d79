"""A designer's own player: a class with one method, `choose(view, options)`."""

from __future__ import annotations

import sys
import tokenize
import traceback
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from random import Random
from types import ModuleType
from typing import Any

from simcli.inputs.errors import Fault, InputError, suggestion
from simcli.kernel.match import Match
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State
from simcli.runs.jobs import Job


class PlayerFailure(Exception):
    """A designer's player broke down in a game. Whoever knows the game's number reports it."""


class FailedGame(InputError):
    """`closer` is the command that shows the game, as a finding has it."""

    closer: tuple[str, ...] = ()


@dataclass(frozen=True)
class Option:
    """A legal move in words, with the score that the built-in heuristic gives it."""

    text: str
    score: int


@cache
def _module(file: str, source: str) -> ModuleType:
    module = ModuleType(f"simcli_player_{len(sys.modules)}")
    module.__file__ = file
    # Dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(
            Fault(f"the player's file failed to load: {_why(error)}", _where(error, file))
        ) from None
    return module


def _why(error: BaseException) -> str:
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"


def _where(error: BaseException, file: str) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    return f"{file}:{line}" if line else file


def _player_class(name: str, source: str) -> type:
    file, _, wanted = name.rpartition(":")
    found = vars(_module(file, source))
    players = {
        key: value for key, value in found.items() if isinstance(value, type) and hasattr(value, "choose")
    }
    if wanted not in players:
        message = f"there is no class '{wanted}' with a method choose(self, view, options)."
        raise InputError(Fault(f"{message} {suggestion(wanted, players)}".strip(), file))
    return players[wanted]


def read_player_file(name: str) -> str:
    """The text of the file in `FILE.py:Class`, once it has been seen to hold that player."""
    if name.endswith(".py"):
        raise InputError(f"player '{name}': name the class too, as in {name}:Cautious")
    file = name.rpartition(":")[0]
    try:
        with tokenize.open(file) as stream:
            source = stream.read()
    except (OSError, SyntaxError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(Fault(f"the player's file cannot be read: {reason}", file)) from None
    _player_class(name, source)
    return source


class CustomPlayer(Player):
    """Each decision gets a new object, so that no game depends on which others its worker has played."""

    def __init__(self, name: str, source: str, match: Match) -> None:
        self.name = name
        self.kind = _player_class(name, source)
        self.adviser = match.heuristic("heuristic")

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        self.adviser.survey(state)
        options = [Option(state.describe(action), self.adviser.score(state, action)) for action in actions]
        view: dict[str, Any] = {**state.view(state.seat), "random": Random(rng.below(2**31 - 1))}
        try:
            with redirect_stdout(sys.stderr):
                choice = self.kind().choose(view, list(options))
        except (Exception, SystemExit) as error:
            where = _where(error, self.name.rpartition(":")[0])
            raise PlayerFailure(f"player {self.name} raised {_why(error)} ({where})") from None
        for action, option in zip(actions, options, strict=True):
            if choice is option:
                return action
        offered = "; ".join(option.text for option in options)
        raise PlayerFailure(
            f"player {self.name} returned {choice!r:.80}, which is not one of its options ({offered})"
        )

    def weigh(self, state: State, actions: list[int], rng: Rng) -> list[int | None]:
        return [None] * len(actions)


def failure_in_game(failure: PlayerFailure, job: Job, game: int) -> FailedGame:
    decks = [deck.name for deck in job.setup.decks]
    error = FailedGame(f"{failure}, in game {game} of {decks[0]} against {decks[1]}.")
    error.closer = ("replay", *decks, "--game", str(game))
    return error
