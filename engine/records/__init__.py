"""Records of games: PDN for draughts, and the same tags with a turn a line for Chebache."""

from engine.records.dice import dice_tags
from engine.records.reader import read_records
from engine.records.record import Record, RecordError
from engine.records.writer import write_record, write_turns

__all__ = ["Record", "RecordError", "dice_tags", "read_records", "write_record", "write_turns"]
