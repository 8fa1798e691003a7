import os
import re
import runpy
import secrets

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail

from tests.support.programs import ROOT
from tests.support.receivers import MailServer
from tests.support.server import Server
from wildcall import environment

BAD = [
    ("WILDCALL_DATA", __file__),
    ("WILDCALL_URL", "uno"),
    ("WILDCALL_URL", "https://example.org/uno"),
    ("WILDCALL_URL", "https://user:hunter2@example.org"),
    ("DATABASE_URL", "sqlite://"),
    ("DATABASE_URL", "sqlite:///no/such/folder/site.sqlite3"),
    ("EMAIL_URL", "smtp://"),
    ("WILDCALL_SECRET_KEY", "hunter2"),
    ("WILDCALL_METRICS_TOKEN", "hunter2"),
    ("WILDCALL_DEBUG", "flase"),
    ("WILDCALL_REACTIONS_ONLY", "2"),
    ("WILDCALL_PAUSE_SCALE", "x"),
    ("WILDCALL_PAUSE_SCALE", "nan"),
    ("WILDCALL_PUSH_SERVICES", "push.example.org"),
    ("WILDCALL_EMAIL_FROM", "Wildcall"),
    ("WILDCALL_LOG_FORMAT", "xml"),
    ("WILDCALL_LOG_LEVEL", "debug"),
    ("DATABASE_URL", "mysql://x"),
    ("DATABASE_URL", "postgres://user:hunter2@localhost:port/name"),
    ("DATABASE_URL", "postgres://user:hunter2@localhost"),
    ("REDIS_URL", "localhost:6379"),
    ("EMAIL_URL", "mail.example.org"),
]

# Each with a part of its remedy.
MISREAD = [
    ("EMAIL_URL", "smtp://me:12#hunter2@host:25", "%23"),
    ("EMAIL_URL", "smtp://me:12/hunter2@host:25", "%2F"),
    ("EMAIL_URL", "smtp://me:12?hunter2@host:25", "%3F"),
    ("EMAIL_URL", "smtp://me:hunter2#cd@host:25", "%23"),
    ("EMAIL_URL", "smtp://me:[hunter2@host:25", "%5B"),
    ("EMAIL_URL", "smtp://me:hunter2@host:587?tls=True", "smtp+tls://"),
    ("EMAIL_URL", "smtps://me:hunter2@host:465", "smtp+ssl://"),
    ("EMAIL_URL", "smtp+ssl://me:hunter2@host:587", "smtp+tls:// for port 587"),
    ("EMAIL_URL", "smtp+tls://me:hunter2@host:465", "smtp+ssl:// for port 465"),
    ("EMAIL_URL", "smtp://:hunter2@host", "needs a user"),
    ("EMAIL_URL", "smtp://me:hünter2@host", "ASCII"),
    ("DATABASE_URL", "postgres://me:12#hunter2@host/name", "%23"),
    ("DATABASE_URL", "postgres://me:12/hunter2@host/name", "%2F"),
    ("DATABASE_URL", "postgres://me:hunter2@host/name # the real one", "#"),
    ("DATABASE_URL", "postgres://me:hunter2@host/name?conn_max_age=60", "leave out"),
    ("DATABASE_URL", "sqlite://folder/site.sqlite3", "sqlite:///relative"),
    ("DATABASE_URL", "sqlite:///:memory:", "name a file"),
    ("REDIS_URL", "redis://default:12#hunter2@host", "%23"),
    ("REDIS_URL", "redis://:hunter2@host/wildcall", "number"),
    ("REDIS_URL", "redis://:hunter2@host?ssl=true", "rediss://"),
    ("REDIS_URL", "rediss://:hunter2@host?verify=no", "ssl_cert_reqs"),
    ("REDIS_URL", "rediss://:hunter2@host?ssl_cert_reqs=yes", "required"),
    ("WILDCALL_URL", "http://my_nas:8000", "IP address"),
    ("WILDCALL_URL", "http://0.0.0.0:8000", "--host"),
    ("WILDCALL_URL", "http://nas:80000", "65535"),
    ("WILDCALL_URL", "https://bücher.example", "xn--"),
    ("WILDCALL_URL", "https://.example.org", "https://uno.example.org"),
    ("WILDCALL_EMAIL_FROM", "Wildcall uno@example.org", "<uno@example.org>"),
    ("WILDCALL_EMAIL_FROM", "one@example.org, two@example.org", "one address"),
    ("WILDCALL_EMAIL_FROM", "A <one@example.org>, B <two@example.org>", "one address"),
    ("WILDCALL_EMAIL_FROM", "uno@", "one address"),
    ("WILDCALL_METRICS_TOKEN", "hunter2 with twenty länge", "ASCII"),
    ("WILDCALL_SECRET_KEY", "$(openssl rand -hex 32)", "50 or more"),
    ("WILDCALL_DATA", "$HOME/wildcall", "Write the path out"),
    ("WILDCALL_DATA", '"/srv/wildcall"', "no quotes"),
    ("WILDCALL_DATA", "~nobody-of-that-name/wildcall", "Write the path out"),
]


@pytest.fixture
def read(monkeypatch, tmp_path):
    """The settings that some variables give, without the cost of a process."""

    def settings_from(**variables):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(os, "environ", {"WILDCALL_DATA": str(tmp_path)} | variables)
        return runpy.run_path(ROOT / "platform/wildcall/settings.py")

    return settings_from


@pytest.mark.parametrize(("name", "value", "remedy"), MISREAD)
def test_a_value_that_would_be_misread_is_refused_with_its_remedy(read, name, value, remedy):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} .*{re.escape(remedy)}") as refusal:
        read(**{name: value})
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "value", "setting", "expected"),
    [
        ("WILDCALL_URL", '"https://Uno.example.org:443/"', "SITE_URL", "https://uno.example.org"),
        ("WILDCALL_URL", "http://[fd00::7]:8000", "SITE_URL", "http://[fd00::7]:8000"),
        ("WILDCALL_URL", "http://nas:8000\r", "SITE_URL", "http://nas:8000"),
        ("WILDCALL_DEBUG", "'True'", "DEBUG", True),
        ("WILDCALL_SECRET_KEY", f'"{"abcde" * 10}"', "SECRET_KEY", f'"{"abcde" * 10}"'),
        (
            "WILDCALL_PUSH_SERVICES",
            "https://A.test https://b.test/",
            "PUSH_SERVICES",
            ["https://a.test", "https://b.test"],
        ),
        ("EMAIL_URL", "smtp://me:12%23cd@host:25/", "EMAIL_HOST_PASSWORD", "12#cd"),
        ("EMAIL_URL", "smtp://me:p@ss: +1@host", "EMAIL_HOST_PASSWORD", "p@ss: +1"),
        ("EMAIL_URL", "smtp+tls://me@example.org:secret@host:587", "EMAIL_HOST_USER", "me@example.org"),
        ("EMAIL_URL", "smtp://host:587?email_use_tls=1", "EMAIL_USE_TLS", 1),
        ("REDIS_URL", "redis://:p@ss@host", "REDIS_URL", "redis://:p@ss@host"),
        ("REDIS_URL", "rediss://host/0", "CELERY_BROKER_URL", "rediss://host/0?ssl_cert_reqs=required"),
        (
            "REDIS_URL",
            "rediss://host?ssl_cert_reqs=CERT_NONE",
            "REDIS_URL",
            "rediss://host?ssl_cert_reqs=none",
        ),
        (
            "REDIS_URL",
            "rediss://host?ssl_check_hostname=false&ssl_ca_path=certs",
            "REDIS_URL",
            "rediss://host?ssl_check_hostname=false&ssl_ca_path=certs&ssl_cert_reqs=required",
        ),
    ],
)
def test_a_value_as_people_type_it_is_understood(read, name, value, setting, expected):
    assert read(**{name: value})[setting] == expected


@pytest.mark.parametrize(
    ("url", "host", "name"),
    [
        ("postgresql://me@server:p%2Fw@host:5433/uno?sslmode=require", "host", "uno"),
        ("postgres://host/uno?user=me@server", "host", "uno"),
        ("postgres:////run/postgresql/uno", "/run/postgresql", "uno"),
        ("sqlite:////srv/me@home/site.sqlite3", "", "/srv/me@home/site.sqlite3"),
    ],
)
def test_every_form_of_a_databases_address_is_understood(read, url, host, name):
    database = read(DATABASE_URL=url)["DATABASES"]["default"]
    assert (database["HOST"], database["NAME"]) == (host, name)


@pytest.mark.parametrize(
    ("variables", "who", "address"),
    [
        ({"WILDCALL_EMAIL_FROM": "Wildcall, Club <uno@example.org>"}, "Wildcall, Club", "uno@example.org"),
        ({"WILDCALL_EMAIL_FROM": '"Wildcall, Club" <uno@example.org>'}, "Wildcall, Club", "uno@example.org"),
        ({"WILDCALL_EMAIL_FROM": '"Zoë: UNO<uno@example.org>"'}, "Zoë: UNO", "uno@example.org"),
        ({"WILDCALL_EMAIL_FROM": "uno@example.org (Club)"}, "Club", "uno@example.org"),
        ({"WILDCALL_EMAIL_FROM": "uno@nas"}, "", "uno@nas"),
        ({"WILDCALL_URL": "https://uno.example.org:8443"}, "Wildcall", "wildcall@uno.example.org"),
        (
            {"WILDCALL_URL": "https://uno.example.org", "EMAIL_URL": "smtp://me%40example.net:p@h"},
            "Wildcall",
            "me@example.net",
        ),
        (
            {"WILDCALL_URL": "http://192.0.2.77:8000", "EMAIL_URL": "smtp://apikey:p@h"},
            "Wildcall",
            "wildcall@localhost",
        ),
    ],
)
def test_the_sender_reaches_a_mail_server_as_it_was_meant(read, settings, variables, who, address):
    with MailServer() as mail:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mail.port
        send_mail("Hello", "", read(**variables)["DEFAULT_FROM_EMAIL"], ["ana@example.org"])
    [(_when, message)] = mail.received
    [sender] = message["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (who, address)


def test_every_example_in_the_docs_is_accepted(read):
    text = "".join((ROOT / page).read_text() for page in ("docs/hosting.md", "docker/example.env"))
    for name, scheme in {"EMAIL_URL": "smtp", "DATABASE_URL": "postgres", "REDIS_URL": "redis"}.items():
        examples = re.findall(rf"\b{scheme}[\w+]*://\w[^\s`]+", text)
        assert examples
        for example in examples:
            read(**{name: example})


def test_only_a_name_that_resembles_an_unset_setting_is_taken_for_a_slip(read):
    strangers = ["WILDCALL_SECRETKEY", "WILDCALL_DATABASE_URL", "wildcall_url", "WILDCALL_SERVICE_HOST"]
    read(**dict.fromkeys(strangers, "x"))
    assert dict(environment.misspellings()) == {
        "WILDCALL_SECRETKEY": "WILDCALL_SECRET_KEY",
        "WILDCALL_DATABASE_URL": "DATABASE_URL",
        "wildcall_url": "WILDCALL_URL",
    }


@pytest.mark.end_to_end
def test_a_slip_in_a_name_and_a_sender_that_mail_servers_refuse_are_named_at_the_start(tmp_path):
    with Server(tmp_path, WILDCALL_EMAIL_FORM="uno@example.org", EMAIL_URL="smtp://127.0.0.1:1") as server:
        assert "WILDCALL_EMAIL_FORM is not a setting" in server.output()
        assert "refuse mail from localhost. Set WILDCALL_EMAIL_FROM." in server.output()


@pytest.mark.end_to_end
def test_without_postgresqls_library_sqlite_runs_and_a_postgresql_host_is_told_what_to_install(tmp_path):
    # Asked for a build that is not installed, psycopg fails to import as it does when it finds no libpq.
    with Server(tmp_path, PSYCOPG_IMPL="c") as server:
        assert server.player().create({"bot": "normal"})
        server.env["DATABASE_URL"] = "postgres://127.0.0.1:1/none"
        [line] = server.run("migrate").stderr.splitlines()
    assert "DATABASE_URL needs PostgreSQL's client library" in line


@pytest.mark.parametrize(("name", "value"), BAD)
@pytest.mark.end_to_end
def test_a_bad_setting_is_named_in_one_line_that_repeats_no_secret(tmp_path, name, value):
    result = Server(tmp_path, **{name: value}).run("serve", "--port", "0")
    [line] = result.stderr.splitlines()
    assert (result.returncode, name in line, "hunter2" in line) == (1, True, False)


def test_every_setting_is_checked_and_is_in_the_table():
    source = (ROOT / "platform/wildcall/settings.py").read_text()
    read = set(re.findall(r'(?:env|sender|service_urls)\.\w+\(\s*"([A-Z_]+)"', source))
    documented = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/hosting.md").read_text(), re.M)
    assert read == set(documented) == set(dict(BAD))


@pytest.mark.end_to_end
def test_a_part_of_a_cluster_names_the_settings_that_it_lacks(tmp_path):
    [line] = Server(tmp_path, WILDCALL_URL="https://uno.example.org").run("web").stderr.splitlines()
    assert "Set WILDCALL_SECRET_KEY, DATABASE_URL, REDIS_URL," in line


@pytest.mark.end_to_end
def test_djangos_deployment_check_is_clean_behind_tls(tmp_path):
    site = Server(
        tmp_path, WILDCALL_URL="HTTPS://uno.example.org/", WILDCALL_SECRET_KEY=secrets.token_hex(32)
    )
    result = site.run("check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.end_to_end
def test_a_cluster_refuses_an_address_that_its_proxy_would_misread(tmp_path):
    shared = {"DATABASE_URL": "postgres://127.0.0.1:1/none", "REDIS_URL": "redis://127.0.0.1:1"}
    site = Server(
        tmp_path, WILDCALL_URL="https://uno.example.org/", WILDCALL_SECRET_KEY=secrets.token_hex(32), **shared
    )
    assert "must not end with a slash" in site.run("beat").stderr
