import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.config import KEYS, ConfigError, WebConfig, load
from tests.support.provider import authority

EXAMPLE = (Path(__file__).parents[1] / "config.example.toml").read_text()
OPTIONAL = re.compile(r"^# (?=\w+ = |\[web])", re.MULTILINE)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **environment):
        (tmp_path / "config.toml").write_bytes(text.encode(encoding))
        return load(tmp_path / "config.toml", environment)

    return read


def having(line):
    """The example, with one key set."""
    text, found = re.subn(rf"(?m)^(# )?{line.split()[0]} = .*", lambda _: line, EXAMPLE)
    assert found == 1
    return text


def test_the_example_has_every_key_and_shows_the_true_defaults(read):
    shown = re.findall(r"(?m)^(?:# )?(?:(\w+) = |\[(\w+)])", EXAMPLE)
    assert sorted(map("".join, shown)) == sorted(key.rpartition(".")[2] for key in KEYS)
    spelt_out = read(OPTIONAL.sub("", EXAMPLE))
    mail = replace(spelt_out.mail, imap_starttls=None, smtp_starttls=None, plus_addressing=None)
    assert replace(spelt_out, mail=mail, web=None) == read(EXAMPLE)
    assert spelt_out.web == WebConfig(url=spelt_out.web.url)


def test_either_channel_will_do(read):
    top, mail, discord, _ = re.split(r"(?m)^(?=\[)", EXAMPLE)
    assert list(read(top + mail).channels) == ["mail"]
    assert list(read(top + discord).channels) == ["discord"]
    with pytest.raises(ConfigError, match=r"needs a \[mail] section"):
        read(top)


def test_secrets_come_from_the_environment_and_stay_out_of_a_repr(read):
    text = re.sub(r"(?m)^(password|token) = .*", "", EXAMPLE)
    config = read(text, TIVIT_MAIL_PASSWORD="hush\n", TIVIT_DISCORD_TOKEN="hush.hush")
    assert (config.mail.password, config.discord.token) == ("hush", "hush.hush")
    assert "hush" not in f"{config} {config.mail} {config.discord}"


def test_paths_start_from_the_configs_folder(read, tmp_path):
    authority().cert_pem.write_to_path(tmp_path / "ca.pem")
    config = read(having('ca_file = "ca.pem"'))
    assert Path(config.mail.ca_file).parent == Path(config.database).parent == tmp_path


def test_as_windows_saves_it(read):
    assert read(EXAMPLE.replace("\n", "\r\n"), "utf-8-sig") == read(EXAMPLE)
    with pytest.raises(ConfigError, match="not UTF-8"):
        read(EXAMPLE, "utf-16")


def test_the_port_says_how_tls_begins(read):
    mail = read(having("smtp_port = 587")).mail
    assert (mail.smtp_upgrades, mail.imap_upgrades) == (True, False)


def test_officers_are_addresses_or_discord_ids(read):
    line = 'arbiters = ["Ada@example.org", 123456789012345678, "123456789012345679"]'
    assert len(read(having(line)).arbiters) == 3


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ('organisers = ["@ada"]', "organisers must be"),
        ('organisers = "ada@example.org"', "organisers is wrong"),
        ("arbiters = [12]", "arbiters must be"),
        ('club = " "', "club must be"),
        ('database = ""', "database must be"),
        ('address = "games"', "mail.address must be"),
        ('imap_host = "imap.example.org:993"', "mail.imap_host must be"),
        ('smtp_host = "smtps://example.org"', "mail.smtp_host must be"),
        ("imap_port = 99999", "mail.imap_port is wrong"),
        ('password = ""', "mail.password is missing"),
        ('password = "hush\\nhush"', "mail.password must"),
        ('oauth = "gmail"', 'mail.oauth must be "google"'),
        ('oauth = "google"', "mail.client_id is needed"),
        ('token_url = "http://example.org/token"', "mail.token_url must"),
        ('token_url = "http://localhost@example.org/"', "mail.token_url must"),
        ('authorize_url = "http://["', "mail.authorize_url must"),
        ('mailbox = "Entwürfe"', "mail.mailbox must be"),
        ('allow = ["*.example.org"]', "mail.allow must be"),
        ("per_minute = 0", "mail.per_minute is wrong"),
        ("tls = false", "mail.tls can be false only"),
        ('ca_file = "config.toml"', "mail.ca_file names"),
        ('token = "Bot hush"', "discord.token must be"),
        ('servers = ["The club"]', "discord.servers[0] is wrong"),
        ("leave_days = -1", "limits.leave_days is wrong"),
    ],
)
def test_a_bad_value_gets_a_sentence_that_names_the_key(read, line, start):
    with pytest.raises(ConfigError) as caught:
        read(having(line))
    assert str(caught.value).startswith(start)
    assert "hush" not in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("password =", "pasword =", "mail.pasword is not a setting. Did you mean mail.password?"),
        ("# leave_days = 30", "arbiters = []", "Move arbiters above the first [section]."),
        ("# leave_days", "per_minute", "Did you mean mail.per_minute?"),
        ("imap_host =", "# ", "mail.imap_host is missing."),
        ('"an app password"', "an app password", "is not valid TOML"),
    ],
)
def test_a_misplaced_key(read, old, new, words):
    with pytest.raises(ConfigError, match=re.escape(words)):
        read(EXAMPLE.replace(old, new))
