"""The ASGI application, which ``wildcall serve`` and ``wildcall web`` run."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wildcall.settings")
pages = get_asgi_application()

# These need the models, which were loaded above.
from games.api.sockets.routing import sockets  # noqa: E402
from wildcall import pulse  # noqa: E402
from wildcall.serving.gate import Gate  # noqa: E402
from wildcall.serving.kept_files import KeptFiles  # noqa: E402

application = ProtocolTypeRouter({"http": KeptFiles(Gate(pages)), "websocket": sockets})
pulse.start()
