import pytest

from tests.support.chromium import kilobytes_of_table


def test_the_table_weighs_under_150_kb_and_a_second_visit_fetches_no_static_file(table):
    [page] = table(["Heron", None], ["R1 R2", "G3 G4"])
    assert 30 < kilobytes_of_table(page) <= 150
    page.goto(page.url)
    kilobytes_of_table(page)
    sizes = page.evaluate(
        "performance.getEntriesByType('resource').map((got) => [got.name, got.transferSize])"
    )
    assert {size for address, size in sizes if "/static/" in address} == {0}


@pytest.mark.parametrize("locale", ["en", "pt-BR", "zh-CN"])
def test_so_does_the_heaviest_table_with_ten_faces_two_sides_and_people_away(visitor, server, locale):
    names = [f"Player {letter}" for letter in "ABCDEFGHIJ"]
    scene = {"top": "R5/P5", "rules": {"edition": "flip"}, "turn_seconds": 0}
    staged = server.stage(names=names, hands=["R1/P1 G2/T2"] * 10, **scene)
    page = visitor(f"/m/{staged['id']}/", session=staged["seats"][0]["session"], locale=locale)
    assert kilobytes_of_table(page) <= 150
