"""Records to JSON and back, validated on the way in."""

from typing import TypeVar

import msgspec

from memory.records import FORMAT_VERSION
from validator.errors import CannotStore

T = TypeVar("T")


class Damaged(CannotStore):
    """Stored JSON that is not the record it should be."""


def encode(record: object) -> str:
    return msgspec.json.encode(record).decode()


def decode(kind: type[T], text: str | bytes) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeError, TypeError, RecursionError):
        # The cause would quote the record, which is health data.
        raise damaged(kind) from None


def damaged(kind: type) -> Damaged:
    return Damaged(
        f"A stored {kind.__name__.lower()} is damaged. "
        "Restore an export into a new folder or household."
    )


def refuse_newer(version: int, what: str, newest: int = FORMAT_VERSION) -> None:
    if version > newest:
        raise CannotStore(
            f"{what} was written by a newer Refill (format version {version}; this one reads up "
            f"to {newest}). Upgrade Refill to open it. Nothing was changed."
        )
