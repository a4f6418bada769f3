"""Routing and checking by Google's own discovery document, as the client library ships it."""

import json
import re
from functools import cache

from googleapiclient.discovery_cache import get_static_doc

from tests.rig.gmail.mailbox import Refused, invalid

_TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}


@cache
def document():
    return json.loads(get_static_doc("gmail", "v1"))


@cache
def _routes():
    def methods(resource):
        yield from resource.get("methods", {}).values()
        for child in resource.get("resources", {}).values():
            yield from methods(child)

    routes = [(re.sub(r"\{\+?(\w+)\}", r"(?P<\1>[^/]+)", method["path"]), method) for method in methods(document())]
    uploads = [(f"upload/{pattern}", method) for pattern, method in routes if "mediaUpload" in method]
    return [(re.compile(pattern), method) for pattern, method in routes + uploads]


def route(verb, path, query):
    """The method's description, and its checked arguments."""
    for pattern, method in _routes():
        if method["httpMethod"] == verb and (found := pattern.fullmatch(path)):
            known = document()["parameters"] | method["parameters"]
            arguments = found.groupdict() | {name: _value(name, known.get(name), it) for name, it in query.items()}
            if missing := [name for name, it in known.items() if it.get("required") and name not in arguments]:
                raise invalid(f"Required parameter: {missing[0]}")
            return method, arguments
    raise Refused(404, "noSuchMethod", f"No method is at {verb} {path}.")


def _value(name, described, values):
    if not described or described["location"] != "query" or (len(values) > 1 and not described.get("repeated")):
        raise invalid(f"Unknown or repeated parameter {name!r}.")
    allowed = described.get("enum") or {"boolean": ("true", "false")}.get(described["type"])
    numeric = described.get("format", "").startswith("uint")
    if any((allowed and value not in allowed) or (numeric and not value.isdecimal()) for value in values):
        raise invalid(f"Invalid value for {name!r}: {values}")
    return values if described.get("repeated") else values[0]


def check(value, schema, where="body"):
    schema = document()["schemas"][schema["$ref"]] if "$ref" in schema else schema
    if not isinstance(value, _TYPES[schema["type"]]):
        raise invalid(f"{where} must be of the type {schema['type']}.")
    for item in value if isinstance(value, list) else ():
        check(item, schema["items"], where)
    for name, item in value.items() if isinstance(value, dict) else ():
        if name not in schema["properties"]:
            raise invalid(f"Unknown name {name!r} in {where}.")
        check(item, schema["properties"][name], name)
