"""Replies as mail programs lay them out. Each shape takes what was typed and the board's mail."""

import html
import textwrap
from email import policy
from email.message import EmailMessage

from asn1crypto import cms

ON = "On Sat, 2 Jan 2027 at 10:14, Tivit <bot@tivit.test> wrote:"
BLOCK = (
    "From: Tivit <bot@tivit.test>\nSent: Saturday, 2 January 2027 10:14\nTo: Ann\nSubject: Game 1"
)
LEGAL = (
    "This message is confidential. If you are not the intended recipient, please delete it and\n"
    "stop\nreading. Company number 12-17 / 2031. Registered at\n33-29 High Street, Leeds."
)
STAMPS = [
    "2027-01-04 17:21 GMT+01:00 Tivit",
    "On Mon, Jan 4, 2027 at 5:21 PM Tivit",
    "пн, 4 янв. 2027 г. в 17:21, Шашечный клуб",
    "2027年1月4日(月) 17:21 Tivit",
    "ma 4.1.2027 klo 17.21 Tivit",
    "04-01-27 17:21 Damclub e.V.",
    "Le 4 janv. 2027 17h21, Tivit",
    "Today, 17:21 Tivit",
    "Tivit wrote",
    "Tivit <bot@tivit.test>",
    "W dniu 4.01.2027 Tivit pisze:",
    "Quoting Tivit:",
    "Tivit kirjoitti:",
    "Tivit kirjoitti",
    "04.01.2027 Tivit:",
    "From: Tivit",
    "*Lähettäjä:* Tivit",
    "2027年1月4日(月) 17時21分 Tivit",
    "Tivit于2027年1月4日",
    "4 Jan 2027, Tivit",
    "4 jan. 2027 17:21 Tivit.",
    "Mon, Jan 4 at 5:21 PM Tivit club",
    "Dnia 4 stycznia 2027 Tivit napisał(a):",
    "bot@tivit.test",
    "From: bot+abc@tivit.test",
]
FOOTERS = [
    "Отправлено с устройства Galaxy",
    "Στάλθηκε από το Galaxy μου",
    "Galaxy cihazımdan gönderildi",
    "Lähetetty Samsung Galaxy S24 -puhelimesta",
    "Galaxyから送信",
    "내 Galaxy에서 보냄",
    "发自我的iPhone",
    "مرسل من هاتف Galaxy",
    "iPhoneから送信",
    "A Galaxy készülékről küldve",
    "Az iPhone-omról küldve",
    "发自我的手机",
    "從我的iPad傳送",
    "スマートフォンから送信",
    "iPhone'umdan gönderildi",
    "Z mojego Galaxy",
    "Gesendet mit der GMX Mail App",
    "Trimis de pe telefonul",
    "Lähetetty puhelimesta",
]
BANNERS = [
    "Caution: outside sender.\n________________________________",
    "*******\n[EXTERNAL EMAIL]\n\nDo not click on links.\n*******",
    "This message came from outside the company. Take care, unless\nyou know it is safe.\n---",
    "LET OP: deze e-mail komt van buiten de organisatie.\n\n=====",
    "Внимание: внешний отправитель!\n-----",
    "WARNING: Unverified sender.\n________",
    "Email from outside the company.\n________",
    "Attenzione: mittente esterno.\n________",
    "CAUTION\nThis email came from outside.\n________",
    "CAUTION: This email originated from\noutside the organisation.\n________",
    "CAUTION: External email.\nReport anything suspicious to the help desk.\n________",
    "This Message Is From an External Sender\nThis message came from outside.\n________",
    "This sender is not in your organisation.\n________",
    "PRECAUCIÓN: remitente externo.\n________",
    "Uwaga: wiadomość spoza organizacji.\n________",
    "Varning: extern avsändare.\n________",
    "*** External Email ***\n________",
]


def quote(text, mark="> "):
    return "\n".join(f"{mark}{line}".rstrip() for line in text.splitlines())


def rewrap(text):
    """A long quoted line is broken, and its tail loses the mark."""
    return "\n".join("\n".join(textwrap.wrap(line, 66)) for line in quote(text).splitlines())


def above(attribution, mark="> "):
    return lambda typed, old: f"{typed}\n\n{attribution}\n{quote(old, mark)}"


def signed(signature):
    return lambda typed, old: f"{typed}\n\n{signature}\n\n{ON}\n{quote(old)}"


def under(stamp):
    return lambda typed, old: f"{typed}\n{stamp}\n33-29\n2/4, 8/13"


def glued(footer):
    return lambda typed, old: f"{typed}{footer}"


def below(banner):
    return lambda typed, old: f"{banner}\n{typed}\n\n{'_' * 32}\n{BLOCK}\n\n{old}"


PLAIN = {
    "alone": lambda typed, old: typed,
    "gmail": above(ON),
    "gmail, wrapped before the address": above(
        ON.replace("<", "<\n").replace("Tivit", "Tivit Draughts Club")
    ),
    "gmail, wrapped before wrote": above(
        ON.replace("Tivit", "The Tivit Club").replace(" wrote", "\nwrote")
    ),
    "gmail, dated first": above("2027-01-02 10:14 GMT+01:00 Tivit <bot@tivit.test>:"),
    "dated like a turn": above("12/10/16, Tivit <bot@tivit.test> wrote:"),
    "dutch": above("Op za 2 jan 2027 om 10:14 schreef Tivit <bot@tivit.test>:"),
    "german": above("Am 02.01.27 um 10:14 schrieb Tivit:"),
    "french": above("Le sam. 2 janv. 2027 à 10:14, Tivit <bot@tivit.test> a écrit\u00a0:"),
    "russian": above("сб, 2 янв. 2027 г. в 10:14, Tivit <bot@tivit.test>:"),
    "chinese": above("Tivit <bot@tivit.test> 于2027年1月2日周六 10:14写道："),
    "mutt": above("* Tivit <bot@tivit.test> [2027-01-02 10:14]:"),
    "no attribution": lambda typed, old: f"{typed}\n{quote(old)}",
    **{f"no marks and no first line, under {stamp}": under(stamp) for stamp in STAMPS},
    **{f"run on to {footer}": glued(footer) for footer in FOOTERS},
    **{f"below {banner!r}": below(banner) for banner in BANNERS},
    "below a wrapped attribution": lambda typed, old: (
        f"W dniu 4.01.2027 Tivit\npisze:\n{quote(old)}\n\n{typed}"
    ),
    "a glued attribution, then no marks": lambda typed, old: (
        f"{typed or 'Hm (sorry)'} {ON}\n33-29" if typed[-1:] != "." else typed
    ),
    "a rule, then a signature": signed("______\n31-27"),
    "a banner, and a signature": lambda typed, old: (
        f"{BANNERS[0]}\n{typed}\n______\n31-27" if typed else f"{BANNERS[0]}\n-- \n31-27"
    ),
    "a banner with no rule": lambda typed, old: f"[EXTERNAL]\n{typed}\n-- \n31-27",
    "signed with PGP": lambda typed, old: (
        f"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n{typed}\n- -- \n31-27\n"
        "-----BEGIN PGP SIGNATURE-----\n\n3126\n-----END PGP SIGNATURE-----"
    ),
    "quoted with bars": above(ON, "| "),
    "quoted twice": above(ON, ">> "),
    "attribution, then no marks": above(ON, ""),
    "indented quotation": above(ON, "    "),
    "rewrapped quotation": lambda typed, old: f"{typed}\n\n{ON}\n{rewrap(old)}",
    "below the quotation": lambda typed, old: f"{ON}\n{quote(old)}\n\n{typed}\n",
    "straight below it": lambda typed, old: f"{ON}\n{quote(old)}\n{typed}\n",
    "within it": lambda typed, old: f"{ON}\n{quote(old[:150])}\n\n{typed}\n\n{quote(old[150:])}",
    "outlook": above(BLOCK + "\n", ""),
    "outlook, underscores": lambda typed, old: f"{typed}\n{'_' * 32}\n{BLOCK}\n\n{old}",
    "outlook, dutch": above("Van: Tivit\nVerzonden: zaterdag 2 januari 2027 10:14\nAan: Ann\n", ""),
    "outlook, bold": above("*From:* Tivit <bot@tivit.test>\n*Sent:* Saturday\n", ""),
    "outlook, one's own older move": above(f"{BLOCK}\n\n31-27\n2/4, 8/13\n\n{BLOCK}\n", ""),
    "original message": above(f"-----Original Message-----\n{BLOCK}\n", ""),
    "zimbra": above(f"----- Mail original -----\n{BLOCK}\n", ""),
    "samsung, all on one line": lambda typed, old: (
        f"{typed}Sent from my Galaxy\n-------- Original message --------"
        f"{' '.join((BLOCK + old).split())}"
    ),
    "attribution on the same line": lambda typed, old: f"{typed} {ON}\n{quote(old)}",
    "nothing but our first line": lambda typed, old: f"{typed}\n{old}",
    "iphone": lambda typed, old: f"{typed}\n\nSent from my iPhone\n\n{quote(ON)}\n>\n{quote(old)}",
    "outlook for android": signed("Get Outlook for Android<https://aka.ms/AAb9ysg>"),
    "dash-dash signature": signed("-- \nAnn\n31-27\nresign"),
    "dash-dash, trimmed": signed("--\n2/4, 8/13"),
    "sign-off": signed("Kind regards,\nAnn Smith\nRoom\n31-27"),
    "dutch sign-off": signed("Met vriendelijke groet,\n\nA. Smit\n06-11"),
    "bare name": signed("Ann\n12-17"),
    "numbers": signed("Tel. 32 28 19 23\n+31 20 555 1234\n020 555 1234\n12-10-2026\n12/10/2026"),
    "legal footer": signed(f"{'*' * 40}\n{LEGAL}"),
    "own mail, headers spaced out": above(
        "From: Ann\n\nSent: Saturday\n\nTo: Tivit\n\n31-27\n", ""
    ),
    "own mail, short attribution": above("Ann Smith schreef:\n31-27\n2/4, 8/13\n", ""),
    "own mail, no colon": above("On 2 Jan 2027 10:14, Ann wrote\n31-27\n", ""),
    "proton": above("‐‐‐‐‐‐‐ Original Message ‐‐‐‐‐‐‐\n31-27\n", ""),
    "all glued together": lambda typed, old: f"{typed}{ON}{old}" if typed[-1:].isdigit() else typed,
    "an address with no sign-off": signed("A. Smith\nFlat 3\n06-11"),
    "a postcode": signed("Annie\nMelbourne VIC\n3126"),
    "thanks first": lambda typed, old: f"Thanks!\nGood move!\nMy first of 2027, at 23:30.\n{typed}",
    "a year and a colon": lambda typed, old: f"My first move of 2027:\n{typed}",
    "a long line first": lambda typed, old: f"{'Sorry for the delay, ' * 3}I was away :)\n{typed}",
    "no punctuation": lambda typed, old: f"hi Bob\nhere is my move\n{typed}\nthanks",
    "greeting": lambda typed, old: f"Hi Bob,\n\n{typed}\n\nAnn\n\n{ON}\n{quote(old)}",
    "a letter": lambda typed, old: (
        f"Dear Bob,\nSorry for the delay.\nResign? Never!\nI nearly played 31-27, or 2/4."
        f"\n\n{typed}\n"
    ),
    "a sentence wrapped before a move": lambda typed, old: (
        f"{typed}\n\nFor most of the week I was sure that I was going to answer with\n31-27\n"
    ),
    "blank lines and spaces": lambda typed, old: f"\n\n \t{typed}  \n\n\n",
    "no-break spaces": lambda typed, old: f"\u00a0{typed}\u200b\u00a0".replace(" ", "\u00a0"),
    "bold": lambda typed, old: f"*{typed}*",
    "autocorrect": lambda typed, old: typed.replace("-", "–").replace("X", "×"),
    "wrapped": lambda typed, old: typed.replace("; ", ";\n", 2).replace(", ", ",\n", 1),
}


def _blockquote(old):
    return f'<blockquote type="cite">{old}</blockquote>'


def _document(content):
    return f"<html><head><title>draw</title></head><body>{content}</body></html>"


_ON, _BLOCK = html.escape(ON), html.escape(BLOCK).replace("\n", "<br>")

HTML = {
    "gmail": lambda typed, old: (
        f'<div dir="auto">{typed}</div><br><div class="gmail_quote"><div class="gmail_attr">{_ON}'
        f"</div>{_blockquote(old)}</div>"
    ),
    "gmail, with a signature": lambda typed, old: (
        f'<div>{typed}<div class="gmail_signature">31-27</div></div>{_blockquote(old)}'
    ),
    "apple": lambda typed, old: (
        f"<body>{typed}<br><div>Sent from my iPhone</div>{_blockquote(_ON + old)}"
    ),
    "thunderbird, below": lambda typed, old: (
        f'<div class="moz-cite-prefix">{_ON}</div>{_blockquote(old)}<p>{typed}</p>'
    ),
    "outlook on the web": lambda typed, old: (
        f'<div>{typed}</div><hr><div id="divRplyFwdMsg">{_BLOCK}</div>{old}'
    ),
    "outlook": lambda typed, old: (
        "<?xml version='1.0' encoding='utf-16'?><head><style>p {margin: 0}</style>"
        "<title>draw</title></head>"
        f"<p class=MsoNormal><span>{typed}<o:p></o:p></span></p><p><o:p>&nbsp;</o:p></p>"
        f'<div style="border-top:solid"><p>{_BLOCK}</p></div>{old}'
    ),
    "yahoo": lambda typed, old: f'<div>{typed}</div><div class="yahoo_quoted">{_ON}{old}</div>',
    "split by a tag": lambda typed, old: (
        f"<b>{typed[:2]}</b><font>{typed[2:]}</font>{_blockquote(old)}"
    ),
    "in a table": lambda typed, old: f"<table><tr><td>{typed}</td></tr></table>{_blockquote(old)}",
    "struck out": lambda typed, old: f"<p><s>31-27</s></p><p>{typed}</p>{_blockquote(old)}",
    "below a banner": lambda typed, old: (
        f"<table><tr><td><b>CAUTION:</b> external mail</td></tr></table><hr><p>{typed}</p><hr>31-27"
    ),
    "in a second document": lambda typed, old: f"{_document('Hi')}{_document(typed)}",
    "hidden text": lambda typed, old: f'<p style="display: none">31-27</p><p>{typed}</p>',
}


def mail(*, sender="Ann Smith <ann@tivit.test>", subject="Re: Your game", **headers):
    message = EmailMessage(policy.SMTP.clone(max_line_length=998))
    message["From"], message["Subject"] = sender, subject
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    return message


def _with(text, **how):
    message = mail()
    message.set_content(text, **how)
    return message.as_bytes()


def _mislabelled(typed, old):
    head = b"From: ann@tivit.test\r\nContent-Type: text/plain; charset=iso-8859-1\r\n\r\n"
    return head + typed.replace("-", "–").encode("cp1252")


def _flowed(typed, old):
    text = f"{ON}\n{quote(old)}\n\nAll week I was sure that I would play \n31-27\n\nHi, \n{typed}\n"
    return _with(text, params={"format": "flowed"})


def _after_a_photo(typed, old):
    message = mail()
    message.set_content("\n")
    message.add_attachment(
        b"\xff\xd8" * 999, maintype="image", subtype="jpeg", disposition="inline"
    )
    message.add_attachment(f"{typed}\n\n{quote(old)}", disposition="inline")
    return message.as_bytes()


def _with_a_mail_attached(typed, old):
    message, attached = mail(), mail()
    attached.set_content("31-27\n2/4, 8/13")
    message.set_content(typed)
    message.add_attachment(attached, disposition="inline")
    return message.as_bytes()


def _in_the_subject(typed, old):
    message = mail(subject=typed.partition("\n")[0])
    message.set_content("\nSent from my iPhone")
    return message.as_bytes()


def both_forms(plain, rich):
    message = mail()
    message.set_content(plain)
    message.add_alternative(rich, subtype="html")
    return message.as_bytes()


def _around_a_picture(before, after):
    message = mail()
    message.set_content(_document(before), subtype="html")
    message.add_attachment(b"\xff\xd8", maintype="image", subtype="jpeg", disposition="inline")
    message.add_attachment(_document(after), subtype="html", disposition="inline")
    return message.as_bytes()


def smime(content, kind="signed_data"):
    """An opaque S/MIME mail. It has no signer, since the bot checks none."""
    inside = {"content_type": "data", "content": content}
    signed = {
        "version": "v1",
        "digest_algorithms": [],
        "encap_content_info": inside,
        "signer_infos": [],
    }
    wrapper = {"content_type": kind} | ({"content": signed} if kind == "signed_data" else {})
    return _with(cms.ContentInfo(wrapper).dump(), maintype="application", subtype="pkcs7-mime")


def _in_several_parts(typed, old_text, old_html):
    rich, quoted = html.escape(typed), _blockquote(old_html)
    yield (
        "samsung, with its HTML",
        both_forms(
            f"{typed}NameSent from my Galaxy",
            f"<div>{rich}</div><br>Name<div>Sent from my Galaxy</div>",
        ),
    )
    for placeholder in ("This message needs a program that shows HTML.", "Нужен HTML", " "):
        yield f"beside {placeholder!r}", both_forms(placeholder, f"<p>{rich}</p>{quoted}")
    yield (
        "beside HTML that does not mark its quotation",
        both_forms(f"{typed}\n> 31-27", f"<p>{rich}</p><p>31-27</p>"),
    )
    yield "beside HTML past the limits", both_forms(typed or "Hi", "<div>" * 300)
    yield "after a picture", _around_a_picture("Look:", f"{rich}{quoted}")
    tail = f"<p>31-27</p><p>2/4, 8/13</p>{old_html.rpartition('</pre>')[2]}"
    yield (
        "above a quotation that a picture splits",
        _around_a_picture(rich + _blockquote(_ON), tail),
    )
    yield "opaque S/MIME", smime(_with(PLAIN["gmail"](typed, old_text)))


def replies(typed, old_text, old_html):
    """Every shape, by name, as the bytes of a mail."""
    for name, shape in PLAIN.items():
        text = shape(typed, old_text)
        yield name, _with(text)
        yield f"{name}, as HTML", _with(html.escape(text).replace("\n", "<br>"), subtype="html")
    for name, shape in HTML.items():
        yield f"{name} (HTML)", _with(shape(html.escape(typed), old_html), subtype="html")
    for encoding in ("base64", "quoted-printable"):
        yield encoding, _with(PLAIN["gmail"](typed, old_text), cte=encoding)
    yield from _in_several_parts(typed, old_text, old_html)
    yield "gb18030", _with(typed, charset="gb18030", cte="base64")
    for shape in (_mislabelled, _flowed, _after_a_photo, _with_a_mail_attached, _in_the_subject):
        yield shape.__name__, shape(typed, old_text)
