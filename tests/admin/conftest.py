import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.test import Client

from tests.support.factories import UserFactory


class Staff(Client):
    def __init__(self, user):
        super().__init__()
        self.user = user
        self.force_login(user)

    def act(self, action, row, **answers):
        """Press an action's button on a row, and confirm it. Return what the admin then says."""
        path = f"/admin/{row._meta.app_label}/{row._meta.model_name}/"
        form = {
            "action": action,
            "_selected_action": row.pk,
            "confirmed": "",
            "reason": "Because.",
            **answers,
        }
        return " ".join(map(str, self.post(path, form, follow=True).context["messages"]))


@pytest.fixture
def host(db, clock):
    return Staff(UserFactory(is_staff=True, is_superuser=True))


@pytest.fixture
def moderator(db, clock):
    user = UserFactory(is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return Staff(user)


def history_of(row):
    return [entry.get_change_message() for entry in LogEntry.objects.filter(object_id=row.pk).order_by("pk")]
