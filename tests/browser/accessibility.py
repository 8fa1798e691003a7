from tests.support import programs

AXE = programs.ROOT / "node_modules/axe-core/axe.min.js"


def audit(page):
    """No serious or critical axe-core fault, and no sideways scrolling."""
    if not AXE.exists():
        programs.missing("axe-core (run scripts/setup-node)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate("axe.run({ resultTypes: ['violations'] }).then(result => result.violations)")
    grave = [fault for fault in violations if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in grave] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
