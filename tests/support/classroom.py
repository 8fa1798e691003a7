"""Many people behind one address, who all press the button together."""

from concurrent.futures import ThreadPoolExecutor

import httpx
from django.contrib.auth.hashers import PBKDF2PasswordHasher

PASSWORD = "plum orchard 9"
_CSRF = "x" * 32


class Classroom:
    def __init__(self, server, size):
        """The accounts have the real, slow kind of password hash."""
        self.url, self.names = server.url, [server.player().name for _ in range(size)]
        hasher = PBKDF2PasswordHasher()
        values = {"password": hasher.encode(PASSWORD, hasher.salt())}
        server.backstage("update", model="accounts.User", where={"username__in": self.names}, values=values)

    def log_in(self, password=PASSWORD, names=None):
        def post(name):
            form = {"login": name, "password": password, "csrfmiddlewaretoken": _CSRF}
            return http.post("/accounts/login/", data=form, headers={"Cookie": f"csrftoken={_CSRF}"})

        names = names or self.names
        with httpx.Client(base_url=self.url, timeout=180) as http, ThreadPoolExecutor(len(names)) as pool:
            return list(pool.map(post, names))
