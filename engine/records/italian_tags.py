"""The Italian names of tags, which the files of the Italian federation use."""

from engine.records.raw_record import RawRecord

IN_ENGLISH = {
    "Bianco": "White",
    "Nero": "Black",
    "Risultato": "Result",
    "Evento": "Event",
    "Dati": "Event",
    "Luogo": "Site",
    "Data": "Date",
    "Anno": "Date",
    "Turno": "Round",
    "Apertura": "Opening",
}


def translate_tags(raw: RawRecord) -> None:
    """Give the tags their English names. One whose English name is taken keeps its own."""
    raw.has_italian_tags = "Bianco" in raw.tags or "Nero" in raw.tags or "Risultato" in raw.tags
    if not raw.has_italian_tags:
        return
    renamed: dict[str, str] = {}
    for italian, english in IN_ENGLISH.items():
        if italian in raw.tags and english not in (*raw.tags, *renamed.values()):
            renamed[italian] = english
    raw.tags = {renamed.get(name, name): value for name, value in raw.tags.items()}
    raw.tag_lines = {renamed.get(name, name): line for name, line in raw.tag_lines.items()}
    if "Anno" in renamed and raw.tags["Date"].isdigit():
        raw.tags["Date"] += ".??.??"
