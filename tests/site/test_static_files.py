import gzip

import pytest
from django.templatetags.static import static

from tests.support.programs import ROOT

NAME = "js/lib/dom.js"
CONTENT = (ROOT / "frontend/static" / NAME).read_bytes()


def test_a_file_is_compressed_for_those_who_ask_and_may_be_kept_for_good(client):
    plain, packed = (
        client.get(static(NAME), headers={"Accept-Encoding": way}) for way in ("identity", "gzip")
    )
    assert plain.getvalue() == gzip.decompress(packed.getvalue()) == CONTENT
    assert "immutable" in packed["Cache-Control"]
    assert "Accept-Encoding" in plain["Vary"]


@pytest.mark.parametrize("folder", ["/static/", "/static/0123456789ab/"])
def test_an_address_of_no_version_or_of_another_gives_the_file_but_not_to_keep(client, folder):
    response = client.get(folder + NAME)
    assert (response.getvalue(), response["Cache-Control"]) == (CONTENT, "max-age=0, public")


def test_a_missing_file_is_not_remembered_as_missing(client, db):
    response = client.get(static("js/missing.js"))
    assert (response.status_code, "no-store" in response["Cache-Control"]) == (404, True)
