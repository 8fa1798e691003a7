import re
import shutil
import subprocess
import sys

import pytest

from tests.support import programs
from tests.support.programs import ROOT
from tests.support.server import environment

TEMPLATES = sorted((ROOT / "frontend/templates").rglob("*.html"))
# Names, key caps and notation, which stay as they are in every language.
UNTRANSLATED = {"Wildcall", "D", "P", "U", "C", "B", "R", "H", "L", "M", "S", "V"}


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda path: path.name)
def test_a_template_has_no_unmarked_words(template):
    source = re.sub(
        r"{% blocktranslate.*?endblocktranslate %}|{% block width %}\w+", "", template.read_text(), flags=re.S
    )
    source = re.sub(r"{%.*?%}|{{.*?}}|{#.*?#}", "", source, flags=re.S)
    spoken = re.findall(r'(?:aria-label|placeholder|alt|title)="([^"]*)"', source)
    words = re.findall(r"[A-Za-z]+", " ".join([re.sub(r"<[^>]*>", " ", source), *spoken]))
    assert set(words) <= UNTRANSLATED


def test_gettext_finds_the_text_of_python_templates_and_javascript(tmp_path):
    programs.find("xgettext")
    # The copy is what runs, or makemessages would write into the checkout.
    shutil.copy(ROOT / "manage.py", tmp_path)
    for package in ("frontend", "games"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
        (tmp_path / package / "locale").mkdir()
    for domain in ("django", "djangojs"):
        command = [
            sys.executable,
            "manage.py",
            "makemessages",
            "--locale",
            "de",
            "--domain",
            domain,
            "--no-wrap",
        ]
        subprocess.run(
            command, cwd=tmp_path, env=environment(tmp_path / "data"), check=True, capture_output=True
        )
    catalog = "".join(path.read_text() for path in tmp_path.rglob("*.po"))

    scripts = "".join(path.read_text() for path in (ROOT / "frontend/static/js").rglob("*.js"))
    in_scripts = re.findall(r'\bn?gettext\(\s*"([^"]+)"', scripts)
    assert len(in_scripts) > 50
    for text in ["Make a table", "Partners need exactly four seats.", "This match is over.", *in_scripts]:
        assert f'msgid "{text}"' in catalog
