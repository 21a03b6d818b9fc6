"""The core's messages without their advice for the command line."""

import re

_REWORDED = (
    (r",? which `refill fills add` can give it", ""),
    (r"; (?:if it was not|to replace it), first: refill fills remove \w+", ""),
    (r": `refill import` reads a history of fills\.", ", not a letter."),
    (r"Correct them, or say which is right with --month-first.*", ""),
    (r"Give days early \(2d\).* or unknown\.", ""),
    (r"it is not in the household file that you stored", "it is marked as no longer taken"),
    (
        r"Closed the earlier case \w+ for .*: this one follows it\.",
        "This replaces an earlier packet.",
    ),
)
_FOR_A_TERMINAL = re.compile(
    r"(?<=[.!?]) (?=[A-Z])(?:(?!\. [A-Z]).){0,300}?(?: --[a-z]{3}|: refill [a-z]| REFILL_[A-Z])"
    r"(?:(?!\. [A-Z]).)*\.?"
)


def plain(text: str) -> str:
    for pattern, words in _REWORDED:
        text = re.sub(pattern, words, text)
    return _FOR_A_TERMINAL.sub("", text).strip()
