"""What a person is shown of the changes that were made to them."""

from django.test import Client

from games.notifications import inbox


def logged_in(player):
    client = Client()
    client.force_login(player)
    return client


def changes_shown_to(player):
    """Oldest first."""
    return list(inbox.unread_changes(player).order_by("pk").values_list("change", flat=True))


def news_on_pages(player):
    """In words, newest first."""
    return [
        f"{piece['headline']}. {piece['detail']}"
        for piece in logged_in(player).get("/rules/").context["news"]
    ]
