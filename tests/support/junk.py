"""Files of about a given size that are no match, each costly to a naive reader in its own way."""

import json

from tests.support.programs import ROOT

_SOUND = json.loads((ROOT / "tests/records/exports/official.json").read_bytes())
_STAMP = '"at":"2030-01-01T00:00:00Z"'


def _in_field(field, item, start="[", end="]"):
    """A sound file, but for ``field``, which is filled with ``item``. Any # in it counts up."""

    def make(size):
        outline = json.dumps(_SOUND | {"events": [], field: "HERE"})
        count = (size - len(outline) - len(start) - 100) // (len(item) + 1 + 5 * item.count("#"))
        first = start.count('"seq"') + 1
        numbered = (item.replace("#", str(seq)) for seq in range(first, first + count))
        items = ",".join(numbered if "#" in item else [item] * count)
        return outline.replace('"HERE"', f"{start}{items}{end}").encode()

    return make


KINDS = {
    "open brackets": lambda size: b"[" * size,
    "deep events": lambda size: b'{"events":'.ljust(size, b"["),
    "empty events": _in_field("events", "{}"),
    "numbers for events": _in_field("events", "0"),
    "stamps for events": _in_field("events", f'{{"seq":1,{_STAMP}}}'),
    "one huge event": _in_field("events", "{}", f'[{{"seq":1,{_STAMP},"x":[', "]}]"),
    "padded events": _in_field(
        "events", f'{{"seq":#,{_STAMP},"type":"passed","seat":0,"x":[{"{}," * 999}0]}}'
    ),
    "real events out of turn": _in_field(
        "events",
        f'{{"seq":#,{_STAMP},"type":"passed","seat":0}}',
        json.dumps(_SOUND["events"][:9])[:-1] + ",",
    ),
    "a huge format": _in_field("format", "{}"),
    "many card texts": _in_field("card_texts", '"ab"'),
    "wide text": lambda size: '{"x":"😀'.encode().ljust(size - 2, b"a") + b'"}',
}
