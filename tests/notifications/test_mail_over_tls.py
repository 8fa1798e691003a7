"""`wildcall serve`, set up by `EMAIL_URL` alone, and a mail server that insists on TLS and a password."""

import ssl

import httpx
import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tests.support.receivers import MailServer
from tests.support.server import Server, wait_for


@pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")
@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
@pytest.mark.end_to_end
def test_mail_goes_over_tls_and_only_to_a_server_that_proves_its_name(tmp_path, scheme):
    def authenticate(server, session, envelope, mechanism, login):
        logins.append((login.login, login.password, bool(server.transport.get_extra_info("ssl_object"))))
        return AuthResult(success=True)

    def sign_up(name):
        with httpx.Client(base_url=site.url, follow_redirects=True, timeout=60) as browser:
            token = browser.get("/accounts/signup/").cookies["csrftoken"]
            form = {"username": name, "password1": "plum orchard 9", "email": f"{name}@example.org"}
            return browser.post("/accounts/signup/", data=form | {"csrfmiddlewaretoken": token}).text

    authority, tls, logins = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    # aiosmtpd counts only STARTTLS as TLS.
    options = {
        "smtp+tls": {"tls_context": tls, "require_starttls": True},
        "smtp+ssl": {"ssl_context": tls, "auth_require_tls": False},
    }
    with (
        MailServer(authenticator=authenticate, **options[scheme]) as smtp,
        Server(
            tmp_path,
            is_seeded=True,
            EMAIL_URL=f"{scheme}://club%40example.org:12%23cd@127.0.0.1:{smtp.port}",
            WILDCALL_EMAIL_FROM="Club <uno@example.org>",
            SSL_CERT_FILE=str(tmp_path / "authority.pem"),
        ) as site,
    ):
        assert "was sent to fox@example.org" in sign_up("fox")
        assert logins == [(b"club@example.org", b"12#cd", True)]

        for wrong in (authority.issue_cert("other.example.org"), trustme.CA().issue_cert("127.0.0.1")):
            wrong.configure_cert(tls)
            assert "could not be sent yet" in sign_up(
                f"owl{site.output().count('CERTIFICATE_VERIFY_FAILED')}"
            )
        assert (len(logins), site.output().count("CERTIFICATE_VERIFY_FAILED")) == (1, 2)

        # The real beat and worker try again.
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        site.backstage("update", model="accounts.Letter", where={}, values={"due_at": "2000-01-01T00:00Z"})
        wait_for(lambda: len(smtp.received) == 3, "the retries")
    assert {message["To"] for _, message in smtp.received} == {
        f"{name}@example.org" for name in ("fox", "owl0", "owl1")
    }
