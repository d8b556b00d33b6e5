"""Getting at the text of a signed mail. No signature is checked: the token proves the sender."""

import re
from email.message import Message as Mail

from asn1crypto import cms

_SMIME_TYPES = ("application/pkcs7-mime", "application/x-pkcs7-mime")
_PGP_SIGNED = re.compile(r"\s*-----BEGIN PGP SIGNED MESSAGE-----\r?\n(?:\w+: .*\n)*")


class EncryptedError(Exception):
    """Only a key that the bot does not have would open the mail."""


def is_smime(part: Mail) -> bool:
    return part.get_content_type() in _SMIME_TYPES or part.get_filename() == "smime.p7m"


def smime_content(part: Mail) -> bytes:
    """The mail that an opaque S/MIME part holds. Raises ValueError if the part is damaged."""
    wrapper = cms.ContentInfo.load(part.get_payload(decode=True))
    if wrapper["content_type"].native != "signed_data":
        raise EncryptedError
    return bytes(wrapper["content"]["encap_content_info"]["content"].native)


def without_pgp(text: str) -> str:
    """A text without the lines and dashes that inline PGP puts before it."""
    if text.lstrip().startswith("-----BEGIN PGP MESSAGE-----"):
        raise EncryptedError
    if armour := _PGP_SIGNED.match(text):
        return re.sub(r"(?m)^- ", "", text[armour.end() :])
    return text
