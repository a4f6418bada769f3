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
from mailkit.objects.demo import demo, demo_accounts
from mailkit.objects.drafting.draft import Draft
from mailkit.objects.drafting.preview import Preview
from mailkit.objects.mailbox import Mailbox
from mailkit.objects.organizing.change import Change
from mailkit.objects.organizing.plan import Plan
from mailkit.objects.reading.attachment import Attachment
from mailkit.objects.reading.counts import Count
from mailkit.objects.reading.indexing import Synced
from mailkit.objects.reading.listing import Listing
from mailkit.objects.reading.message import Message
from mailkit.objects.reading.messages import Messages, Page
from mailkit.objects.reading.thread import Thread
from mailkit.objects.reading.unanswered import Unanswered
from mailkit.objects.sending.sends import SendRecord
from mailkit.objects.setup.checks import Check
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
