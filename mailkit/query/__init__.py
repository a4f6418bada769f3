"""Conditions on messages: `value` says what one means, and `syntax` how one is written."""

from mailkit.query.syntax import When, build
from mailkit.query.value import (
    EVERYTHING,
    After,
    AllOf,
    AnyOf,
    Before,
    Contains,
    Field,
    HasAttachment,
    HasFlag,
    Larger,
    Mentions,
    Not,
    Query,
    all_of,
    fold,
    header_values,
)

__all__ = [
    "EVERYTHING",
    "After",
    "AllOf",
    "AnyOf",
    "Before",
    "Contains",
    "Field",
    "HasAttachment",
    "HasFlag",
    "Larger",
    "Mentions",
    "Not",
    "Query",
    "When",
    "all_of",
    "build",
    "fold",
    "header_values",
]
