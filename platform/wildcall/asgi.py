"""The ASGI application: ``daphne wildcall.asgi:application``."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wildcall.settings")
pages = get_asgi_application()

from games.api.sockets.routing import sockets  # noqa: E402  (needs the models loaded above)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
