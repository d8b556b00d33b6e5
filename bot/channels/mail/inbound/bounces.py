"""Reading a mail system's report that one of our mails did not arrive."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message as Mail

from bot.channels.mail.failures import REPLY_CODE, STATUS, classify
from bot.channels.mail.inbound import body
from bot.channels.mail.inbound.headers import header, references, sender
from bot.channels.mail.marker import MARKER
from bot.channels.mail.tokens import NOTICE_HEADER, SPELLING, Tokens
from bot.delivery import Bounce, Failure
from bot.notice import Regarding

LONGEST_DIAGNOSTIC = 5000
LONGEST_DETAIL = 300

_NULL_PATH = re.compile(r"<? ?(?:null)? ?>?")
_DAEMON = re.compile(
    r"(?:mailer[-_.]?daemon|post_?master|mail[-_.]delivery[-_.]\w+|microsoftexchange[0-9a-f]{32})"
    r"(?:@|$)"
)
_STATUS_TYPES = ("message/delivery-status", "message/global-delivery-status")
_FIELD = re.compile(r"^(action|status|diagnostic-code) *:(.*(?:\n[ \t].*)*)", re.I | re.M)

# Where the returned mail begins: at the words that announce it, its headers, or our first line.
_ORIGINAL = re.compile(
    r"^[^\w\n]*(?:(?:original|returned|unsent) (?:message|mail)(?: headers| follows)?\W*$"
    r"|(?:this|below|below this line|enclosed|included) is a copy|message (?:headers|text) follow"
    rf"|(?:received|return-path|dkim-signature|mime-version|reply-to|{NOTICE_HEADER}):)"
    rf"|{MARKER.pattern}",
    re.I | re.M,
)
_SUBJECT_LINE = re.compile(
    r"^[ \t>]*(?:subject|betreff|onderwerp|objet|asunto|oggetto|тема|件名) ?:.*"
    r"(?:\n[ \t]+[^\s:]+(?: .*)?$)?",
    re.I | re.M,
)
_FAILED = re.compile(
    r"undeliver|(?:not|n't|unable to|able to) (?:be |been )?(?:deliver|reach|sent)|fail|error"
    r"|returned mail|rejected|given up|aborted|送信できません|届きません",
    re.I,
)
_NOT_FINAL = re.compile(
    r"warning(?: message)? only|only a (?:warning|temporary)|(?:not|no) need to re-?send"
    r"|(?:has been|is) delayed|not (?:yet been|been yet) delivered"
    r"|will (?:be retried|retry|keep trying|continue (?:to try|trying))|attempts will continue"
    r"|successfully (?:delivered|relayed)|delivered successfully|out of (?:the )?office",
    re.I,
)
_OWN_ID = rf"({SPELLING.pattern})\.(?P<key>\w+)"
_RETURNED_IDS = [
    re.compile(rf"{name}:\s*(?:<|&lt;)?{_OWN_ID}", re.I) for name in (NOTICE_HEADER, "Message-ID")
]


def read_bounce(report: Mail, identity: str, at: float, tokens: Tokens) -> Bounce | None:
    """The failure that a mail system reports. None for a delay, a success or a vacation reply."""
    if not (diagnostic := _diagnostic(report)):
        return None
    everything = "\n".join(_texts(report))
    ids = _bounced_ids(report, everything)
    token = tokens.find(*(each[0] for each in ids), header(report, "To"), everything)
    return Bounce(
        id=identity,
        failure=classify(diagnostic) if _has_system_path(report) else Failure.TRY_LATER,
        detail=_detail(diagnostic),
        at=at,
        keys=tuple(dict.fromkeys(each["key"].lower() for each in ids)),
        account=token.account if token else 0,
        regarding=token.regarding if token else Regarding(),
    )


def is_from_mail_system(head: Mail) -> bool:
    """Whether the mail presents itself as a mail system's report on a delivery."""
    is_report = head.get_content_type() == "multipart/report"
    kind = str(head.get_param("report-type", "delivery-status")).lower()
    if is_report and not kind.endswith("delivery-status"):  # a read receipt, or a complaint
        return False
    # The parser of addresses does not take <MAILER-DAEMON> or <>, which are usual here.
    address = sender(head)[1] or header(head, "From").lower().rpartition("<")[2].strip('">')
    daemon = bool(_DAEMON.match(address)) or header(head, "From").endswith("<>")
    reports = is_report or "X-Failed-Recipients" in head
    return daemon or (reports and "Return-Path" in head and _has_system_path(head))


def _has_system_path(head: Mail) -> bool:
    """Our own server writes the topmost Return-Path, so a person's mail shows their address.

    So do SendGrid's bounces. Such a report is believed only as far as sending the mail again.
    """
    path = header(head, "Return-Path").lower()
    return bool(_NULL_PATH.fullmatch(path) or _DAEMON.match(path.strip("<>")))


def _diagnostic(report: Mail) -> str:
    """The mail system's own words about the failure. Empty if it reports no final failure."""
    explanation = _explanation(report)
    status_parts = [part for part in body.parts(report) if part.get_content_type() in _STATUS_TYPES]
    status_text = "\n".join(text for part in status_parts for text in _texts(part))
    fields = [
        (name.lower(), value.strip()) for name, value in _FIELD.findall(status_text or explanation)
    ]
    actions = [value.lower() for name, value in fields if name == "action"]
    said = " ".join(value for name, value in fields if name != "action")[:LONGEST_DIAGNOSTIC]
    if actions:
        failed = any(action.startswith(("fail", "expired")) for action in actions)
    else:
        words = " ".join(f"{said} {explanation}".split())
        signs = _FAILED.search(f"{words} {header(report, 'Subject').partition(':')[0]}")
        signs = signs or STATUS.search(words) or REPLY_CODE.search(words)
        failed = bool(signs or "X-Failed-Recipients" in report) and not _NOT_FINAL.search(words)
    if not failed:
        return ""
    # The explanation lists every possible cause, so it counts only where the fields say too little.
    complete = any(name == "diagnostic-code" and len(value.split()) > 2 for name, value in fields)
    return said if complete else f"{said} {explanation}".strip() or "no reason given"


def _explanation(report: Mail) -> str:
    """The report's prose, without the returned mail and its subject, which hold players' words."""
    first = next(body.parts(report), report)
    text = body.decoded(first) if first.get_content_maintype() in ("text", "multipart") else ""
    if first.get_content_type() == "text/html":
        with suppress(body.TooComplexError):
            (text,) = body.html_as_texts([text])
    text = _ORIGINAL.split(text[:LONGEST_DIAGNOSTIC].replace("\r", ""), maxsplit=1)[0]
    text = _SUBJECT_LINE.sub("", text)
    subjects = [header(part, "Subject") for part in report.walk() if part is not report]
    subjects.append(header(report, "Subject").partition(": ")[2])
    for subject in (each for each in subjects if " " in each):
        text = re.sub(r"\s+".join(map(re.escape, subject.split())), "", text)
    return text


def _texts(mail: Mail) -> Iterator[str]:
    """The headers and the text of every part, those of the returned mail too."""
    for part in mail.walk():
        if part is not mail:
            yield from (f"{name}: {value}" for name, value in part.raw_items())
        if not part.is_multipart() and part.get_content_maintype() != "image":
            yield body.decoded(part).replace("\r", "")


def _bounced_ids(head: Mail, everything: str) -> list[re.Match[str]]:
    """The token and key of the bounced mail, and never those of earlier mail in its thread."""
    returned = [found for pattern in _RETURNED_IDS if (found := pattern.search(everything))]
    answered = header(head, "In-Reply-To") or "".join(references(head)[-1:])
    return returned or list(re.finditer(_OWN_ID, answered, re.I))[-1:]


def _detail(diagnostic: str) -> str:
    """One line from the first code on, with no token, address or control character."""
    words = " ".join(diagnostic.split())
    codes = [found.start() for code in (REPLY_CODE, STATUS) if (found := code.search(words))]
    words = " ".join(
        "[address]" if "@" in word else word for word in words[min(codes, default=0) :].split()
    )
    return "".join(filter(str.isprintable, SPELLING.sub("[token]", words)))[:LONGEST_DETAIL]
