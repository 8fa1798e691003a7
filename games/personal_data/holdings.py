"""Finding a person's rows. Tables are found through their foreign keys, so a new one cannot be missed."""

from typing import Any

from django.db.models import ManyToOneRel, QuerySet

from accounts.models import User


def rows_of(player: User) -> dict[str, QuerySet[Any]]:
    """By table and field, as in ``chat.message.author``."""
    relations = [
        field for field in User._meta.get_fields(include_hidden=True) if isinstance(field, ManyToOneRel)
    ]
    return {
        str(relation.field).lower(): relation.field.model._default_manager.filter(
            **{relation.field.name: player}
        )
        for relation in relations
    }
