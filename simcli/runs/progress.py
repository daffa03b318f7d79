"""One progress bar on standard error, for one call or across many."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm


class Progress:
    def __init__(self, shown: bool) -> None:
        self._shown = shown
        self._total = 0.0
        self._bar: tqdm[NoReturn] | None = None

    def expect(self, games: int, label: str) -> None:
        self.close()
        self._total = games
        if self._shown:
            from tqdm import tqdm

            self._bar = tqdm(total=games, desc=label, unit=" games", unit_scale=True, leave=False, delay=0.3)

    def beside(self, games: int, label: str) -> Progress:
        other = Progress(self._shown)
        other.expect(games, label)
        return other

    def begin_call(self, games: int, label: str) -> None:
        if self._bar is None:
            self.expect(games, label)
        else:
            self._bar.total = self._total = max(self._total, self._bar.n + games)

    def advance(self, games: int) -> None:
        if self._bar is not None:
            self._bar.update(games)

    def skip(self, games: int) -> None:
        """Games that need no playing leave the total, so that the rate and the time left stay true."""
        if self._bar is not None:
            self._bar.total = self._total = self._total - games

    def end_call(self) -> None:
        if self._bar is not None and self._bar.n >= self._total:
            self.close()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
