"""The keys of the config file, and what each may hold."""

import ipaddress
import re
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from mailkit.errors import ConfigError, did_you_mean
from mailkit.settings.paths import expanded
from mailkit.settings.permissions import GRANTS, OPERATIONS, permitted
from mailkit.settings.presets import PRESETS, Preset

CONFIG_VERSION = 1
_STANDARD_PORTS = ("25", "143", "465", "587", "993")


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | Path) else value


def _one_of(kind: str, known: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        name = value.strip().lower()
        if name not in known:
            raise ValueError(f"{value!r} is not a known {kind}.{did_you_mean(name, known)} Known: {', '.join(known)}.")
        return name

    return AfterValidator(check)


def _line(value: str) -> str:
    if re.search(r"[\x00-\x1f\x7f]", value := value.strip()):
        raise ValueError("it contains a line break or control character.")
    return value


def _email(value: str) -> str:
    if not re.fullmatch(r"[^\s@<>,;]+@[^\s@<>,;]+", value):
        raise ValueError(f"{value!r} is not a bare email address, such as you@example.com.")
    return value


def _recipients(value: str) -> str:
    if value != "*" and "@" not in value[1:]:
        domain = value.lstrip("*@.") or "example.com"
        raise ValueError(f"{value!r} would match no address. For a whole domain, write '*@{domain}'.")
    return value


def _host(value: str) -> str:
    if not re.fullmatch(r"[\w.-]+|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*", value):
        raise ValueError(f"{value!r} is not a bare host name, such as imap.example.com. The port has its own key.")
    return value.lower()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _authority(value: str) -> str:
    if re.fullmatch(r"\w[\w.-]*", value):
        return f"https://login.microsoftonline.com/{value}"
    if not re.fullmatch(r"https://[^/@\s]+/[^/\s]+/?", value):
        raise ValueError(f"{value!r} is not 'consumers', 'organizations', 'common', a tenant or https://HOST/TENANT.")
    return value.rstrip("/")


def _path(value: Path, info: ValidationInfo) -> Path:
    # Harnesses start the server in any folder, so a relative path goes by the config file.
    base: Path = (info.context or {}).get("base") or Path.cwd()
    return base / expanded(str(value).strip())


Line = Annotated[str, AfterValidator(_line)]
Email = Annotated[Line, AfterValidator(_email)]
Host = Annotated[Line, AfterValidator(_host)]
Authority = Annotated[Line, AfterValidator(_authority)]
Port = Annotated[int, Field(ge=1, le=65535)]
FilePath = Annotated[Path, AfterValidator(_path)]
Security = Annotated[Literal["tls", "starttls"], BeforeValidator(_word)]
Provider = Annotated[str, _one_of("provider", PRESETS)]
Grants = Annotated[frozenset[Annotated[str, _one_of("grant", ("read", *GRANTS))]], BeforeValidator(_listed)]
Tools = Annotated[frozenset[Annotated[str, _one_of("tool", OPERATIONS)]], BeforeValidator(_listed)]
Lines = Annotated[tuple[Line, ...], BeforeValidator(_listed)]
RecipientPatterns = Annotated[tuple[Annotated[Line, AfterValidator(_recipients)], ...], BeforeValidator(_listed)]
FilePaths = Annotated[tuple[FilePath, ...], BeforeValidator(_listed)]


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True, use_attribute_docstrings=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: object) -> object:
        for key in data if isinstance(data, Mapping) else ():
            if key not in cls.model_fields:
                raise ValueError(f"{key!r} is not a known key.{did_you_mean(str(key), cls.model_fields)}")
        return data


class ProviderSettings(Table):
    """The keys that `[providers.NAME]` can override."""

    host: Host | None = Field(None, description="The IMAP server.")
    port: Port | None = Field(None, description="The IMAP port. Default: 993, or 143 with STARTTLS.")
    security: Security | None = Field(None, description="`tls`, or `starttls` (the default on port 143).")
    smtp_host: Host | None = Field(None, description="The SMTP server. Needed only to send.")
    smtp_port: Port | None = Field(None, description="The SMTP port. Default: 465, or 587 with STARTTLS.")
    smtp_security: Security | None = Field(None, description="`tls`, or `starttls` (the default on ports 25 and 587).")
    ca_file: FilePath | None = Field(None, description="A PEM certificate to trust in place of the system's.")
    timeout: float = Field(30, gt=0, le=3600, description="Seconds to wait for a server.")
    save_sent: bool | None = Field(None, description="Whether mailkit files the copy in Sent. Default: when needed.")
    client_id: Line | None = Field(None, description="Outlook: the id of your app registration.")
    authority: Authority | None = Field(None, description="Outlook: a tenant, or the sign-in authority's URL.")
    scopes: Lines | None = Field(None, description="OAuth scopes, in place of the usual ones.")
    api_url: Line | None = Field(None, description="Gmail: another API endpoint. HTTPS, or HTTP on loopback.")


class Rights(Table):
    allow: Grants = Field(frozenset(), description="Grants: mark, organize, trash, draft, send. Default: read-only.")
    disabled_tools: Tools = Field(frozenset(), description="Single operations to take away.")

    @cached_property
    def operations(self) -> frozenset[str]:
        return permitted(self.allow, self.disabled_tools)

    @model_validator(mode="after")
    def _keep_list_accounts(self) -> "Rights":
        if "list_accounts" in self.disabled_tools:
            raise ValueError("'list_accounts' cannot be disabled. To hide an account, use `accounts` under [mcp].")
        return self


class AccountSettings(Rights, ProviderSettings):
    """One `[accounts.NAME]` table, with its provider's preset filled in."""

    provider: Provider = Field(description="The preset to start from.")
    email: Email = Field(description="The account's address, and the locked sender.")
    name: Line = Field("", description="The sender's display name.")
    aliases: Annotated[tuple[Email, ...], BeforeValidator(_listed)] = Field((), description="Other own addresses.")
    username: Line | None = Field(None, description="The login name. Default: `email`.")
    smtp_username: Line | None = Field(None, description="The SMTP login name. Default: `username`.")
    password_env: Line | None = Field(None, repr=False, description="An environment variable that holds the password.")
    password_command: str | tuple[str, ...] | None = Field(
        None, repr=False, description="A command that prints the password on its first line."
    )
    path: FilePath | None = Field(None, description="Maildir: the root folder.")
    apple_account: Line | None = Field(None, description="Apple Mail: the account's name in Mail. Default: by `email`.")
    trash_folder: Line | None = Field(None, description="The Trash folder, where it is not detected.")
    sent_folder: Line | None = Field(None, description="The Sent folder, where it is not detected.")
    drafts_folder: Line | None = Field(None, description="The Drafts folder, where it is not detected.")
    archive_folder: Line | None = Field(None, description="The Archive folder, where it is not detected.")
    allowed_recipients: RecipientPatterns | None = Field(
        None, description="Patterns like `*@example.com`. Absent: anyone."
    )
    max_sends_per_day: int = Field(100, ge=0, description="The most sends in any 24 hours, across processes.")
    confirm_sends: bool = Field(True, description="Whether an assistant's send needs a person's approval.")
    attach_from: FilePaths = Field((), description="Folders that an assistant may attach from. Default: none.")
    index: bool = Field(False, description="Keep a local full-text index.")
    state_dir: FilePath | None = Field(None, description="The journal's and logs' folder. Default: `state/` here.")
    journal_url: SecretStr | None = Field(None, description="A PostgreSQL URL for a send journal that hosts share.")
    download_dir: FilePath = Field(
        Path("~/Downloads/mailkit"), validate_default=True, description="Where attachments are saved."
    )

    @property
    def preset(self) -> Preset:
        return PRESETS[self.provider]

    @property
    def login_name(self) -> str:
        return self.username or self.email

    @cached_property
    def addresses(self) -> frozenset[str]:
        """The account's own addresses, in lower case."""
        return frozenset(address.lower() for address in (self.email, *self.aliases))

    @cached_property
    def identity(self) -> str:
        """Tells this mailbox from every other, whatever the account is called. Refs are bound to it."""
        place = self.host or self.path or self.apple_account or ""
        return f"{self.preset.backend}\n{place}\n{self.login_name.lower()}"

    def state_folder(self, config: Path) -> Path:
        return self.state_dir or config.parent / "state"

    @property
    def imap_endpoint(self) -> tuple[str, int, str]:
        security = self.security or ("starttls" if self.port == 143 else "tls")
        return self.host or "", self.port or (993 if security == "tls" else 143), security

    @property
    def smtp_endpoint(self) -> tuple[str, int, str]:
        security = self.smtp_security or ("starttls" if self.smtp_port in (25, 587) else "tls")
        return self.smtp_host or "", self.smtp_port or (465 if security == "tls" else 587), security

    @field_validator("provider", mode="before")
    @classmethod
    def _name_as_text(cls, value: object) -> object:
        return str(value) if type(value) is int else value  # provider = 163

    @model_validator(mode="before")
    @classmethod
    def _localhost_by_address(cls, data: object) -> object:
        # Bridge's certificate names only the address, and a name could be resolved to another machine.
        preset = PRESETS.get(str(_word(data.get("provider")))) if isinstance(data, dict) else None
        if isinstance(data, dict) and preset and preset.loopback_only:
            return data | {key: "127.0.0.1" for key in ("host", "smtp_host") if _word(data.get(key)) == "localhost"}
        return data

    @model_validator(mode="after")
    def _complete(self) -> "AccountSettings":
        if "host" in self.preset.keys and not self.host:
            raise ValueError("'host' is missing. Name the IMAP server.")
        if "path" in self.preset.keys and not self.path:
            raise ValueError("'path' is missing. Name the Maildir's root folder.")
        for key, host in (("host", self.host), ("smtp_host", self.smtp_host)):
            if host and self.preset.loopback_only and not is_loopback(host):
                raise ValueError(f"{key!r} is {host!r}, but Bridge may be reached only on loopback. Use 127.0.0.1.")
        if self.password_env and self.password_command:
            raise ValueError("both 'password_env' and 'password_command' are set. Keep one.")
        return self


class OfferedSettings(AccountSettings):
    """An account as the MCP server may use it."""

    unlisted: frozenset[str] = Field(frozenset(), exclude=True)  # what 'tools' under [mcp] leaves out

    @cached_property
    def operations(self) -> frozenset[str]:
        return permitted(self.allow, self.disabled_tools | self.unlisted)


class McpSettings(Table):
    accounts: Lines | None = Field(None, description="The accounts that the server offers. Default: all.")
    tools: Tools | None = Field(None, description="The tools that it offers. Default: all that some account allows.")


class FileSettings(Table):
    """The top level. Its folders and journal are defaults for every account."""

    version: int = Field(CONFIG_VERSION, ge=1, le=CONFIG_VERSION, description="The format of this file.")
    download_dir: str | None = Field(None, description="Where attachments are saved.")
    state_dir: str | None = Field(None, description="The journal's and logs' folder. Default: `state/` here.")
    journal_url: SecretStr | None = Field(None, description="A PostgreSQL URL for a send journal that hosts share.")
    accounts: dict[str, dict[str, Any]] = Field({}, repr=False, description="One table for each account.")
    providers: dict[Provider, ProviderSettings] = Field({}, description="Overrides for presets.")
    mcp: McpSettings = Field(default_factory=lambda: McpSettings.model_validate({}), description="The MCP server.")


T = TypeVar("T", bound=Table)


def validate(table: type[T], data: Mapping[str, object], where: str = "", base: Path | None = None) -> T:
    """Check `data`, naming each wrong key below `where`. Relative paths start at `base`."""
    try:
        return table.model_validate(data, context={"base": base})
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            key = ".".join(str(step) for step in (where, *problem["loc"]) if isinstance(step, str) and step)
            cause = "it is missing." if problem["type"] == "missing" else problem["msg"].removeprefix("Value error, ")
            problems.append(f"{key}: {cause}" if key else cause)
        raise ConfigError(" ".join(problems)) from None


def account_settings(
    own: Mapping[str, object], where: str = "", file: FileSettings | None = None, base: Path | None = None
) -> AccountSettings:
    """The account's own keys win over `[providers.NAME]`, which wins over the preset."""
    if "password" in own:
        raise ConfigError(
            f"{where}.password: passwords do not belong in this file. Remove it and run `mailkit secret NAME`, "
            "or use 'password_env' or 'password_command'."
        )
    provider = str(_word(own.get("provider")))
    merged = PRESETS[provider].settings_for(str(own.get("email"))) if provider in PRESETS else {}
    if file:
        merged |= file.model_dump(include={"download_dir", "state_dir", "journal_url"}, exclude_none=True)
        if provider in file.providers:
            merged = _overridden(merged, file.providers[provider].model_dump(exclude_unset=True))
    return validate(AccountSettings, _overridden(merged, own), where, base)


def _overridden(defaults: Mapping[str, object], keys: Mapping[str, object]) -> dict[str, object]:
    """A standard port brings its own security, so that `smtp_port = 465` is enough on a STARTTLS preset."""
    implied = {f"{side}security" for side in ("", "smtp_") if str(keys.get(f"{side}port")) in _STANDARD_PORTS}
    return {key: value for key, value in defaults.items() if key not in implied} | dict(keys)
