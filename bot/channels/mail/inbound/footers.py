"""Removing a footer such as "Sent from my iPhone" from the line that it is run on to."""

import re

from bot.channels.mail.inbound.writing import STEP

LONGEST_FOOTER = 70

_PHONE_FOOTER = re.compile(
    r"(?:Sent (?:from|with|via|using)|Get Outlook|Verzonden (?:vanaf|met)|Verstuurd vanaf"
    r"|Von meinem|Envoyé (?:de|depuis)|Enviado d|Inviato da"
    r"|Отправлено (?:с|из)|Надіслано з|Wysłan[eo] z|Skicka[td]\w* från|Sendt fra|Odesláno z).*"
)
# In any other language a footer is known by the device that it names.
_DEVICE = re.compile(
    r"Galaxy|Samsung|iPhone|iPad|Android|Huawei|HUAWEI|Xiaomi|Xperia|BlackBerry|Outlook"
    r"|[Ss]martphone|갤럭시|삼성|三星|华为|小米"
)
# With no brand, or no capital to begin it, a footer must name a device and say "sent from".
_ANY_DEVICE = (
    rf"(?:{_DEVICE.pattern}|手机|手機|邮箱|平板|スマートフォン|スマホ|携帯|휴대폰|스마트폰|모바일"
    r"|هاتف|טלפון|โทรศัพท์"
    r"|(?i:tele[fp]h?oo?n|t[eé]l[eé](?:fono|phone)|mobi[el]|móvil|cell?ular|tablet|handy|puhelim"
    r"|mail[ -]app|телефон|смартфон|мобильн|κινητό|điện thoại|ponsel))"
)
_SENT_FIRST = (
    r"发自|發自|来自|來自|寄自|Gesendet (?:mit|von)|Verstuurd (?:met|van)|Verzonden van|Lähetetty"
    r"|Trimis de pe|Z mojego|Poslan[oé]|Odoslané z|Dikirim dari|(?:Đã|Được) gửi từ|Enviat des"
    r"|(?:Στάλθηκε|Εστάλη) από|Изпратено от|مُ?رسل من|נשלח מ|ส่งจาก"
)
_SENT_LAST = r"から送信|より送信|发送|發送|傳送|에서 보냄|küldve|gönderildi"
_GLUED_FOOTER = re.compile(
    rf"(?<=[A-Za-z0-9>)])(?:(?:{_SENT_FIRST})[\w -]{{0,20}}{_ANY_DEVICE}[a-zа-яä]*(?: μου| שלי)?"
    rf"|(?:Az? |내 |나의 |[从從]我的 ?)?{_ANY_DEVICE}[\w '’-]{{0,20}}(?:{_SENT_LAST}))[.。]?$"
)


def without_footer(line: str) -> str:
    """A move or a single word is cut from a footer that follows it with no space."""
    line = _PHONE_FOOTER.sub("", line)
    if not (start := _footer_start(line)):
        return line
    own, footer = line[:start], line[start:]
    complete = not own[-1].islower() or " " not in own
    plausible = len(footer) <= LONGEST_FOOTER and "@" not in footer and not STEP.search(footer)
    return own if complete and plausible else line


def _footer_start(line: str) -> int:
    """Where a glued footer begins; 0 if there is none."""
    device = _DEVICE.search(line)
    before_brand = range(1, device.start() + 1 if device else 0)
    starts = [at for at in before_brand if _begins_sentence(line[at - 1], line[at : at + 2])][-1:]
    if worded := _GLUED_FOOTER.search(line):
        starts.append(worded.start())
    return min(starts, default=0)


def _begins_sentence(before: str, after: str) -> bool:
    """Whether a sentence begins here, straight after another text."""
    capital = after.istitle() and after.isalpha() and after[0].isupper()
    caseless = after[0].isalpha() and after[0].lower() == after[0].upper()
    return before.isascii() and (before.isalnum() or before == ">") and (capital or caseless)
