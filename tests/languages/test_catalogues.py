"""Each language has exactly the source's messages, translated with the same placeholders and markup."""

import re

import pytest
from babel.messages import Message
from django.conf import settings
from django.utils.translation import to_locale

from tests.support import messages
from tests.support.programs import ROOT

pytestmark = pytest.mark.xdist_group("catalogues")

LOCALES = [to_locale(code) for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
PLACEHOLDER = re.compile(r"%\(\w+\)[\d.]*[sdf]|%[sd]|\{\w*\}")
TAG = re.compile(r"</?[a-z][^<>]*>")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return messages.extract(tmp_path_factory.mktemp("source"))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def fault_in(message, plurals):
    originals, translations = forms(message.id), forms(message.string)
    if message.fuzzy:
        return "stale"
    if not all(translations) or len(translations) != (plurals if message.pluralizable else 1):
        return "missing"
    # One form may say "a card" where another counts, unless it is the only form.
    in_all = set.intersection(*(set(PLACEHOLDER.findall(text)) for text in originals))
    in_any = set(PLACEHOLDER.findall(" ".join(originals)))
    for text in translations:
        needed = set(PLACEHOLDER.findall(originals[-1])) if text is translations[-1] else in_all
        if not needed <= set(PLACEHOLDER.findall(text)) <= in_any:
            return "placeholder"
        if in_any and "%" in PLACEHOLDER.sub("", text.replace("%%", "")):
            return "percent sign"
        if sorted(TAG.findall(text)) != sorted(TAG.findall(originals[-1])):
            return "markup"
        # A template puts a translation into an attribute as it stands.
        if re.search('["<]', TAG.sub("", text)) and not re.search('["<]', TAG.sub("", originals[-1])):
            return "markup"
    return None


@pytest.mark.parametrize("domain", messages.DOMAINS)
@pytest.mark.parametrize("locale", LOCALES)
def test_a_catalogue_is_whole_and_current(source, locale, domain):
    catalogue = messages.catalogue(locale, domain)
    assert keys(catalogue) == keys(source[domain]), "Run scripts/messages, and translate what is new."
    faults = {
        each.id: fault for each in catalogue if each.id and (fault := fault_in(each, catalogue.num_plurals))
    }
    assert faults == {}


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        (Message("%(name)s passed.", "%(name)s passt."), None),
        (Message(("A card", "%(count)s cards"), ("Eine Karte", "%(count)s Karten")), None),
        (Message("%(name)s passed.", ""), "missing"),
        (Message(("A card", "%(count)s cards"), ("Eine Karte", "")), "missing"),
        (Message("%(name)s passed.", "%(name)s zieht.", flags=["fuzzy"]), "stale"),
        (Message("%(name)s passed.", "%(Name)s passt."), "placeholder"),
        (Message("%(name)s passed.", "Jemand passt."), "placeholder"),
        (Message(("A card", "%(count)s cards"), ("Eine Karte", "Karten")), "placeholder"),
        (Message("%(share)s%% won", "%(share)s % gewonnen"), "percent sign"),
        (Message("Press <b>Play</b>", "Drücke <b>Spielen"), "markup"),
        (Message("Press Play", 'Drücke "Spielen"'), "markup"),
    ],
)
def test_each_kind_of_fault_is_found(message, fault):
    assert fault_in(message, plurals=2) == fault


def test_every_catalogue_is_offered():
    assert {folder.name for folder in messages.LOCALES.iterdir()} == set(LOCALES)


def test_gettext_finds_the_text_of_python_templates_and_scripts(source):
    scripts = "".join(path.read_text() for path in (ROOT / "frontend/static/js").rglob("*.js"))
    in_scripts = set(re.findall(r'\bn?gettext\(\s*"([^"]+)"', scripts))
    assert len(in_scripts) > 50
    assert in_scripts <= {key[1] for key in keys(source["djangojs"])}
    assert {"Make a table", "This match is over."} <= {key[1] for key in keys(source["django"])}
