"""Reading a time of day, a date, and a span of days such as `3 to 17 March`."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from babel.dates import get_month_names

from bot.facts import typed
from bot.locales import Vocabulary
from bot.locales.vocabulary import without_accents
from bot.referee.context import RefusalError

TIME_OF_DAY = r"(?:%at-time% )?\d{1,2}(?:[:.hu]\d\d| ?h)?(?: ?[ap]\.?m\.?| %hours%)?"

_FORMS: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_DAY, _MONTH = r"\d{1,2}(?:st|nd|rd|th|er|e|-?го)?", r"[^\W\d]{3,12}\.?"
# With slashes, the order of day and month would be in doubt unless the year comes first.
_NUMERIC = r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-.]\d\d?[-.]\d{4}"
_DATE = rf"(?:{_NUMERIC}|(?:{_DAY} (?:of )?{_MONTH}|{_MONTH} {_DAY})(?:,? \d{{4}})?|{_DAY})"
_BETWEEN = r"(?: %until% | ?[-–—] ?)"
DATES = rf"(?:(?:%since% )?{_DATE}{_BETWEEN}|%until% ){_DATE}"


def minute_of_day(text: str) -> int:
    hour, minute = map(int, [*re.findall(r"\d+", text), "0"][:2])
    if half := re.search(r"([ap])\.?m", text, re.IGNORECASE):
        hour = hour % 12 + 12 * (half[1].lower() == "p") if hour <= 12 else 24
    if hour > 23 or minute > 59:
        raise RefusalError("time-of-day-unknown", text=typed(text))
    return hour * 60 + minute


def read_date(text: str, words: Vocabulary, today: date) -> date | None:
    """2027-03-01, 1.3.2027 or 1 March 2027. With no year, the next such day."""
    with suppress(ValueError):
        if words.pattern(_DATE).fullmatch(text):
            return _next(*_parts(text, words), today)
    return None


def _next(year: int, month: int, day: int, today: date) -> date:
    return date(year or today.year + ((month, day) < (today.month, today.day)), month, day)


def span_of_days(text: str, words: Vocabulary, now: float, zone: ZoneInfo) -> tuple[float, float]:
    """From the beginning of the first day to the end of the last."""
    first, last = _first_and_last(text, words, datetime.fromtimestamp(now, zone).date())
    since, until = (datetime.combine(day, time(), zone) for day in (first, last + timedelta(1)))
    return since.timestamp(), until.timestamp()


def _first_and_last(text: str, words: Vocabulary, today: date) -> tuple[date, date]:
    """With no year, the next such days that are not yet over."""
    whole = rf"(?:(?:%since% )?({_DATE}){_BETWEEN}|%until% )({_DATE})"
    found = words.pattern(whole).fullmatch(text)
    with suppress(ValueError):
        if found:
            year, month, day = _parts(found[2], words)
            first_year, first_month, first_day = _parts(found[1] or found[2], words)
            month, first_month = month or first_month, first_month or month
            last = _next(year, month, day, today)
            first = date(first_year or last.year - (first_month > month), first_month, first_day)
            if today <= last < today + timedelta(730) and first <= last:
                return first if found[1] else today, last
    raise RefusalError("dates-unknown", text=typed(text))


def _parts(text: str, words: Vocabulary) -> tuple[int, int, int]:
    """Year, month and day; 0 for what is left out."""
    numbers = list(map(int, re.findall(r"\d+", text)))
    if len(numbers) == 3:
        first, month, last = numbers
        return max(first, last), month, min(first, last)
    name = re.search(r"(?<!\w)[^\W\d]{3,}", text)
    return [*numbers, 0][1], _month(name[0], words) if name else 0, numbers[0]


def _month(text: str, words: Vocabulary) -> int:
    """By its name, its short name or the beginning of either."""
    fitting = {
        number
        for code in words.codes
        for form in _FORMS
        for width in _WIDTHS
        for number, name in get_month_names(width, form, code).items()
        if without_accents(name).startswith(without_accents(text))
    }
    (number,) = fitting
    return int(number)
