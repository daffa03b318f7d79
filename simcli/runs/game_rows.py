"""A row for each game: packed small by a worker, and written to Parquet at the end."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, BinaryIO

from simcli.kernel.engine.play import Table
from simcli.kernel.outcomes import DRAW, LOSS, UNFINISHED, WIN

if TYPE_CHECKING:
    import pyarrow as pa

ROWS_IN_GROUP = 32_768
RESULT_NAMES = {WIN: "win", LOSS: "loss", DRAW: "draw", UNFINISHED: "unfinished"}
SCORES = {WIN: 1.0, LOSS: 0.0, DRAW: 0.5, UNFINISHED: None}
COLUMNS = {
    "batch": "int32",
    "stage": "string",
    "deck": "string",
    "opponent": "string",
    "player": "string",
    "opponent_player": "string",
    "game": "int64",
    "first": "string",
    "deck_started": "bool",
    "winner": "string",
    "result": "string",
    "score": "float64",
    "ending": "string",
    "turns": "int32",
    "decisions": "int32",
}


@dataclass(frozen=True)
class Batch:
    """What the games of one job have in common. `key` finds their rows in the checkpoint."""

    key: str
    stage: str
    decks: tuple[str, str]
    players: tuple[str, str]
    start: int


def pack_rows(table: Table) -> bytes:
    columns = [table.firsts, table.winners, table.endings, table.turns, table.decisions]
    return zlib.compress(json.dumps(columns, separators=(",", ":")).encode(), 1)


def write_parquet(file: BinaryIO, batches: Iterable[tuple[Batch, Iterable[bytes]]]) -> None:
    """Holds one row group at a time. The file's bytes do not depend on how the games were chunked."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = pa.schema(COLUMNS.items())
    waiting = schema.empty_table()
    with pq.ParquetWriter(file, schema, compression="zstd") as writer:
        for table in _tables(batches, schema):
            waiting = pa.concat_tables([waiting, table])
            while len(waiting) >= ROWS_IN_GROUP:
                writer.write_table(waiting[:ROWS_IN_GROUP].combine_chunks())
                waiting = waiting[ROWS_IN_GROUP:]
        if len(waiting):
            writer.write_table(waiting.combine_chunks())


def _tables(batches: Iterable[tuple[Batch, Iterable[bytes]]], schema: pa.Schema) -> Iterator[pa.Table]:
    import pyarrow as pa

    for number, (batch, packs) in enumerate(batches, 1):
        start = batch.start
        winner_names = {WIN: batch.decks[0], LOSS: batch.decks[1]}
        shared = (number, batch.stage, *batch.decks, *batch.players)
        for pack in packs:
            firsts, winners, endings, turns, decisions = json.loads(zlib.decompress(pack))
            games = len(winners)
            columns = [
                *(pa.repeat(value, games) for value in shared),
                range(start, start + games),
                [batch.decks[seat] for seat in firsts],
                [seat == 0 for seat in firsts],
                list(map(winner_names.get, winners)),
                [RESULT_NAMES[winner] for winner in winners],
                [SCORES[winner] for winner in winners],
                endings,
                turns,
                decisions,
            ]
            yield pa.table(columns, schema=schema)
            start += games
