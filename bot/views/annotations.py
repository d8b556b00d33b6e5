"""Writing a review's findings into a record."""

from collections.abc import Sequence

from bot.notice import Annotation
from bot.views.reader import Reader
from engine.records import Record, Variation
from engine.records.record import in_order


def annotated(record: Record, annotations: Sequence[Annotation], reader: Reader) -> Record:
    """The record's own notes stay, and a turn that has a strength already keeps it."""
    if not annotations:
        return record
    marked = {turn for turn, _ in record.strengths}
    strengths = [(it.turn, it.strength) for it in annotations if it.turn not in marked]
    remarks = [(it.turn, reader.write(it.comment)) for it in annotations]
    variations = [Variation(it.turn, it.better) for it in annotations]
    return record._replace(
        tags={**record.tags, "Annotator": record.tags.get("Annotator", "Tivit")},
        remarks=in_order([*record.remarks, *remarks]),
        strengths=in_order([*record.strengths, *strengths]),
        variations=in_order([*record.variations, *variations]),
    )
