import pytest
from allauth.account.models import EmailAddress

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


def give_address(player, verified=True):
    EmailAddress.objects.create(user=player, email=f"{player.username}@example.org", verified=verified)


def subject_of(message):
    return message["Subject"].removeprefix("[Wildcall] ")
