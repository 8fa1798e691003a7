from tests.support import programs

AXE = programs.ROOT / "node_modules/axe-core/axe.min.js"

_TEXT_UNDER_12_PX = """[...document.body.querySelectorAll("*")]
  .filter((one) => [...one.childNodes].some((node) => node instanceof Text && node.data.trim()))
  .filter((one) => one.checkVisibility() && parseFloat(getComputedStyle(one).fontSize) < 12)
  .map((one) => one.outerHTML.slice(0, 80))"""


def audit(page):
    """No serious or critical axe-core fault, no tiny text, and no sideways scrolling."""
    if not AXE.exists():
        programs.missing("axe-core (run scripts/setup-node)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate("axe.run({ resultTypes: ['violations'] }).then(result => result.violations)")
    grave = [fault for fault in violations if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in grave] == [], page.url
    assert page.evaluate(_TEXT_UNDER_12_PX) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
