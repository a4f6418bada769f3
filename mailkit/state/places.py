"""Where an account's own state is kept."""

import hashlib
from pathlib import Path


def account_file(state_dir: Path, kind: str, identity: str) -> Path:
    """By the mailbox rather than the account's name, which its owner may change."""
    name = hashlib.blake2b(identity.encode(errors="surrogateescape"), digest_size=10).hexdigest()
    return state_dir / f"{kind}-{name}.sqlite"
