"""The tokens of a record. Each notation has one pattern, whose last group names what was found."""

import re
from functools import cache
from itertools import product

_DASH = "-‐‑‒–—−"
_QUOTE = '"“”'
_SIGN = rf"\s?[{_DASH}x×х:]\s{{0,2}}"
_SQUARE = r"(?:[a-h][1-8]|[0-9]{1,2})"
_MOVE = (
    rf"(?:{_SQUARE}(?:{_SIGN}{_SQUARE}){{1,30}}|(?:[a-h][1-8]){{2,30}}|[0-9]{{4}}"
    rf"|[0-9]{{1,2}}[ ][0-9]{{1,2}}(?!{_SIGN}|[.)…]))(?!\w)"
)
_TIE = rf"[ ]?[{_DASH}][ ]?"
_RESULT = rf"(?:[012]{_TIE}0|0{_TIE}[12]|1{_TIE}1|1/2{_TIE}1/2|½{_TIE}½)(?![\w/]|{_SIGN}\d)|\*"
# A value is read by PDN's rule first. Failing that, its quotes may be stray or curly.
_VALUE = r'(?<=")(?:\\.|[^"\\])*+|[^\[]{0,300}?'
_TAG = rf"\[\s*+(?P<name>[a-z]\w*+)\s*+[{_QUOTE}](?P<tag>{_VALUE})[{_QUOTE}]\s*+\]"
_SHARED = rf"(?P<result>{_RESULT}) | {_TAG} | (?P<comment>\{{)"
_TURN_LABEL = r"[0-9]{1,4}[ ]?[wb][ ]?:"
_ROLL = r"\[[ ]?[1-6][ ,-]{0,2}[1-6][ ]?\]"
_STRENGTH = r"[!?]++|\([!?]++\)|\$[0-9]++"
_FLAGS = re.VERBOSE | re.IGNORECASE

PDN = re.compile(
    rf"""\s*+(?:
        {_SHARED}
      | (?:(?P<number>[0-9]{{1,4}})(?:[ ]?[.)…][.…\s]*+|(?<![0-9]{{4}})\s++(?={_MOVE})))?
        (?!{_RESULT})(?P<turn>{_MOVE})(?:\*(?![ ]*$))*+
      | (?P<strength>{_STRENGTH})(?:\*(?![ ]*$))*+
      | (?P<label>[0-9]{{1,4}})(?:[ ]?[.)…]|$)
      | (?P<variation>\()
      | /\s*fen\s*"(?P<setup>[^"]*)"\s*/
      | (?P<aside>[;%].* | [{_DASH}.…,+=±∓\#]+)
      | (?P<stray>\S+)
    )""",
    _FLAGS,
)

# A turn with dice has brackets of its own, so a variation is known by what it begins with.
_BRANCH = rf"\((?=\s*+(?:{_TURN_LABEL}|{_ROLL}|\{{))|(?<!\S)\($"
# The turn runs on to the next label, roll, note or result; `more` is its wrapped end.
_REST = rf"(?:(?!\b{_TURN_LABEL}|{_ROLL}|{_BRANCH}|{_STRENGTH}|(?<=\s)(?:{_RESULT})$)[^{{])*+"
WITH_DICE = re.compile(
    rf"""\s*+(?:
        {_SHARED}
      | (?P<aside>%.*)
      | (?P<strength>{_STRENGTH})
      | (?P<variation>{_BRANCH})
      | (?:(?=(?P<number>[0-9]{{1,4}})(?:[ ]?[wb][ ]?:|[.)]))(?:[0-9]+[.)]\s*+)?|(?={_ROLL}))
        (?P<turn>(?:{_TURN_LABEL}\s*+)?(?:{_ROLL})?{_REST})
      | (?P<more>.{_REST})
    )""",
    _FLAGS,
)

TAG = re.compile(_TAG, _FLAGS)
PLAIN_TAG = re.compile(r'\[([A-Za-z]\w*) "([^"\\]*)"\]')
PLAIN_RESULTS = frozenset(("2-0", "1-1", "0-2", "1-0", "1/2-1/2", "0-1", "*"))
STRENGTH = re.compile(_STRENGTH)
RESULT = re.compile(_RESULT, _FLAGS)
POINTS = re.compile(r"[-+]?[0-9½][-+0-9½/.,]{0,8}-[0-9½][-+0-9½/.,]{0,8}")  # once made `plain`
MOVE = re.compile(_MOVE, _FLAGS)
PROSE = re.compile(r"[^\W\d_][^\d{*½/^]*")
UNFINISHED_TAG = re.compile(rf"\[[a-z]\w*(?:\s*[{_QUOTE}][^\]]*)?", _FLAGS)
DICE_NOTATION = re.compile(rf"\b{_TURN_LABEL}|{_ROLL}", _FLAGS)
# What opens a game, as against a title, a greeting or a signature beside one.
OPENING = re.compile(
    rf"""^(?: \[[a-z]\w*+\s*+[{_QUOTE}] | \{{ | /\s*+fen | {_ROLL} )
      | ^(?:[0-9]{{1,4}}\s++)? (?!{_RESULT}) {_SQUARE}\s?[{_DASH}x×]\s?{_SQUARE} (?![0-9{_DASH}])
      | ^(?:[a-h][1-8]:?){{2}} | ^[0-9]{{4}}[ ][0-9]{{4}}\b
      | (?:^[0-9]{{1,4}}|(?<![\w.])1)[ ]?[.)…][.…\s]*+{_MOVE}(?![.][0-9])
      | \b1[ ]?[wb][ ]?: | ^{_TURN_LABEL}""",
    _FLAGS,
)
IN_VARIATION = re.compile(r"[(){}]")
ESCAPE = re.compile(r'\\(["\\])')

_PLAIN = str.maketrans(_DASH, "-" * len(_DASH), " \t")


@cache
def plain_words() -> frozenset[str]:
    """The move numbers, and the moves of two squares, as programs write them."""
    numbered = {f"{number:0{width}}" for number in range(1, 51) for width in (1, 2)}
    lettered = [file + rank for file, rank in product("abcdefgh", "12345678")]
    moves = {
        f"{start}{sign}{end}"
        for squares, signs in ((numbered, "-x"), (lettered, "-x:"))
        for start, sign, end in product(squares, signs, squares)
    }
    return frozenset(moves - {"1-1"} | {f"{number}." for number in range(1, 300)})


def plain(text: str) -> str:
    """The text with no spaces, and with hyphens for its dashes."""
    return text.translate(_PLAIN)
