"""Typed mail objects, with permissions and send-once built in."""

from mailkit.content.letter import DraftFile
from mailkit.deadline import time_limit
from mailkit.errors import (
    AlreadySent,
    AuthError,
    ConfigError,
    IncompleteWarning,
    InvalidInput,
    MailError,
    NotFound,
    PermissionDenied,
    SendFailed,
    SendUncertain,
    StaleReference,
    TooLarge,
    Unreachable,
    Unsupported,
)
from mailkit.notebook.plots import Plots
from mailkit.objects.account import Account
from mailkit.objects.accounts import Accounts, account, accounts
from mailkit.objects.attachment import Attachment
from mailkit.objects.change import Change
from mailkit.objects.checks import Check
from mailkit.objects.counts import Count
from mailkit.objects.demo import demo, demo_accounts
from mailkit.objects.draft import Draft
from mailkit.objects.indexing import Synced
from mailkit.objects.listing import Listing
from mailkit.objects.mailbox import Mailbox
from mailkit.objects.message import Message
from mailkit.objects.messages import Messages, Page
from mailkit.objects.plan import Plan
from mailkit.objects.preview import Preview
from mailkit.objects.sends import SendRecord
from mailkit.objects.thread import Thread
from mailkit.objects.unanswered import Unanswered
from mailkit.query import Query
from mailkit.settings.permissions import GRANTS, OPERATIONS
from mailkit.values import Address, Receipt

__version__ = "0.1.0"

__all__ = [
    "GRANTS",
    "OPERATIONS",
    "Account",
    "Accounts",
    "Address",
    "AlreadySent",
    "Attachment",
    "AuthError",
    "Change",
    "Check",
    "ConfigError",
    "Count",
    "Draft",
    "DraftFile",
    "IncompleteWarning",
    "InvalidInput",
    "Listing",
    "MailError",
    "Mailbox",
    "Message",
    "Messages",
    "NotFound",
    "Page",
    "PermissionDenied",
    "Plan",
    "Plots",
    "Preview",
    "Query",
    "Receipt",
    "SendFailed",
    "SendRecord",
    "SendUncertain",
    "StaleReference",
    "Synced",
    "Thread",
    "TooLarge",
    "Unanswered",
    "Unreachable",
    "Unsupported",
    "account",
    "accounts",
    "demo",
    "demo_accounts",
    "time_limit",
]
