"""Presets and their overrides. Nothing here connects."""

import pytest

import mailkit
from mailkit.settings.file import parse_config
from mailkit.settings.presets import PRESETS
from mailkit.settings.schema import account_settings

ENDPOINTS = {
    ("gmail-imap", "gmail.com"): "imap.gmail.com smtp.gmail.com 465",
    ("outlook", "Hotmail.com"): "outlook.office365.com smtp-mail.outlook.com 587",
    ("outlook", "example.org"): "outlook.office365.com smtp.office365.com 587",
    ("fastmail", "fastmail.com"): "imap.fastmail.com smtp.fastmail.com 465",
    ("icloud", "me.com"): "imap.mail.me.com smtp.mail.me.com 587",
    ("yahoo", "yahoo.com"): "imap.mail.yahoo.com smtp.mail.yahoo.com 465",
    ("aol", "aol.com"): "imap.aol.com smtp.aol.com 465",
    ("yandex", "yandex.ru"): "imap.yandex.com smtp.yandex.com 465",
    ("mailru", "mail.ru"): "imap.mail.ru smtp.mail.ru 465",
    ("zoho", "zoho.com"): "imap.zoho.com smtp.zoho.com 465",
    ("zoho", "zohomail.eu"): "imap.zoho.eu smtp.zoho.eu 465",
    ("gmx", "gmx.de"): "imap.gmx.net mail.gmx.net 587",
    ("gmx", "gmx.com"): "imap.gmx.com mail.gmx.com 587",
    (163, "163.com"): "imap.163.com smtp.163.com 465",
    ("163", "126.com"): "imap.126.com smtp.126.com 465",
    ("qq", "qq.com"): "imap.qq.com smtp.qq.com 465",
}


def settings(provider, **keys):
    return account_settings({"provider": provider, "email": "me@example.org", **keys})


def test_an_address_is_enough():
    for (provider, domain), expected in ENDPOINTS.items():
        made, (imap, smtp, port) = settings(provider, email=f"me@{domain}"), expected.split()
        assert made.imap_endpoint == (imap, 993, "tls")
        assert made.smtp_endpoint == (smtp, int(port), "tls" if port == "465" else "starttls")
        assert "password" in made.preset.hint or made.preset.login == "oauth"
    assert all(preset.by_domain.keys() <= set(preset.domains) for preset in PRESETS.values())


def test_the_account_wins_over_the_override_and_that_over_the_preset(tmp_path):
    text = """
        [providers.outlook]
        host = "imap.test"
        smtp_port = 465
        authority = "organizations"
        scopes = ["a", "b"]
        client_id = "shared"
        [providers.163]
        port = 143
        [accounts]
        one = {provider = "outlook", email = "one@outlook.com"}
        two = {provider = "outlook", email = "two@x.test", host = "own.test", smtp_port = 587, authority = "x.test"}
        three = {provider = "163", email = "three@163.com"}
        four = {provider = "icloud", email = "four@me.com", smtp_port = 2525}
    """
    one, two, three, four = parse_config(text.encode(), tmp_path / "config.toml").accounts.values()
    assert (one.host, one.smtp_endpoint, one.scopes) == ("imap.test", ("smtp-mail.outlook.com", 465, "tls"), ("a", "b"))
    assert (two.host, two.smtp_endpoint[1:], two.client_id) == ("own.test", (587, "starttls"), "shared")
    assert [one.authority, two.authority] == [
        f"https://login.microsoftonline.com/{t}" for t in ("organizations", "x.test")
    ]
    assert (three.imap_endpoint, four.smtp_endpoint[1:]) == (("imap.163.com", 143, "starttls"), (2525, "starttls"))
    for wrong, wording in (("[providers.outlok]", "Did you mean 'outlook'"), ("[providers.qq]\nallow = []", "'allow'")):
        with pytest.raises(mailkit.ConfigError, match=wording):
            parse_config(wrong.encode(), tmp_path / "config.toml")


@pytest.mark.parametrize("authority", ["http://login.test/x", "https://login.test", "https://a@b.test/x", "a b", ""])
def test_an_authority_is_a_tenant_or_an_https_url(authority):
    with pytest.raises(mailkit.ConfigError, match="authority"):
        settings("outlook", authority=authority)


def test_bridge_is_only_ever_on_loopback(tmp_path):
    for host in ("127.0.0.1", "localhost", " LocalHost "):
        made = settings("proton", host=host, smtp_host=host)
        assert (made.imap_endpoint, made.smtp_endpoint) == (
            ("127.0.0.1", 1143, "starttls"),
            ("127.0.0.1", 1025, "starttls"),
        )
    assert settings("proton", smtp_security="tls").smtp_endpoint == ("127.0.0.1", 1025, "tls")
    for host in ("192.0.2.1", "0.0.0.0", "bridge.test", "localhost.test", "127.0.0.1.test", "127.1", "::"):
        for key in ("host", "smtp_host"):
            with pytest.raises(mailkit.ConfigError, match=f"'{key}'.*loopback"):
                settings("proton", **{key: host})
    text = b'providers.proton.host = "bridge.test"\naccounts.p = {provider = "proton", email = "me@pm.me"}'
    with pytest.raises(mailkit.ConfigError, match="loopback"):
        parse_config(text, tmp_path / "config.toml")
