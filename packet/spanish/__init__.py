"""The Spanish of what the core says, found by matching its finished English sentences."""

from packet.spanish.dates import spanish_date, spanish_short_day
from packet.spanish.sentences import pieces_of

__all__ = ["in_spanish", "pieces", "spanish_date", "spanish_short_day"]


def pieces(text: str) -> list[tuple[str, bool]]:
    """The text in order, as (piece, is_spanish). A sentence that is not known stays as it is.

    Each piece keeps the space that follows it, so they join with nothing between.
    """
    return pieces_of(text, {})


def in_spanish(text: str) -> str:
    return "".join(piece for piece, _ in pieces(text))
