"""Stylesheets say start and end, so that a right-to-left language needs no styles of its own."""

import re

import pytest

from tests.support.programs import ROOT

STYLES = ROOT / "frontend/static/css"
# What is the same in every language: where seats and piles stand, and what a script places by coordinates.
PHYSICAL = {"cards.css"} | {
    f"table/{name}.css" for name in ("bubbles", "effects", "felt", "hand", "picker", "piles", "seat")
}


def physical_declarations(styles):
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.S)
    declarations = re.findall(r"(?<=[{;}])\s*([\w-]+):\s([^;{}]+);", styles)
    return [f"{name}: {value}" for name, value in declarations if _takes_a_side(name, value)]


def _takes_a_side(name, value):
    # A notch is where it is, and these two variables are how the rest avoid naming a side.
    if "safe-area-inset" in value or name in ("--start", "--end"):
        return False
    if re.search(r"\b(left|right)\b", f"{name} {value}"):
        return True
    while "(" in value:
        value = re.sub(r"\([^()]*\)", lambda call: re.sub(r"[\s()]", "_", call[0]), value)
    parts = value.split()
    if name == "border-radius":
        top_left, top_right, bottom_right, bottom_left = (
            [*parts, parts[1]] if len(parts) == 3 else (parts * 4)[:4]
        )
        return (top_left, bottom_left) != (top_right, bottom_right)
    return bool(re.search("margin|padding|inset|border-width", name)) and parts[3:] not in ([], parts[1:2])


def test_only_the_table_and_its_cards_have_a_left_and_a_right():
    found = {
        path.relative_to(STYLES).as_posix(): physical_declarations(path.read_text())
        for path in STYLES.rglob("*.css")
    }
    assert {name: sides for name, sides in found.items() if sides and name not in PHYSICAL} == {}
    assert [name for name in PHYSICAL if not found[name]] == []


@pytest.mark.parametrize(
    ("declaration", "is_physical"),
    [
        ("margin-left: 1px", True),
        ("right: 0", True),
        ("text-align: left", True),
        ("background: linear-gradient(to right, red, blue)", True),
        ("padding: 0 calc(1px + var(--gap)) 0 0", True),
        ("border-radius: 4px 0 0 4px", True),
        ("margin-inline-start: 1px", False),
        ("padding: 0 calc(1px + var(--gap)) 2px", False),
        ("border-radius: 4px 4px 0 0", False),
    ],
)
def test_a_side_is_noticed_however_it_is_written(declaration, is_physical):
    assert bool(physical_declarations(f".left {{ color: red; {declaration}; }}")) == is_physical
