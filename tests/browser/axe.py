"""Accessibility checks with axe-core, which the client's set-up installs."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "client" / "node_modules" / "axe-core" / "axe.min.js"

# A rule's faults all have the rule's own impact, so the milder rules need not run.
RUN = """async () => {
    const grave = ({ impact }) => !["minor", "moderate"].includes(impact);
    const mild = axe._audit.rules.filter((rule) => !grave(rule));
    const rules = Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
    return violations.filter(grave).flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""


def faults(page):
    """The serious and critical faults of the page as it is now."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(RUN)
