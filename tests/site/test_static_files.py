import gzip
import json
import subprocess

import pytest
from django.templatetags.static import static
from rjsmin import jsmin

from tests.support import programs
from tests.support.programs import ROOT

NAME = "js/lib/dom.js"
CONTENT = (ROOT / "frontend/static" / NAME).read_bytes()


def test_a_file_is_compressed_for_those_who_ask_and_may_be_kept_for_good(client):
    plain, packed = (
        client.get(static(NAME), headers={"Accept-Encoding": way}) for way in ("identity", "gzip")
    )
    assert plain.getvalue() == CONTENT
    assert gzip.decompress(packed.getvalue()) == jsmin(CONTENT)
    assert "immutable" in packed["Cache-Control"]
    assert "Accept-Encoding" in plain["Vary"]


_NAME_THOSE_THAT_DIFFER = """
import { readFileSync } from "node:fs";
import { parse } from "acorn";
const withoutPlaces = (key, value) => (key === "start" || key === "end" ? undefined : value);
const asModule = { ecmaVersion: "latest", sourceType: "module" };
const tree = (code) => JSON.stringify(parse(code, asModule), withoutPlaces);
for (const [name, written, sent] of JSON.parse(readFileSync(0))) {
  if (tree(written) !== tree(sent)) console.log(name);
}
"""


def test_every_script_is_sent_as_the_program_that_was_written():
    """The minifier can misread a template literal inside another."""
    written = {str(path): path.read_text() for path in ROOT.glob("frontend/static/js/**/*.js")}
    assert len(written) > 50
    scripts = [[name, code, jsmin(code)] for name, code in (written | {"nested": "`${`a + b`}`"}).items()]
    node = [programs.find("node"), "--input-type=module", "--eval", _NAME_THOSE_THAT_DIFFER]
    run = subprocess.run(node, input=json.dumps(scripts), cwd=ROOT, capture_output=True, text=True)
    assert (run.stdout.splitlines(), run.stderr) == (["nested"], "")


@pytest.mark.parametrize("folder", ["/static/", "/static/0123456789ab/"])
def test_an_address_of_no_version_or_of_another_gives_the_file_but_not_to_keep(client, folder):
    response = client.get(folder + NAME)
    assert (response.getvalue(), response["Cache-Control"]) == (CONTENT, "max-age=0, public")


def test_a_missing_file_is_not_remembered_as_missing(client, db):
    response = client.get(static("js/missing.js"))
    assert (response.status_code, "no-store" in response["Cache-Control"]) == (404, True)


def test_a_style_sheet_loses_only_its_comments_and_indents(client):
    address = static("css/table/hand.css")
    written = client.get(address).getvalue().decode()
    served = gzip.decompress(client.get(address, headers={"Accept-Encoding": "gzip"}).getvalue()).decode()
    assert "/*" in written
    assert served.split() == [
        word for line in written.splitlines() if "/*" not in line for word in line.split()
    ]
