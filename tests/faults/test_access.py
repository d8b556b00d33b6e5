"""TLS, passwords and OAuth2."""

import logging
from urllib.parse import parse_qsl, urlsplit

import pytest
import trustme

from bot.channels.mail.authentication import Authentication, AuthenticationError
from bot.channels.mail.inbound.imap import Mailbox
from bot.channels.mail.inbound.imap_connection import ImapError
from bot.channels.mail.outbound.smtp import Smtp
from bot.channels.outbox_sender import ChannelDownError
from bot.clock import HOUR, Clock
from bot.desk import Desk
from bot.store import Store
from tests.support.outages import caught_up, hurry, post
from tests.support.provider import PASSWORD, authority, certificate
from tests.support.token_server import TokenServer


@pytest.fixture
def ca_file(tmp_path):
    authority().cert_pem.write_to_path(tmp_path / "ca.pem")
    return str(tmp_path / "ca.pem")


@pytest.fixture
async def tokens():
    async with TokenServer().listening() as server:
        yield server


@pytest.fixture
def access_to():
    stores = []

    def make(club, **settings):
        stores.append(Store(club.folder / "club.db"))
        return Authentication(
            Desk(stores[-1], club.config, club.clock, club.random), club.mail.config(**settings)
        )

    yield make
    for store in stores:
        store.close()


async def refusals(authentication):
    with pytest.raises((ImapError, AuthenticationError, OSError)) as imap:
        async with Mailbox.opened(authentication, Clock()):
            pass
    with pytest.raises(ChannelDownError) as smtp:
        await Smtp(authentication, Clock()).send("ann@tivit.test", b"")
    return str(imap.value), str(smtp.value)


@pytest.mark.parametrize("tls", ["implicit", "starttls"])
async def test_play_over_tls(hosted, ca_file, tls):
    club = await hosted(tls=tls)
    await club.start(mail=club.mail.config(ca_file=ca_file))
    ann = club.by_mail("Ann")
    await ann.write("help")
    assert len(ann.seen) == 1
    assert not any(word in club.mail.in_clear for word in (b"LOGIN", b"AUTH", b"ann@"))


@pytest.mark.parametrize("tls", ["implicit", "starttls"])
@pytest.mark.parametrize("fault", ["name", "issuer"])
async def test_a_wrong_certificate_gets_no_password(hosted, access_to, ca_file, tls, fault):
    context = certificate("other.test") if fault == "name" else certificate(issuer=trustme.CA())
    club = await hosted(tls=tls, context=context)
    for refusal in await refusals(access_to(club, ca_file=ca_file)):
        assert "CERTIFICATE_VERIFY_FAILED" in refusal
    assert not any("LOGIN" in command for command in club.mail.commands)
    assert b"AUTH" not in club.mail.in_clear


async def test_a_server_without_starttls_gets_no_password(hosted, access_to):
    club = await hosted(tls="starttls")
    club.mail.offers_starttls = False
    for refusal in await refusals(access_to(club)):
        assert "STARTTLS" in refusal
    assert not any(word in club.mail.in_clear for word in (b"LOGIN", b"AUTH"))


async def test_a_server_that_repeats_the_password_does_not_get_it_logged(hosted, access_to):
    club = await hosted()
    club.mail.password = "another"
    for refusal in await refusals(access_to(club)):
        assert "the login was refused" in refusal
        assert PASSWORD[-4:] not in refusal


async def test_oauth_outlasts_expiry_withdrawal_and_an_outage(hosted, access_to, tokens, caplog):
    caplog.set_level(logging.INFO, "bot")
    club = await hosted(tokens=tokens)
    authentication = access_to(club, **tokens.settings())
    page, verifier = authentication.begin_login()
    await authentication.finish_login(tokens.sign_in(page), verifier)
    await club.start(mail=authentication.config)
    ann, bob = club.by_mail("Ann"), club.by_mail("Bob")
    game = await club.begin(ann, bob)
    assert tokens.renewals == 1

    club.clock.skip(HOUR)
    await ann.do("32-28", game)
    assert tokens.renewals == 2

    tokens.valid.clear()
    tokens.failure = "<html>Down</html>"
    club.mail.hang_up()
    await post(bob, "19-23", game)
    await hurry(club, lambda: "the token server failed" in caplog.text, step=1)
    tokens.failure = None
    await club.restart()
    await caught_up(club)
    assert club.turns(game) == ["32-28", "19-23"]
    assert [sum("Position: " in seen.text for seen in each.seen) for each in (ann, bob)] == [3, 3]
    assert not any(secret in caplog.text for secret in tokens.issued)


async def test_a_lapsed_sign_in_says_what_to_do(hosted, access_to, tokens):
    authentication = access_to(await hosted(tokens=tokens), **tokens.settings())
    assert all("tivit login" in refusal for refusal in await refusals(authentication))
    page, verifier = authentication.begin_login()
    await authentication.finish_login(tokens.sign_in(page), verifier)
    tokens.valid.clear()
    tokens.refresh_token = "withdrawn"
    refused, lapsed = await refusals(authentication)
    assert "the login was refused" in refused
    assert "tivit login" in lapsed


async def test_microsoft_is_asked_in_the_clubs_own_directory(hosted, access_to):
    authentication = access_to(
        await hosted(), oauth="microsoft", client_id="x", tenant="example.org"
    )
    page = urlsplit(authentication.begin_login()[0])
    assert page.path == "/example.org/oauth2/v2.0/authorize"
    scopes = {scope.rpartition("/")[2] for scope in dict(parse_qsl(page.query))["scope"].split()}
    assert scopes == {"offline_access", "IMAP.AccessAsUser.All", "SMTP.Send"}
