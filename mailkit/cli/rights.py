"""Showing and asking what an account may do."""

from functools import partial

from mailkit.cli.app import say
from mailkit.cli.dialog import ask, confirm, heading, words
from mailkit.objects.setup.manager import Manager, rights_keys
from mailkit.objects.setup.onboarding import GRANT_MEANINGS, check_value, rights_summary
from mailkit.settings.permissions import OPERATIONS, permitted


def show_rights(manager: Manager, name: str) -> None:
    settings = manager.settings(name)
    say(f"{name} ({settings.email}): {rights_summary(settings)}")
    for grant in ("read", *GRANT_MEANINGS):
        own = [tool for tool, needs in OPERATIONS.items() if grant in (needs or ("read",))]
        tools = ", ".join(f"{tool} (disabled)" if tool in settings.disabled_tools else tool for tool in own)
        say(f"  {'yes' if grant in {'read', *settings.allow} else 'no':3}  {grant:8}  {tools}")
    if "send" in settings.allow:
        recipients = "anyone" if settings.allowed_recipients is None else ", ".join(settings.allowed_recipients)
        approval = "needs your approval" if settings.confirm_sends else "needs NO approval"
        limit = settings.max_sends_per_day
        say(f"It may send to {recipients or 'no one'}, {limit} times a day. An assistant's send {approval}.")
    for note in manager.advice(name):
        say(note)


def ask_rights(manager: Manager, name: str) -> None:
    """Each default is the present setting, so pressing Enter changes nothing."""
    edit = manager.edit()
    settings, typed = manager.settings(name), edit.table("accounts", name)
    heading(f"What may be done with {name} ({settings.email})? Now: {rights_summary(settings)}.")
    if not confirm("Change that?", default=False):
        return
    allow = [grant for grant, text in GRANT_MEANINGS.items() if confirm(f"  {text}?", grant in settings.allow)]
    offered = permitted(frozenset(allow), frozenset()) - {"list_accounts"}
    say(f"That gives these tools: {', '.join(tool for tool in OPERATIONS if tool in offered)}.")

    def parse(answer: str) -> dict[str, object]:
        return rights_keys(typed, allow, [word for word in words([answer]) if word != "none"])

    keys = ask("Tools to take away, or 'none'", parse, ", ".join(sorted(settings.disabled_tools)) or "none")
    if "send" in allow and "smtp_host" in settings.preset.keys and not settings.smtp_host:
        keys["smtp_host"] = ask("SMTP server", partial(check_value, "smtp_host"))
        keys["smtp_port"] = ask("SMTP port", partial(check_value, "smtp_port"), "465")
    Manager(manager.path, edit.revision).update(name, keys)
    for note in manager.advice(name):
        say(note)
