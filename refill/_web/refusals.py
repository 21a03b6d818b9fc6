"""The ways a request is turned away."""

from refill._web.words import later


class Refused(Exception):
    def __init__(self, status: int, title: str, advice: str) -> None:
        super().__init__(title)
        self.status, self.title, self.advice = status, title, advice


def not_let_in() -> Refused:
    return Refused(
        401,
        later("You need a link to open this"),
        later(
            "Scan the code on the computer that runs Refill, or ask the person who shares it "
            "with you for a new link."
        ),
    )


def not_signed_in() -> Refused:
    return Refused(401, later("Please sign in again"), later("Reload this page to sign in."))


def not_allowed() -> Refused:
    return Refused(
        403,
        later("You cannot do that here"),
        later("Your access does not include it. Ask the owner of this household."),
    )


def not_our_form() -> Refused:
    return Refused(
        403,
        later("That page is out of date"),
        later("Nothing was changed. Go back, reload the page and try again. Refill needs cookies."),
    )


def not_found() -> Refused:
    return Refused(
        404, later("There is nothing here"), later("It may have been finished, removed or erased.")
    )


def too_large() -> Refused:
    return Refused(
        413,
        later("That is too much to send at once"),
        later("Files may add up to 30 MB. Go back, and send fewer or smaller ones."),
    )


def garbled() -> Refused:
    return Refused(
        400,
        later("Refill could not take that"),
        later("It was cut short, too long, or more than 20 files. Go back and try again."),
    )


def too_often() -> Refused:
    return Refused(
        429,
        later("Please wait a minute"),
        later("That was a lot in a short time. Nothing was changed. Go back and try again soon."),
    )
