"""Plain functions as tools, with flat schemas that every harness accepts."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from mcp import types
from pydantic import BaseModel, ConfigDict, create_model

import mailkit
from mailkit_mcp.arguments import parse

if TYPE_CHECKING:
    from mcp.server.context import ServerRequestContext

F = TypeVar("F", bound=Callable[..., object])

# Harnesses give up after about a minute, and a promised answer comes within 45 seconds.
CALL_SECONDS = 40


@dataclass(frozen=True)
class Call:
    """The first argument of every tool."""

    accounts: mailkit.Accounts  # with the owner's rights: a tool acts through `account`
    context: "ServerRequestContext[Any, Any]"
    params: types.CallToolRequestParams

    def account(self, name: str) -> mailkit.Account:
        """The account as the assistant may use it, if it allows this tool."""
        if name == "*":
            raise mailkit.InvalidInput(f"{self.params.name} takes one account: {', '.join(self.accounts)}.")
        account = self.accounts[name].restrict(assistant="mcp")
        account.require(self.params.name)
        return account

    def one_or_all(self, name: str) -> mailkit.Account | mailkit.Accounts:
        """For reading. With "*", an account that refuses is named in the result."""
        if name != "*":
            return self.account(name)
        views = self.accounts.restrict(assistant="mcp")
        if views and not any(self.params.name in view.operations for view in views.values()):
            self.account(next(iter(views)))  # refuses
        return views


@dataclass(frozen=True)
class Tool:
    """A function named after its operation. A sync one runs in a thread; a dict that it returns becomes JSON.

    A parameter whose type is a NamedTuple stands for its fields, so that tools can share arguments.
    """

    function: Callable[..., Any]
    annotations: types.ToolAnnotations
    meta: dict[str, Any] | None

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.function).parameters.values())[1:]

    @cached_property
    def _groups(self) -> dict[str, Any]:
        return {it.name: it.annotation for it in self._parameters if hasattr(it.annotation, "_fields")}

    @cached_property
    def _model(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            it.name: (it.annotation, ... if it.default is it.empty else it.default)
            for own in self._parameters
            for it in (inspect.signature(own.annotation).parameters.values() if own.name in self._groups else [own])
        }
        return create_model(self.name, __config__=ConfigDict(extra="forbid", coerce_numbers_to_str=True), **fields)

    def describe(self) -> types.Tool:
        schema = self._model.model_json_schema()
        del schema["title"]
        schema["properties"] = {name: _flattened(field) for name, field in schema["properties"].items()}
        description = " ".join((self.function.__doc__ or "").split())
        return types.Tool(
            name=self.name, description=description, input_schema=schema, annotations=self.annotations, _meta=self.meta
        )

    def parse(self, arguments: dict[str, Any]) -> dict[str, Any]:
        values = parse(self.name, self._model, arguments)
        for name, group in self._groups.items():
            values[name] = group(*map(values.pop, group._fields))
        return values


def _flattened(field: dict[str, Any]) -> dict[str, Any]:
    """Several harnesses mishandle "anyOf" with null, so an optional argument just has its type."""
    field = {**field, **field.get("anyOf", [{}])[0]}
    return {key: value for key, value in field.items() if key not in ("anyOf", "title") and value is not None}


TOOLS: dict[str, Tool] = {}


def tool(
    *,
    read_only: bool = False,
    destructive: bool = False,
    idempotent: bool = False,
    open_world: bool = False,
    meta: dict[str, Any] | None = None,
) -> Callable[[F], F]:
    """Register a function as a tool. Its docstring is what the model reads."""
    annotations = types.ToolAnnotations(read_only_hint=read_only, open_world_hint=open_world)
    if not read_only:
        annotations.destructive_hint, annotations.idempotent_hint = destructive, idempotent

    def register(function: F) -> F:
        TOOLS[function.__name__] = Tool(function, annotations, meta)
        return function

    return register
