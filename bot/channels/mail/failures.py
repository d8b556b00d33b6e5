"""What a mail server's refusal means, whether it came as an SMTP reply or in a bounce."""

import re

from bot.delivery import Failure

# An enhanced status code of RFC 3463, but not a piece of an IP address or of a version number.
STATUS = re.compile(r"(?<![\w.])[45]\.[0-7]\.\d{1,3}(?!\w|\.\d)")
REPLY_CODE = re.compile(r"(?<![\w.:=/-])[45][0257]\d(?=[ :-])")

_LINK = re.compile(r"https?://\S+")
_ADDRESS_OR_LINK = re.compile(rf"(?<![^\s<])[^\s<@]*@[^\s>]+|{_LINK.pattern}")
_OWN_STATUS = re.compile(r"5\.(?:1\.(?:8|90)|4\.5|7\.(?:23[23]|50[1-3]|7[0-4]\d|750))")
_DEAD_STATUS = re.compile(r"5\.(?:1\.(?:[1-36]|10)|2\.1)")
_VAGUE_STATUS = re.compile(r"5\.[0135]\.0")

_OWN_QUOTA = re.compile(
    r"submissionquota|outboundspam|limit for sending|bad outbound sender"
    r"|(?:sending|submission|outgoing|outbound) (?:\w+ )?(?:quota|limit)"
    r"|(?:daily|hourly) (?:(?!receiv|recipient)\w+ ){0,3}(?:quota|limit)"
    r"|exceeded the max emails per hour"
)
_OWN_BLOCK = re.compile(
    r"sender address rejected"
    r"|your (?:\w+ )?account (?:is|was|has been) (?:\w+ )?(?:suspended|blocked|disabled|locked)"
)
_NO_SUCH_ADDRESS = re.compile(
    r"no such (?:local )?(?:user|mailbox|recipient|address|account)"
    r"|(?:unknown|invalid) (?:user|recipient|mailbox)|unknown or illegal alias"
    r"|(?:user|recipient|mailbox|address|account)(?: name)? (?:is |was )?"
    r"(?:unknown|not (?:found|known|recogni[sz]ed)|(?:does not|doesn't|not) exist)"
    r"|account that you tried to reach does not exist"
    r"|no mailbox here|user doesn't have an? \S+ account|not listed in (?:domino|public name)"
)
# Servers also give the codes of a dead address for a full mailbox, and for what they hold against
# the sender.
_DOUBT = re.compile(
    r"\b(?:full|quota|rate|too many|spam\w*|bl[ao]ck(?:ed|list\w*)|policy|reputation|temporar\w+"
    r"|try again later|relay(?:ing)? (?:access )?(?:denied|not)|authenticat\w+"
    r"|sender (?:verif\w+|address|domain|rejected|unknown)|(?:unknown|invalid) sender"
    r"|after mail from|to mail from)\b"
)
# A link to a list of blocked senders may be all the reason that a server gives.
_BLOCKLIST = re.compile(
    r"spam(?:haus|cop|rats)|bl[ao]ck-?list|\b(?:dnsbl|rbl|surbl|uribl|sorbs|cbl)\b|abuseat|abusix"
    r"|barracuda(?:central|networks)|uceprotect|senderscore|reputation|delist"
)


def classify(diagnostic: str) -> Failure:
    """The meaning of a server's codes and words. A dead address is never a guess."""
    text = " ".join(diagnostic.lower().split())
    words = _ADDRESS_OR_LINK.sub(" ", text)
    statuses = STATUS.findall(words)
    passing = any(code.startswith("4") for code in statuses + REPLY_CODE.findall(words))
    if any(map(_OWN_STATUS.fullmatch, statuses)) or _OWN_QUOTA.search(words):
        return Failure.OWN_ACCOUNT
    if passing:
        return Failure.TRY_LATER
    if _OWN_BLOCK.search(words):
        return Failure.OWN_ACCOUNT
    exact = [status for status in statuses if not _VAGUE_STATUS.fullmatch(status)]
    dead = all(map(_DEAD_STATUS.fullmatch, exact)) if exact else _NO_SUCH_ADDRESS.search(words)
    doubt = _DOUBT.search(words) or _BLOCKLIST.search(" ".join([words, *_LINK.findall(text)]))
    return Failure.DEAD_ADDRESS if dead and not doubt else Failure.TRY_LATER
