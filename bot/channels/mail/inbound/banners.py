"""Passing over the warning that a company's gateway puts above mail from outside."""

import re

from bot.channels.mail.inbound.sign_offs import is_name
from bot.channels.mail.inbound.writing import FIRST_PERSON, GREETING, SENTENCE_END, STEP, is_command
from bot.commands.parsing.lines import WRAPPED
from bot.commands.parsing.syntax import is_remark_in_any_language

_RULE = re.compile(r"[—–]{2,}|[_=*~-]{3,}")
_ALARM = (
    r"(?:caution|warning|attention|notice|alert|let op|opgelet|waarschuwing|achtung|vorsicht"
    r"|warnung|avertissement|attenzione|avviso|atención|precaución|advertencia|aviso|atenção"
    r"|cuidado|uwaga|ostrzeżenie|varning|advarsel|varoitus|pozor|upozornění|figyelem|dikkat"
    r"|внимание|осторожно|увага)\b"
)
_SENDER = (
    r"sender|afzender|absender|expéditeur|mittente|remitente|remetente|nadawc|avsändare|a[fv]sender"
    r"|lähettäj|odesílatel|feladó|gönder|отправител|відправник"
)
_MAIL = (
    rf"\b(?:{_SENDER}|e-?mail|mail|message|bericht|nachricht|courriel|messaggio|mensaje|correo"
    r"|mensagem|wiadomość|meddelande|viesti|zpráv|письм|почт|сообщени)\w*"
)
_COMPANY = (
    r"\b(?:organi[sz]|company|network|domain|source|universit|bedrijf|unternehmen|entreprise"
    r"|aziend|empresa|firm|организаци|компани)"
)
_EXTERNAL = r"(?:e[xs]tern|zewnętrzn|ulkoi|külső|harici|внешн|зовнішн)\w*"
_UNVERIFIED = (
    r"(?:un(?:verified|trusted|known|authenticated)|(?:not|non?) (?:be )?v[eé]rifi|onbekend"
    r"|niet.geverifieerd|unbekannt|nicht verifiziert|непроверенн)\w*"
)
_OUTSIDE = (
    rf"\b(?:{_EXTERNAL}|outside|not (?:in|from) your|buiten|außerhalb|extérieur|fuera|fora d|spoza"
    r"|utanför|udefra|извне)"
)
_THIS = r"(?:this|deze|dit|diese|cet?|quest[oa]|est[ea]|ta|detta|это) (?:is |ist )?(?:an? )?"
_BANNER = re.compile(
    "|".join(
        [
            rf"\W*(?={_ALARM}|(?:{_THIS})?{_EXTERNAL})(?=.*(?:{_MAIL}|{_COMPANY}|originat))"
            rf".*{_OUTSIDE}",
            rf"\W*{_THIS}{_MAIL}.*{_OUTSIDE}",
            rf"\W*(?:{_ALARM}|{_THIS})(?=.*(?:{_SENDER})).*\b{_UNVERIFIED}",
            rf"\W*{_MAIL} (?:\w+ ){{0,3}}{_OUTSIDE}(?: \w+){{0,2}} {_COMPANY}\w*(?:[.!]|\W*$)",
            rf"\W*{_MAIL} (?:from an? )?(?:{_EXTERNAL}|{_UNVERIFIED})(?: {_MAIL})?(?:[.!]|\W*$)",
            rf"\W*{_UNVERIFIED} (?:{_SENDER})(?:[.!]|\W*$)",
            rf"\W*(?:{_ALARM}\W*)?{_EXTERNAL}(?:\W+{_MAIL})?(?:[]:.!]|\W*$)",
            r"\W*you don't often get email from",
        ]
    ),
    re.IGNORECASE,
)
_BANNER_ADVICE = re.compile(
    r"click|[ck]lik|klick|cliqu|clic\b|links?\b|attachment|bijlage|anhäng|pièces? jointe|allegat"
    rf"|adjunt|anexo|załącznik|bilag|phishing|suspicious|ссылк|вложени|{_SENDER}"
    r"|content is safe|(?:exercise|use|with) caution|^(?:please )?(?:be careful|take care)\W*$",
    re.IGNORECASE,
)
# A gateway never speaks of itself, and it is a signature that speaks of confidence.
_NO_BANNER = re.compile(rf"{FIRST_PERSON.pattern}|(?i:confidential)")


def below_banner(lines: list[str]) -> list[str]:
    """The lines below a gateway's warning about outside mail, and below the rule that ends it."""
    if not (start := _after_opening(lines)):
        return lines
    for at, line in enumerate(lines[start:], start):
        above = lines[at - 1]
        wrapped = len(above) >= WRAPPED.start and not SENTENCE_END.search(above)
        if _RULE.fullmatch(line):
            return [] if _is_signature(lines[at + 1 :]) else lines[at + 1 :]
        advice = " " in line and _BANNER_ADVICE.search(line) and not is_remark_in_any_language(line)
        goes_on = advice or (wrapped and line[:1].islower() and line.endswith("."))
        if line and (_is_typed(line) or not (goes_on or _BANNER.match(line))):
            return lines[at:]
    return []


def _after_opening(lines: list[str]) -> int:
    """The index below the one or two lines that show a banner to be one; 0 if there is none."""
    text_at = [at for at, line in enumerate(lines) if line and not _RULE.fullmatch(line)]
    opening = ""
    for at in text_at[:2]:
        ruled_off = opening and any(lines[text_at[0] + 1 : at])
        ended = " " in opening and SENTENCE_END.search(opening)
        if ruled_off or ended or _is_typed(lines[at]):
            break
        opening = f"{opening} {lines[at]}".strip()
        if _BANNER.match(opening):
            return at + 1
    return 0


def _is_typed(line: str) -> bool:
    return bool(STEP.search(line) or _NO_BANNER.search(line)) or is_command(line)


def _is_signature(lines: list[str]) -> bool:
    """Whether the text begins with the full name of a person or a firm."""
    first = next(filter(None, lines), "")
    return " " in first and is_name(first) and not (GREETING.match(first) or is_command(first))
