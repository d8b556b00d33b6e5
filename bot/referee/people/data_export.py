"""All that is held about a person, as JSON."""

import msgspec

from bot.referee import officer_log
from bot.referee.context import Context
from bot.referee.matches import records
from bot.store.rows import Person, State
from bot.views.reader import Reader
from engine.records import write_record


def export(context: Context, person: Person) -> bytes:
    store = context.store
    matches = [match for match in context.matches_of(person, *State) if match.started]
    prepared = {match.id: match.conditional_moves[match.side_of(person)] for match in matches}
    notes = {match.id: match.notes[match.side_of(person)] for match in matches}
    games = [records.record(store, match, context.config.club) for match in matches]
    reader, logged = Reader(store=store), officer_log.concerning(context, person)
    held = {
        "person": person,
        "accounts": store.accounts.of(person.id),
        "former accounts": store.accounts.taken_from(person.id),
        "signed-in browsers": [
            {"number": it.id, "browser": it.browser, "since": it.at, "last used": it.used}
            for it in store.web_sessions.of(person.id)
        ],
        "ratings": store.ratings.of(person.id),
        "tournaments": store.entries.of(person.id),
        "open challenges": store.seeks.of(person.id),
        "daily puzzle": store.daily_puzzles.of(person.id),
        "prepared answers": {number: lines for number, lines in prepared.items() if lines},
        "notes": {number: note for number, note in notes.items() if note},
        "remarks and reports": store.statements.by(person.id),
        "officers' log": [reader.write(officer_log.line(act)) for act in logged],
        "games": [write_record(game) for game in games],
    }
    return msgspec.json.format(msgspec.json.encode(held))
