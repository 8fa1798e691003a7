"""`wildcall serve` behind real nginx: the documented example, and the example with a line left out."""

import os
import re
import ssl
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from tests.support import programs
from tests.support.certificates import self_signed
from tests.support.programs import ROOT
from tests.support.records import EXPORTS
from tests.support.server import Server, wait_for
from tests.support.services import Service, free_port

pytestmark = pytest.mark.xdist_group("proxies")


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    url = f"https://localhost:{free_port()}"
    with Server(tmp_path_factory.mktemp("site"), is_seeded=True, WILDCALL_URL=url) as running:
        yield running


@pytest.fixture
def through_nginx(browser, hosted, tmp_path):
    @contextmanager
    def page_through(without=None, url=hosted.env["WILDCALL_URL"]):
        certificate, _key = self_signed(tmp_path)
        example = (ROOT / "docker/nginx.conf").read_text()
        if without:
            example, lines = re.subn(rf"proxy_set_header {without} .*", "", example)
            assert lines == 1
        for theirs, ours in {
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{httpx.URL(url).port}",
            "/etc/letsencrypt/live/uno.example.org": str(tmp_path),
            "http://127.0.0.1:8000": hosted.url,
        }.items():
            example = example.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        own_folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            ("user root;" if os.geteuid() == 0 else "")
            + f"daemon off; pid {tmp_path}/pid; events {{}} http {{access_log off; {own_folders}\n{example}}}"
        )
        command = [programs.find("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]
        trust = ssl.create_default_context(cafile=certificate)
        with (
            Service(
                command, lambda: httpx.get(f"{url}/static/img/logo.svg", verify=trust), log=tmp_path / "log"
            ) as nginx,
            browser.new_context(base_url=url, ignore_https_errors=True) as context,
        ):
            nginx.wait_until_ready()
            yield context.new_page()

    return page_through


def start_a_match(page):
    page.goto("/")
    page.locator("form[action='/play/'] button").first.click()


def test_the_example_carries_a_match_and_a_large_file_and_nothing_is_logged(through_nginx, hosted):
    already_logged = hosted.output()
    with through_nginx() as page:
        start_a_match(page)
        page.wait_for_selector(".table[data-seq]")
        expect(page.locator("#connection")).to_be_hidden()
        file = (EXPORTS / "official.json").read_bytes().ljust(16 * 2**20)
        assert page.request.post("/api/v1/replays/", data=file, timeout=60_000).json()["frames"]
    assert hosted.output() == already_logged


@pytest.mark.parametrize("header", ["Upgrade", "Connection"])
def test_a_missing_upgrade_is_named_on_the_table_and_in_the_log(through_nginx, hosted, header):
    with through_nginx(without=header) as page:
        with page.expect_response(lambda response: response.status == 426):
            start_a_match(page)
        expect(page.locator("#connection")).to_contain_text("a proxy or firewall is blocking its WebSocket")
    assert "A proxy must pass on the Upgrade and Connection headers" in hosted.output()


def test_a_missing_scheme_is_named_instead_of_redirecting_for_ever(through_nginx, hosted):
    with through_nginx(without="X-Forwarded-Proto") as page:
        assert page.goto("/rules/").status == 500
        expect(page.get_by_text("does not send X-Forwarded-Proto: https")).to_be_visible()
    assert hosted.output().count("X-Forwarded-Proto") == 1


def test_a_missing_client_address_is_named_in_the_log(through_nginx, hosted):
    with through_nginx(without="X-Forwarded-For") as page:
        assert page.goto("/rules/").ok
    wait_for(lambda: "does not set X-Forwarded-For" in hosted.output())


def test_a_proxy_at_another_address_than_the_setting_is_named_at_the_first_form(through_nginx, hosted):
    with through_nginx(without="Host", url=f"https://localhost:{free_port()}") as page:
        start_a_match(page)
        expect(page.get_by_text("Its host sets that with WILDCALL_URL")).to_be_visible()
    assert "its page is not at WILDCALL_URL" in hosted.output()
