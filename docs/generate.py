"""An MkDocs hook that writes the reference pages from the code."""

import inspect
import json

import typer
from mkdocs.structure.files import File

import mailkit
import mailkit.cli
import mailkit_mcp.cli
import mailkit_mcp.server
from mailkit.settings.schema import AccountSettings, FileSettings, McpSettings, ProviderSettings
from mailkit_mcp.toolbox import TOOLS


def table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def api():
    first = ["account", "accounts", "demo", "Account", "Accounts", "Mailbox", "Messages", "Message", "Attachment"]
    members = {name: getattr(mailkit, name) for name in dict.fromkeys([*first, *mailkit.__all__])}
    blocks = [f"::: {it.__module__}.{name}\n" for name, it in members.items() if callable(it)]
    return "# Python API\n\nImport every name from `mailkit`.\n\n" + "\n".join(blocks)


def config():
    def keys(model):
        def default(field):
            plain = isinstance(field.default, bool | int)
            return "required" if field.is_required() else f"`{json.dumps(field.default)}`" if plain else ""

        fields = sorted(model.model_fields.items(), key=lambda entry: not entry[1].is_required())
        return table(["Key", "Default", "Meaning"], [[f"`{name}`", default(f), f.description] for name, f in fields])

    overridable = ", ".join(f"`{name}`" for name in ProviderSettings.model_fields)
    return (
        "# Config keys\n\nAn unknown key is an error. Relative paths start at the config file's folder.\n\n"
        f"## Top level\n\n{keys(FileSettings)}\n## `[accounts.NAME]`\n\n{keys(AccountSettings)}\n"
        f"## `[providers.NAME]`\n\nOverrides a preset; an account's own keys win. It takes {overridable}.\n\n"
        f"## `[mcp]`\n\n{keys(McpSettings)}"
    )


def cli():
    def section(name, command):
        rows = [
            [f"`{', '.join([*p.opts, *p.secondary_opts]) if p.opts[0][0] == '-' else p.name.upper()}`", p.help or ""]
            for p in command.params
        ]
        arguments = table(["Argument", "Meaning"], rows) if rows else ""
        text = f"## `{name}`\n\n{inspect.cleandoc(command.help or '')}\n\n{arguments}\n"
        return text + "".join(section(f"{name} {word}", it) for word, it in getattr(command, "commands", {}).items())

    apps = {"mailkit": mailkit.cli.app, "mailkit-mcp": mailkit_mcp.cli.app}
    return "# Commands\n\n" + "".join(section(name, typer.main.get_command(app)) for name, app in apps.items())


def tools():
    page = (
        "# MCP tools\n\nA result is one text block of compact JSON. A list has `columns` and `rows`, and `cursor` "
        "and `total` where they apply. Mail that could not be searched is named under `incomplete`. An unknown "
        f"argument is an error, and a call is stopped after {mailkit_mcp.server.CALL_SECONDS} seconds.\n\n"
    )
    for name, grants in mailkit.OPERATIONS.items():
        tool = TOOLS[name].describe()
        required = tool.input_schema.get("required", ())
        rows = [
            [
                f"`{argument}`",
                " or ".join(it.get("enum", ())) or it["type"],
                "required" if argument in required else f"`{json.dumps(it['default'])}`" if "default" in it else "",
                it.get("description", ""),
            ]
            for argument, it in tool.input_schema["properties"].items()
        ]
        needs = f"Needs the grant {' or '.join(f'`{grant}`' for grant in grants)}.\n\n" if grants else ""
        arguments = table(["Argument", "Type", "Default", "Note"], rows) if rows else ""
        page += f"## `{name}`\n\n{tool.description}\n\n{needs}{arguments}\n"
    return page


PAGES = (api, config, cli, tools)


def on_files(files, **context):
    for page in PAGES:
        files.append(File.generated(context["config"], f"reference/{page.__name__}.md", content=page()))
    return files
