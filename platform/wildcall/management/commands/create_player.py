from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from accounts.models import User
from accounts.tokens import issue_token
from wildcall import database


class Command(BaseCommand):
    help = "Create accounts and print their API tokens, one a line. One bad name creates none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("names", nargs="+", metavar="NAME")
        parser.add_argument("--bot", action="store_true", help="label the accounts as bots")

    def handle(self, *args: Any, names: list[str], bot: bool, **options: Any) -> None:
        database.migrate()
        with transaction.atomic():
            tokens = [issue_token(_create(name, bot)) for name in names]
        self.stdout.write("\n".join(tokens))


def _create(name: str, is_bot: bool) -> User:
    try:
        return User.objects.create_user(User.objects.claimable_name(name), is_bot=is_bot)
    except ValidationError as problem:
        raise CommandError(f"{name!r}: {problem.messages[0]}") from problem
