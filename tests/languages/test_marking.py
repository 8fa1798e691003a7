import re

import pytest

from tests.support.programs import ROOT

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
