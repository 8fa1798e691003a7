import re
import secrets

import pytest

from tests.support.programs import ROOT
from tests.support.server import Server

BAD = [
    ("WILDCALL_DATA", __file__),
    ("WILDCALL_URL", "uno"),
    ("WILDCALL_URL", "https://example.org/uno"),
    ("WILDCALL_URL", "https://user:hunter2@example.org"),
    ("DATABASE_URL", "sqlite://"),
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


@pytest.mark.parametrize(("name", "value"), BAD)
def test_a_bad_setting_is_named_in_one_line_that_repeats_no_secret(tmp_path, name, value):
    result = Server(tmp_path, **{name: value}).run("serve", "--port", "0")
    [line] = result.stderr.splitlines()
    assert (result.returncode, name in line, "hunter2" in line) == (1, True, False)


def test_every_setting_is_checked_and_is_in_the_table():
    read = set(re.findall(r'env\.\w+\(\s*"([A-Z_]+)"', (ROOT / "platform/wildcall/settings.py").read_text()))
    documented = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/hosting.md").read_text(), re.M)
    assert read - {"@"} == set(documented) == set(dict(BAD))


def test_a_part_of_a_cluster_names_the_settings_that_it_lacks(tmp_path):
    [line] = Server(tmp_path, WILDCALL_URL="https://uno.example.org").run("web").stderr.splitlines()
    assert "Set WILDCALL_SECRET_KEY, DATABASE_URL, REDIS_URL," in line


def test_djangos_deployment_check_is_clean_behind_tls(tmp_path):
    site = Server(
        tmp_path, WILDCALL_URL="HTTPS://uno.example.org/", WILDCALL_SECRET_KEY=secrets.token_hex(32)
    )
    result = site.run("check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_cluster_refuses_an_address_that_its_proxy_would_misread(tmp_path):
    shared = {"DATABASE_URL": "postgres://127.0.0.1:1/none", "REDIS_URL": "redis://127.0.0.1:1"}
    site = Server(
        tmp_path, WILDCALL_URL="https://uno.example.org/", WILDCALL_SECRET_KEY=secrets.token_hex(32), **shared
    )
    assert "must not end with a slash" in site.run("beat").stderr
