"""Mail about an account. It is tried at once, so that the page can say what became of it, and then again."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta

from allauth.account.signals import password_changed, password_reset
from django.core.mail import EmailMessage
from django.dispatch import receiver
from django.utils import timezone

from accounts import mailing
from accounts.mailing import Outcome
from accounts.models import Letter, User
from groundwork.due import claim_due
from groundwork.waiting import stand_aside

_FIRST_RETRY = timedelta(minutes=1)
_LONGEST_WAIT = timedelta(hours=1)
# About a day, so that its link has two more to run.
_MOST_ATTEMPTS = 30

_written: ContextVar[list[Letter]] = ContextVar("letters")


def write(player: User, kind: Letter.Kind, message: EmailMessage) -> None:
    """It takes the place of an earlier one of its kind. Unless somebody sends it first, the sweep does."""
    content = {"address": message.to[0], "subject": message.subject, "body": message.body}
    schedule = {"due_at": timezone.now() + _FIRST_RETRY, "attempts": 1}
    letter, _is_new = player.letters.update_or_create(kind=kind, defaults=content | schedule)
    _written.get([]).append(letter)


@contextmanager
def collected() -> Iterator[list[Letter]]:
    """Those that are written meanwhile."""
    token = _written.set([])
    try:
        yield _written.get()
    finally:
        _written.reset(token)


def send(letter: Letter) -> Outcome:
    headers = {"Auto-Submitted": "auto-generated"}
    stand_aside()
    outcome = mailing.attempt(EmailMessage(letter.subject, letter.body, to=[letter.address], headers=headers))
    # A newer one may have taken its place by now.
    stored = Letter.objects.filter(pk=letter.pk, due_at=letter.due_at)
    if outcome == Outcome.SENT:
        stored.delete()
    elif outcome == Outcome.REFUSED or letter.attempts >= _MOST_ATTEMPTS:
        stored.update(due_at=None, body="")
    return outcome


def try_next_again() -> bool:
    """Whether any was due."""
    claimed = claim_due(Letter.objects.all(), _FIRST_RETRY, limit=1)
    for letter in claimed:
        unreplaced = Letter.objects.filter(pk=letter.pk, due_at=letter.due_at)
        letter.due_at = timezone.now() + min(_FIRST_RETRY * 2**letter.attempts, _LONGEST_WAIT)
        letter.attempts += 1
        if unreplaced.update(due_at=letter.due_at, attempts=letter.attempts):
            send(letter)
    return bool(claimed)


@receiver([password_changed, password_reset])
def _drop_spent_link(user: User, **details: object) -> None:
    user.letters.filter(kind=Letter.Kind.PASSWORD_RESET).delete()
