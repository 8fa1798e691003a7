import asyncio
import os
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from django.core.management import BaseCommand, CommandError

from games.own_bots.asking import OwnBot
from games.own_bots.player import Player
from games.own_bots.site import RefusedError, UnreachableError, connected
from wildcall.management import own_bots


class Command(BaseCommand):
    help = "Play your own bot on a site, with its token in WILDCALL_TOKEN. It accepts every invitation."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="FILE:FUNCTION", help="as in mybot.py:choose")
        parser.add_argument("--site", required=True, metavar="URL", help="as in https://uno.example.org")
        parser.add_argument(
            "--processes", type=int, default=2, help="how many moves it may think about at once (default: 2)"
        )
        own_bots.add_bot_arguments(parser)

    def handle(self, *args: Any, name: str, site: str, processes: int, **options: Any) -> None:
        url, token = _address(site), _token()
        if processes < 1:
            raise CommandError("--processes must be 1 or more.")
        on_fault = partial(own_bots.FaultReports(self.stderr, options["faults"]).add, name)

        async def play() -> None:
            async with connected(url, token) as api:
                await Player(api, bot, options["move_seconds"], thinkers, self._say, on_fault).play_for_ever()

        with (
            suppress(KeyboardInterrupt),
            closing(OwnBot(name)) as bot,
            ThreadPoolExecutor(processes) as thinkers,
        ):
            own_bots.load(bot)
            try:
                asyncio.run(play())
            except UnreachableError as problem:
                raise CommandError(f"Cannot reach Wildcall at {url}. {problem}") from None
            except RefusedError as refusal:
                raise CommandError(f"{url} refuses the token in WILDCALL_TOKEN. {refusal}") from None

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _address(typed: str) -> str:
    """Any of a site's addresses will do, since it is always at the root of its host."""
    with suppress(ValueError):
        parts = urlsplit(typed.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username:
            return f"{parts.scheme}://{parts.netloc}"
    raise CommandError("--site must be an address like https://uno.example.org or http://127.0.0.1:8000.")


def _token() -> str:
    token = os.environ.get("WILDCALL_TOKEN", "").strip().strip("'\"").removeprefix("Bearer ")
    if not token:
        raise CommandError("Set WILDCALL_TOKEN to a token from the bot's account page, under API tokens.")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise CommandError("WILDCALL_TOKEN must hold one token, and nothing else.")
    return token
