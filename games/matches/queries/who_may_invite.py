"""Who may invite whom by name. The apps above add their own conditions."""

from collections.abc import Callable

from accounts.models import Block, User

# Of the host and the player.
Condition = Callable[[User, User], bool]

_conditions: list[Condition] = []


def condition(function: Condition) -> Condition:
    _conditions.append(function)
    return function


def may_invite(host: User, player: User) -> bool:
    return not Block.stands_between(host, player) and all(holds(host, player) for holds in _conditions)
