"""Where an English sentence may end. A full stop may also be part of a name, as in "St. John"."""

import re

# A dot joins the parts of a field, such as its earlier attempts.
JOINER = " · "
BREAK = re.compile(rf"{JOINER}|(?:(?<=[.?!])|(?<=[.?!][\"”)]))\s(?!· )\s*|\n\s*")
_LONGEST_SENTENCE = 250
_PLAIN_WORD = re.compile(r" [a-z]+\b")


def _is_prose(stretch: str) -> bool:
    return stretch[:1].isupper() and _PLAIN_WORD.search(stretch) is not None


def begins_with_a_sentence(text: str) -> bool:
    first, *rest = BREAK.split(text, maxsplit=1)
    return bool(rest) and _is_prose(first)


def ends_with_a_sentence(text: str) -> bool:
    *rest, last = BREAK.split(text[-_LONGEST_SENTENCE:])
    return bool(rest) and _is_prose(last)
