from games.friends import actions
from tests.api.conftest import api  # noqa: F401


def befriend(one, *others):
    for other in others:
        actions.add(one, other)
        actions.add(other, one)


def listed(api, player, *fields):  # noqa: F811
    rows = api(player, "GET me/friends/").json()["results"]
    return {row["username"]: tuple(row[name] for name in fields) if fields else row["status"] for row in rows}
