"""Cuts a text into the sentences that the catalogue knows, and those that it does not."""

import re
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from packet.spanish.breaks import BREAK, JOINER, ends_with_a_sentence
from packet.spanish.matching import Match, Matcher

Piece = tuple[str, bool]

_GAP = re.compile(rf"{JOINER}|\s+|\Z")
# For each letter left in English, against 1 for each that is taken to be the user's.
_UNKNOWN_COST = 1000


class _Step(NamedTuple):
    cost: int
    start: int
    piece: Piece


def pieces_of(text: str, theirs: Mapping[str, str]) -> list[Piece]:
    """`theirs` maps what the user is known to have written to how it is shown.

    It settles what the text alone cannot, such as a name that ends in one of the core's sentences.
    """
    found = _best_reading(text, theirs)
    if len(found) == 1 and not found[0][1] and text[:1].isupper():
        # A caption is often a phrase with a capital.
        lowered = text[0].lower() + text[1:]
        for end, spanish, cost in Matcher(lowered, {}).matches("phrase", 0):
            if end == len(text) and not cost:
                return [(spanish[0].upper() + spanish[1:], True)]
    return found


def said(text: str, theirs: Mapping[str, str]) -> str:
    return "".join(piece for piece, _ in pieces_of(text, theirs))


def _best_reading(text: str, theirs: Mapping[str, str]) -> list[Piece]:
    body = text.lstrip()
    matcher, best, waiting = Matcher(body, theirs), {0: _Step(0, 0, ("", False))}, [0]
    while (start := heappop(waiting)) < len(body):
        for end, piece, cost in _steps(matcher, body, start):
            step = _Step(best[start].cost + cost, start, piece)
            if end not in best:
                heappush(waiting, end)
            if end not in best or step.cost < best[end].cost:
                best[end] = step
    found, end = [], len(body)
    while end:
        found.append(best[end].piece)
        end = best[end].start
    found.reverse()
    if indent := text[: len(text) - len(body)]:
        first, is_spanish = found[0] if found else ("", False)
        found[:1] = [(indent + first, is_spanish)]
    return found


def _steps(matcher: Matcher, text: str, start: int) -> Iterator[tuple[int, Piece, int]]:
    """Each piece that could begin here: where the next would begin, the piece, and its cost."""
    known = _phrases(matcher, text, start) or _sentences(matcher, text, start)
    for end, spanish, cost in known:
        if gap := _GAP.match(text, end):
            yield gap.end(), (spanish + gap[0], True), cost
    if not known:
        found = BREAK.search(text, start + 1)
        end = found.end() if found else len(text)
        yield end, (text[start:end], False), _UNKNOWN_COST * (end - start)


def _phrases(matcher: Matcher, text: str, start: int) -> list[Match]:
    if start and not text.endswith(JOINER, 0, start):
        return []
    last, found = len(text.rstrip()), matcher.matches("phrase", start)
    return [each for each in found if each.end == last or text.startswith(JOINER, each.end)]


def _sentences(matcher: Matcher, text: str, start: int) -> list[Match]:
    found = sorted(
        each for each in matcher.matches("sentence", start) if _GAP.match(text, each.end)
    )
    # A name may hold full stops, but it must not take in a sentence that follows its own.
    return found[:1] + [
        each
        for each in found[1:]
        if each.cost <= found[0].cost or not ends_with_a_sentence(text[found[0].end - 2 : each.end])
    ]
