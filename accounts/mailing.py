"""Handing one message to the mail server."""

import logging
from enum import Enum, auto
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)

_FIRST_PERMANENT_CODE = 500


class Outcome(Enum):
    SENT = auto()
    TRY_LATER = auto()
    REFUSED = auto()


def attempt(message: EmailMessage) -> Outcome:
    try:
        message.send()
    except OSError as problem:
        logger.warning("An e-mail could not be sent: %r", problem)
        return Outcome.REFUSED if _is_for_good(problem) else Outcome.TRY_LATER
    return Outcome.SENT


def _is_for_good(problem: OSError) -> bool:
    """The server may refuse at any step: the login, the sender, the recipient or the message."""
    if isinstance(problem, SMTPRecipientsRefused):
        return all(code >= _FIRST_PERMANENT_CODE for code, _text in problem.recipients.values())
    return isinstance(problem, SMTPResponseException) and problem.smtp_code >= _FIRST_PERMANENT_CODE
