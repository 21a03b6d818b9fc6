"""Matches the catalogue's patterns against one text. All that it remembers goes with the text."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from packet.spanish.breaks import begins_with_a_sentence
from packet.spanish.catalogue import KEY_LENGTH, Pattern, Slot, tables
from packet.spanish.dates import date_at

_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")
_WORD_END = re.compile(r"(?<=\S)(?!\w)")
_WORD = re.compile(r"\S*")
_LONGEST = {"theirs": 0, "word": 120, "name": 400, "text": 25_000}
# These bound the work on text that is made of the catalogue's own words. The rest stays English.
_MOST_STEPS = 10_000
_MOST_DEPTH = 100
_MOST_ENDS = 24


class Match(NamedTuple):
    end: int
    spanish: str
    # Letters taken to be the user's. The reading that explains most of the text is the best.
    cost: int


class Matcher:
    def __init__(self, text: str, theirs: Mapping[str, str]) -> None:
        """`theirs` is what the user is known to have written, and how to show it."""
        self._text, self._theirs = text, theirs
        self._found: dict[tuple[str, int], list[Match]] = {}
        self._possible: dict[str, list[Pattern]] = {}
        self._steps = self._depth = 0

    def matches(self, kind: str, start: int) -> list[Match]:
        """The best reading for each place where one could end."""
        if kind == "date":
            return [Match(*day, 0)] if (day := date_at(self._text, start)) else []
        if kind == "n":
            number = _NUMBER.match(self._text, start)
            return [Match(number.end(), number[0], 0)] if number else []
        if (kind, start) not in self._found:
            if self._depth > _MOST_DEPTH or self._steps > _MOST_STEPS:
                return []
            self._depth += 1
            best: dict[int, Match] = {}
            for pattern in self._patterns(kind, start):
                for match in self._of_pattern(pattern, start):
                    if match.end not in best or match.cost < best[match.end].cost:
                        best[match.end] = match
            self._depth -= 1
            self._found[kind, start] = list(best.values())
        return self._found[kind, start]

    def _patterns(self, kind: str, start: int) -> list[Pattern]:
        table, text = tables()[kind], self._text
        if kind not in self._possible:
            self._possible[kind] = [each for each in table.others if each.mark in text]
        likely = (*table.by_lead.get(text[start : start + KEY_LENGTH], ()), *self._possible[kind])
        return [each for each in likely if text.startswith(each.lead, start)]

    def _of_pattern(self, pattern: Pattern, start: int) -> list[Match]:
        # By how far it has read: the cost so far, and each placeholder's Spanish.
        reached: dict[int, tuple[int, dict[str, str]]] = {start + len(pattern.lead): (0, {})}
        for slot in pattern.slots:
            before, reached = reached, {}
            for at, (spent, values) in sorted(before.items()):
                for end, spanish, cost in self._of_slot(slot, at, is_first=at == start):
                    self._steps += 1
                    after = end + len(slot.then)
                    # In a tie the earlier placeholder is the longer: "Tylenol for Kids for Ana".
                    is_best = after not in reached or spent + cost <= reached[after][0]
                    if is_best and self._text.startswith(slot.then, end):
                        reached[after] = spent + cost, {**values, slot.name: spanish}
        return [
            Match(end, pattern.spanish.format_map(values), cost)
            for end, (cost, values) in reached.items()
        ]

    def _of_slot(self, slot: Slot, start: int, is_first: bool) -> list[Match]:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            return []
        if slot.kind not in _LONGEST:
            return self.matches(slot.kind, start)
        text, found = self._text, []
        for end in self._ends(slot, start):
            # Nothing marks where a leading name begins, so it must not take in a sentence.
            if is_first and begins_with_a_sentence(text[start:end]):
                break
            found.append(Match(end, text[start:end], end - start))
        return found + [
            Match(start + len(written), shown, -len(written))
            for written, shown in self._theirs.items()
            if text.startswith(written, start)
        ]

    def _ends(self, slot: Slot, start: int) -> list[int]:
        text, limit = self._text, start + _LONGEST[slot.kind]
        if slot.kind == "word" and (word := _WORD.match(text, start, limit)):
            limit = word.end()
        if slot.then:
            # Only between quotes may the user have written nothing.
            first = start if slot.then[0] == '"' else start + 1
            ends = list(_places(slot.then, text, first, limit + len(slot.then)))
        else:
            ends = [found.start() for found in _WORD_END.finditer(text, start + 1, limit)]
        self._steps += len(ends) // 8
        return ends if len(ends) <= 2 * _MOST_ENDS else ends[:_MOST_ENDS] + ends[-_MOST_ENDS:]


def _places(wanted: str, text: str, start: int, end: int) -> Iterator[int]:
    at = start - 1
    while (at := text.find(wanted, at + 1, end)) >= 0:
        yield at
