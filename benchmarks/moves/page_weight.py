"""What a browser downloads on its first visit to a table."""

import tempfile
from pathlib import Path

from tests.support import chromium
from tests.support.server import Server


def kilobytes() -> float:
    executable = chromium.quickest_executable()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium.launched(executable) as browser,
    ):
        player, context = server.player(), browser.new_context()
        context.add_cookies([{"name": "sessionid", "value": player.session, "url": server.url}])
        page = context.new_page()
        page.goto(f"{server.url}/m/{player.create(*[{'bot': 'normal'}] * 3)}/")
        return chromium.kilobytes_of_table(page)
