import pytest
from allauth.account.models import EmailAddress

from games.notifications import inbox, push
from tests.support.receivers import MailServer, PushService


@pytest.fixture
def smtp(settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_IS_SET_UP = "127.0.0.1", server.port, True
        settings.SITE_URL = "https://uno.example.org"
        yield server


@pytest.fixture
def pushes(settings):
    with PushService() as service:
        settings.PUSH_SERVICES = [service.origin]
        yield service


@pytest.fixture
def told(site, smtp, pushes, ben):
    """Ben can be reached in every way. ``told()`` lets an hour pass, and counts what has reached him."""
    give_address(ben)
    push.subscribe(ben, **pushes.new_browser("ben"))

    def count(**span):
        site.run_for(**span or {"hours": 1})
        return {"site": inbox.of(ben).count(), "email": len(smtp.received), "push": len(pushes.received)}

    return count


def give_address(player, verified=True):
    EmailAddress.objects.create(user=player, email=f"{player.username}@example.org", verified=verified)


def subject_of(message):
    return message["Subject"].removeprefix("[Wildcall] ")
