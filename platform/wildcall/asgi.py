"""The ASGI application, which ``wildcall serve`` and ``wildcall web`` run."""

import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wildcall.settings")
django.setup(set_prefix=False)

# These need the models, which were loaded above.
from games.api.sockets.routing import sockets  # noqa: E402
from wildcall import pulse  # noqa: E402
from wildcall.serving.gate import Gate  # noqa: E402
from wildcall.serving.handler import Handler  # noqa: E402
from wildcall.serving.kept_files import KeptFiles  # noqa: E402

application = ProtocolTypeRouter({"http": KeptFiles(Gate(Handler())), "websocket": sockets})
pulse.start()
