"""Settings. What a host may change comes from the environment; docs/hosting.md lists it."""

import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.conf import global_settings
from django.http.request import split_domain_port

import frontend
from wildcall import data_folder, sender, service_urls, wrong_host
from wildcall import environment as env

DATA_FOLDER = data_folder.prepare(env.verbatim("WILDCALL_DATA"))
SECRET_KEY = env.secret("WILDCALL_SECRET_KEY", least=50) or data_folder.secret_key(DATA_FOLDER)
DEBUG = env.flag("WILDCALL_DEBUG")
PAUSE_SCALE = env.number("WILDCALL_PAUSE_SCALE", 1.0)
REACTIONS_ONLY = env.flag("WILDCALL_REACTIONS_ONLY")
METRICS_TOKEN = env.secret("WILDCALL_METRICS_TOKEN", least=20)
env.require(METRICS_TOKEN.isascii(), "WILDCALL_METRICS_TOKEN", "must be in ASCII, to be sent in a header")

SITE_URL = env.site_address("WILDCALL_URL")
# Without one, `wildcall serve` puts in this machine's.
SITE_URL_IS_A_GUESS = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(SITE_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [SITE_URL]

INSTALLED_APPS = [
    "wildcall.apps.SiteConfig",
    "frontend",
    "games.api",
    "games.chat",
    "games.clubs",
    "games.coaching",
    "games.game_nights",
    "games.friends",
    "games.notifications",
    "games.online",
    "games.puzzles",
    "games.ranking",
    "games.tournaments",
    "games.matches",
    "accounts",
    "allauth",
    "allauth.account",
    "csp",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
    "wildcall.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "wildcall.proxies.NameMissingHeaders",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "wildcall.static_files.Middleware",
    "frontend.privacy.KeepNoCopies",
    "accounts.sessions.Middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "frontend.middleware.SpeakTheirLanguage",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "frontend.middleware.ShowTheBannedTheirBan",
    "frontend.middleware.SendTurnedAwayGuestsToLogIn",
]
ROOT_URLCONF = "wildcall.urls"

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # The invitation's QR code is written into its page.
        "img-src": [SELF, "data:"],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
CSRF_FAILURE_VIEW = "wildcall.proxies.csrf_failure"
# Wildcall speaks only HTTP, so an https address means that a proxy stands in front and sets these headers.
BEHIND_PROXY = SITE_URL.startswith("https://")
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$", "^static/"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Whether HSTS binds the whole domain, and for good, is for the domain's owner to say.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "frontend.context.site",
            ]
        },
    }
]
FORM_RENDERER = "frontend.forms.rendering.Renderer"
LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("pt-br", "Português (Brasil)"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("zh-hans", "简体中文"),
]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
# The one catalogue of all the apps. Named here, it goes before those of the libraries.
LOCALE_PATHS = [Path(__file__).with_name("locale")]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STORAGES = global_settings.STORAGES | {"staticfiles": {"BACKEND": "wildcall.static_files.Storage"}}
WHITENOISE_USE_FINDERS = True
# A service worker must be served from the top of the site.
WHITENOISE_ROOT = Path(frontend.__file__).with_name("root")
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
# For an address without the current version in it.
WHITENOISE_MAX_AGE = 0
# WhiteNoise reads files synchronously. They are small, so Django's buffering of them costs nothing.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database = service_urls.database("DATABASE_URL", default_file=DATA_FOLDER / "wildcall.sqlite3")
_DATABASE_OPTIONS: dict[str, dict[str, Any]] = {
    "django.db.backends.sqlite3": {
        # A deferred transaction that turns into a write fails at once instead of waiting its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
    "django.db.backends.postgresql": {
        "pool": {"min_size": 2, "max_size": 20, "timeout": 10},
        "connect_timeout": 5,
    },
}
# A pooled connection may be from before a restart of the database.
_database["CONN_HEALTH_CHECKS"] = True
_database["OPTIONS"] = _DATABASE_OPTIONS[_database["ENGINE"]] | _database.get("OPTIONS", {})
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["ENGINE"] = "wildcall.pooled_sqlite"
DATABASES = {"default": _database}

# Messaging

REDIS_URL = service_urls.redis("REDIS_URL")
# Every client of Redis would otherwise wait for ever.
REDIS_TIMEOUTS = {"socket_timeout": 2, "socket_connect_timeout": 2}
CACHES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": REDIS_TIMEOUTS,
        }
    }
    # The list-based layer drops idle sockets with newer redis-py, and pub/sub survives a restart.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "wildcall.serving.redis_layer.RedisChannelLayer",
            "CONFIG": {"url": REDIS_URL, **REDIS_TIMEOUTS},
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    # The sweeps send a lost task again, so Redis need not keep a copy of each one that is running.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"ack_emulation": False, **REDIS_TIMEOUTS}
else:
    # It holds rate limits, which the default of 300 entries would forget.
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 20_000},
        }
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "wildcall.serving.local_layer.InProcessChannelLayer"}}
    # By default, a worker that finds its queue empty looks again after a second.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}
    CELERY_BROKER_URL = "memory://localhost"
    CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

CELERY_TASK_DEFAULT_QUEUE = "play"
CELERY_TASK_IGNORE_RESULT = True
# A lost task costs a second, since the sweep sends it again. A move must not wait for the broker.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
_SECONDS_BETWEEN_RUNS = {
    "accounts.tasks.lift_expired_bans": 30,
    "accounts.tasks.sweep_letters": 5,
    "games.clubs.tasks.find_admins": 60,
    "games.clubs.tasks.turn_seasons": 30,
    "games.coaching.tasks.sweep": 10,
    "games.game_nights.tasks.sweep": 5,
    "games.matches.tasks.sweep": 1,
    "games.matches.tasks.tidy_up": 3600,
    "games.notifications.tasks.sweep": 2,
    "games.notifications.tasks.tidy_up": 3600,
    "games.online.tasks.sweep": 2,
    "games.online.tasks.tidy_up": 3600,
    "games.ranking.tasks.make_matches": 1,
    "games.ranking.tasks.sweep_results": 5,
    "games.ranking.tasks.correct_ratings": 60,
    "games.tournaments.tasks.sweep": 2,
    "wildcall.tasks.check_on_workers": 10,
}
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": 5 * seconds}}
    for task, seconds in _SECONDS_BETWEEN_RUNS.items()
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
# A guest's cookie is the only key to their matches.
SESSION_COOKIE_AGE = 365 * 24 * 3600

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {"login": "accounts.forms.LoginForm", "signup": "accounts.forms.SignupForm"}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Wildcall] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# So that an address is taken only once it is confirmed, which the adapter checks.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_RATE_LIMITS = {
    # Room for a class or a party behind one address, typing mistakes included.
    "signup": "40/m/ip",
    "login": "60/m/ip",
    "login_failed": "40/m/ip,10/5m/key",
    # django-allauth's own limit drops the mail without a word, so the adapter has one instead.
    "confirm_email": None,
    "confirmation_mail": "3/10m/key",
}
ACCOUNT_SESSION_REMEMBER = True
# Guests are logged in, and must still reach the sign-up and login pages.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False

_mail = service_urls.mail("EMAIL_URL")
globals().update(_mail)
EMAIL_IS_SET_UP = bool(_mail["EMAIL_HOST"])
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = sender.chosen("WILDCALL_EMAIL_FROM") or sender.likeliest(
    _mail["EMAIL_HOST_USER"] or "", SITE_URL
)
PUSH_SERVICES = env.origins(
    "WILDCALL_PUSH_SERVICES",
    default=[
        "https://fcm.googleapis.com",
        "https://jmt17.google.com",
        "https://*.push.services.mozilla.com",
        "https://*.push.apple.com",
        "https://*.notify.windows.com",
    ],
)

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.tokens.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["games.api.codec.Parser"],
    "DEFAULT_RENDERER_CLASSES": ["games.api.codec.Renderer"],
    "EXCEPTION_HANDLER": "games.api.errors.handle_exception",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_CLASSES": [
        "rest_framework.throttling.AnonRateThrottle",
        "rest_framework.throttling.UserRateThrottle",
        "games.api.throttles.WriteThrottle",
    ],
    "DEFAULT_THROTTLE_RATES": {
        "anon": "600/minute",
        "user": "3000/minute",
        "new_matches": "120/minute",
        "new_tournaments": "20/minute",
        "tournaments": "120/minute",
        "chat": "30/minute",
        "hints": "60/minute",
        "files": "30/minute",
    },
    # Otherwise a client could name its own address in a header, and so dodge the limits.
    "NUM_PROXIES": 0,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Wildcall",
    "VERSION": "1",
    "DESCRIPTION": "Play, watch and replay matches. Make a token on your account page.",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["games.api.schema.add_components"],
    "SWAGGER_UI_DIST": "SIDECAR",
    # A deep link is a link inside a button, which a screen reader cannot reach.
    "SWAGGER_UI_SETTINGS": {"deepLinking": False},
}
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": None}
KNOX_TOKEN_MODEL = "knox.AuthToken"

# Logs

_FORMATTERS = {
    "plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"},
    "json": {
        "()": "pythonjsonlogger.msgspec.MsgspecFormatter",
        "fmt": ["levelname", "name", "message"],
        "rename_fields": {"levelname": "level", "name": "logger"},
        "timestamp": True,
    },
}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"chosen": _FORMATTERS[env.choice("WILDCALL_LOG_FORMAT", _FORMATTERS, "plain")]},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "chosen"}},
    # Not debug, at which libraries log what they send and receive, hidden cards included.
    "root": {
        "handlers": ["console"],
        "level": env.choice("WILDCALL_LOG_LEVEL", ["info", "warning", "error"], "warning").upper(),
    },
    "loggers": {
        "django": {"handlers": []},
        # A refused move is ordinary, and so are several tasks a second.
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": [wrong_host.explain]},
        "celery": {"level": "WARNING"},
    },
}
