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
