"""Records of games: PDN for draughts, and the same tags with a turn a line for Chebache."""

from engine.records.dice import dice_tags
from engine.records.reader import read_records, read_with_positions
from engine.records.record import Record, RecordError, Variation
from engine.records.writer import write_record, write_turns

__all__ = [
    "Record",
    "RecordError",
    "Variation",
    "dice_tags",
    "read_records",
    "read_with_positions",
    "write_record",
    "write_turns",
]
