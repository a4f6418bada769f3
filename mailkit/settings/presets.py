"""What is known about each provider, as data."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Quirks:
    """Where an IMAP server departs from the standard in ways that it does not announce."""

    # What SEARCH compares: decoded text as RFC 3501 asks, the message's encoded source, or whole words.
    search: Literal["decoded", "encoded", "words"] = "decoded"
    header_search: bool = True  # whether SEARCH HEADER finds what is there
    search_lags: bool = False  # new mail takes a while to become searchable
    longest_command: int = 8000  # bytes
    visible_messages: int | None = None  # a folder shows only its newest so many
    views: tuple[str, ...] = ()  # folders, with their children, that only show mail kept in other folders
    folder_prefix: str = ""  # where the user's folders live, on a server that does not say

    def is_view(self, folder: str) -> bool:
        return folder.partition("/")[0] in self.views


_SMTP_KEYS = ("smtp_host", "smtp_port", "smtp_security", "smtp_username", "ca_file", "save_sent")
_IMAP_KEYS = ("host", "port", "security", "username", *_SMTP_KEYS)
_PASSWORD_KEYS = ("password_env", "password_command")


@dataclass(frozen=True)
class Preset:
    title: str
    backend: str = "imap"  # a package in mailkit.backends
    keys: tuple[str, ...] = (*_IMAP_KEYS, *_PASSWORD_KEYS)  # those that say how to reach the provider
    settings: dict[str, object] = field(default_factory=dict)  # defaults for the account's own keys
    domains: tuple[str, ...] = ()  # of the addresses that this provider hosts
    by_domain: dict[str, dict[str, object]] = field(default_factory=dict)  # defaults that depend on the address
    needs: tuple[str, ...] = ()  # keys that only the user can supply
    login: Literal["password", "oauth", "none"] = "password"
    client_file: bool = False  # the first sign-in takes the OAuth client's JSON file
    hint: str = ""  # how to get the password, or how to sign in
    files_sent_copy: bool | None = None  # whether the server puts sent mail in Sent; None when not known
    drops_repeats_for: int = 0  # seconds in which the server drops an identical send, yet reports success
    read_ahead: int = 1000  # the most bodies that a loop fetches before it needs them
    spaced_password: bool = False  # app passwords are shown in groups, and the spaces are not part of them
    loopback_only: bool = False
    quirks: Quirks = Quirks()

    def settings_for(self, email: str) -> dict[str, object]:
        """The defaults for an account with this address."""
        return self.settings | self.by_domain.get(email.strip().lower().rpartition("@")[2], {})


def _hosts(imap: str, smtp: str) -> dict[str, object]:
    return {"host": imap, "smtp_host": smtp}


_STARTTLS: dict[str, object] = {"smtp_security": "starttls"}
_GMAIL_DOMAINS = ("gmail.com", "googlemail.com")
_OUTLOOK_DOMAINS = (
    *("outlook.com", "outlook.de", "outlook.es", "outlook.fr", "outlook.it", "outlook.jp", "msn.com"),
    *("hotmail.com", "hotmail.co.uk", "hotmail.de", "hotmail.es", "hotmail.fr", "hotmail.it"),
    *("live.com", "live.co.uk", "live.de", "live.fr", "live.nl"),
)
_YAHOO = Quirks(longest_command=1000, visible_messages=10_000)

PRESETS: dict[str, Preset] = {
    "generic": Preset("Any IMAP and SMTP server"),
    "gmail": Preset(
        "Gmail, through its API",
        backend="gmail",
        keys=("scopes", "api_url", *_PASSWORD_KEYS),
        client_file=True,
        read_ahead=20,  # quota allows only 100 bodies a minute
        domains=_GMAIL_DOMAINS,
        login="oauth",
        hint="Create a desktop OAuth client in Google Cloud, then run `mailkit auth NAME --client-secret FILE`.",
        files_sent_copy=True,
    ),
    "gmail-imap": Preset(
        "Gmail, with an app password",
        settings=_hosts("imap.gmail.com", "smtp.gmail.com"),
        domains=_GMAIL_DOMAINS,
        hint="Turn on 2-Step Verification, then create an app password at https://myaccount.google.com/apppasswords.",
        files_sent_copy=True,
        spaced_password=True,
        quirks=Quirks(search="words"),
    ),
    "outlook": Preset(
        "Outlook.com and Microsoft 365",
        settings=_hosts("outlook.office365.com", "smtp.office365.com") | _STARTTLS | {"authority": "common"},
        keys=(*_IMAP_KEYS, "client_id", "authority", "scopes"),
        domains=_OUTLOOK_DOMAINS,
        by_domain={name: {"smtp_host": "smtp-mail.outlook.com", "authority": "consumers"} for name in _OUTLOOK_DOMAINS},
        needs=("client_id",),
        login="oauth",
        hint="Register a desktop app in Microsoft Entra with the redirect URI http://localhost, and set its id as "
        "'client_id'. Turn on IMAP in Outlook's settings, then run `mailkit auth NAME`.",
        files_sent_copy=True,
    ),
    "proton": Preset(
        "Proton Mail, through Bridge",
        settings=_hosts("127.0.0.1", "127.0.0.1")
        | _STARTTLS
        | {"port": 1143, "security": "starttls", "smtp_port": 1025},
        domains=("proton.me", "protonmail.com", "protonmail.ch", "pm.me"),
        needs=("ca_file",),
        hint="Keep Proton Mail Bridge running, and use the password and ports that it shows, not your Proton password. "
        "Export its TLS certificate (Settings, Advanced settings) and set 'ca_file' to cert.pem.",
        files_sent_copy=True,
        drops_repeats_for=30 * 60,
        loopback_only=True,
        quirks=Quirks(search="encoded", views=("All Mail", "Starred", "Labels"), folder_prefix="Folders/"),
    ),
    "fastmail": Preset(
        "Fastmail",
        settings=_hosts("imap.fastmail.com", "smtp.fastmail.com"),
        domains=("fastmail.com", "fastmail.fm"),
        hint="Create an app password with IMAP and SMTP access under Settings, Privacy & Security.",
        spaced_password=True,
    ),
    "icloud": Preset(
        "iCloud Mail",
        settings=_hosts("imap.mail.me.com", "smtp.mail.me.com") | _STARTTLS,
        domains=("icloud.com", "me.com", "mac.com"),
        hint="Create an app-specific password at https://account.apple.com, under Sign-In and Security.",
        files_sent_copy=False,
    ),
    "yahoo": Preset(
        "Yahoo Mail",
        settings=_hosts("imap.mail.yahoo.com", "smtp.mail.yahoo.com"),
        domains=("yahoo.com", "yahoo.co.uk", "yahoo.ca", "yahoo.de", "yahoo.fr", "ymail.com", "rocketmail.com"),
        hint="Create an app password at https://login.yahoo.com/account/security.",
        files_sent_copy=True,
        spaced_password=True,
        quirks=_YAHOO,
    ),
    "aol": Preset(
        "AOL Mail",
        settings=_hosts("imap.aol.com", "smtp.aol.com"),
        domains=("aol.com", "aim.com"),
        hint="Create an app password at https://login.aol.com/account/security.",
        spaced_password=True,
        quirks=_YAHOO,
    ),
    "yandex": Preset(
        "Yandex Mail",
        settings=_hosts("imap.yandex.com", "smtp.yandex.com"),
        domains=("yandex.com", "yandex.ru", "yandex.by", "yandex.kz", "ya.ru"),
        hint="Turn on IMAP under Settings, Email clients, then create an app password for Mail in Yandex ID.",
    ),
    "mailru": Preset(
        "Mail.ru",
        settings=_hosts("imap.mail.ru", "smtp.mail.ru"),
        domains=("mail.ru", "inbox.ru", "list.ru", "bk.ru", "internet.ru"),
        hint="Create a password for external applications in the account's security settings.",
    ),
    "zoho": Preset(
        "Zoho Mail",
        settings=_hosts("imap.zoho.com", "smtp.zoho.com"),
        domains=("zoho.com", "zohomail.com", "zoho.eu", "zohomail.eu"),
        by_domain=dict.fromkeys(("zoho.eu", "zohomail.eu"), _hosts("imap.zoho.eu", "smtp.zoho.eu")),
        hint="Turn on IMAP under Settings, Mail Accounts, then create an app password in Zoho Accounts, Security. "
        "An account kept in the EU needs the hosts imap.zoho.eu and smtp.zoho.eu.",
        files_sent_copy=True,
    ),
    "gmx": Preset(
        "GMX",
        settings=_hosts("imap.gmx.net", "mail.gmx.net") | _STARTTLS,
        domains=("gmx.net", "gmx.de", "gmx.at", "gmx.ch", "gmx.com", "gmx.us", "gmx.co.uk"),
        by_domain=dict.fromkeys(("gmx.com", "gmx.us", "gmx.co.uk"), _hosts("imap.gmx.com", "mail.gmx.com")),
        hint="Turn on POP3 and IMAP in the mail settings. With two-factor login, create an app password.",
        files_sent_copy=False,
        quirks=Quirks(header_search=False, search_lags=True),
    ),
    "163": Preset(
        "NetEase 163 and 126",
        settings=_hosts("imap.163.com", "smtp.163.com"),
        domains=("163.com", "126.com"),
        by_domain={"126.com": _hosts("imap.126.com", "smtp.126.com")},
        hint="Turn on IMAP under Settings, POP3/SMTP/IMAP, and use the authorisation code as the app password.",
    ),
    "qq": Preset(
        "QQ Mail",
        settings=_hosts("imap.qq.com", "smtp.qq.com"),
        domains=("qq.com", "foxmail.com"),
        hint="Turn on IMAP/SMTP in the account's settings, and use the authorisation code as the app password.",
        spaced_password=True,
    ),
    "apple": Preset(
        "An account in Apple Mail",
        backend="apple",
        keys=("apple_account", "trash_folder"),
        login="none",
        files_sent_copy=True,
    ),
    "maildir": Preset(
        "A local Maildir, such as mbsync's",
        backend="maildir",
        keys=("path", *_SMTP_KEYS, *_PASSWORD_KEYS),
        needs=("path",),
    ),
    "demo": Preset(
        "Sample mail that goes nowhere",
        backend="demo",
        keys=("path",),
        needs=("path",),
        login="none",
        files_sent_copy=False,
    ),
}
