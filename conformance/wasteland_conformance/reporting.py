"""Tell people, and CI, how the cases went."""

from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from rich.console import Console
from rich.text import Text

from wasteland_conformance.cases import CannotRun
from wasteland_conformance.runner import Outcome

_PRINTED_FAULTS = 10
_TRANSPORT_NAMES = {"rest": "REST", "graphql": "GraphQL"}


def print_report(outcomes: list[Outcome]) -> None:
    """Each failure with its differences, then a count for each part and transport."""
    console = Console(soft_wrap=True, highlight=False, markup=False, emoji=False)
    for outcome in outcomes:
        if outcome.faults:
            case = outcome.case
            where = f" {case.case} ({case.operation}, {_suite_name(outcome)})"
            console.print(Text.assemble(("FAIL", "bold red"), where))
            console.print("".join(f"  {line}\n" for line in _explanation(outcome, _PRINTED_FAULTS)))
    for name, suite in _suites(outcomes):
        failed = _failures(suite)
        counts = f"{len(suite) - failed:,} passed, {failed:,} failed"
        console.print(Text.assemble(f"{name}: ", (counts, "red" if failed else "green")))


def write_junit(outcomes: list[Outcome], path: Path) -> None:
    root = Element("testsuites", {"name": "wasteland conform", **_totals(outcomes)})
    for name, suite in _suites(outcomes):
        parent = SubElement(root, "testsuite", {"name": name, **_totals(suite)})
        for outcome in suite:
            group = f"{outcome.part}.{outcome.transport}.{outcome.case.operation}"
            test = SubElement(parent, "testcase", classname=group, name=outcome.case.case)
            test.set("time", f"{outcome.seconds:.3f}")
            if outcome.faults:
                lines = _explanation(outcome, len(outcome.faults))
                SubElement(test, "failure", message=lines[0]).text = "\n".join(lines)
    indent(root)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
    except OSError as error:
        raise CannotRun(f"cannot write {path}: {error.strerror}") from None


def _explanation(outcome: Outcome, most: int) -> list[str]:
    # A fault quotes the server, whose control characters must reach neither a terminal nor XML.
    lines = ["".join(c if c.isprintable() else " " for c in fault) for fault in outcome.faults[:most]]
    if len(outcome.faults) > most:
        lines.append(f"and {len(outcome.faults) - most} more differences")
    if outcome.case.why:
        lines.append(f"why: {outcome.case.why}")
    if outcome.case.rules:
        lines.append(f"rules: {', '.join(outcome.case.rules)}")
    return lines


def _suite_name(outcome: Outcome) -> str:
    return f"{outcome.part} cases over {_TRANSPORT_NAMES[outcome.transport]}"


def _suites(outcomes: list[Outcome]) -> list[tuple[str, list[Outcome]]]:
    return [(name, list(suite)) for name, suite in groupby(outcomes, _suite_name)]


def _failures(outcomes: list[Outcome]) -> int:
    return sum(bool(outcome.faults) for outcome in outcomes)


def _totals(outcomes: list[Outcome]) -> dict[str, str]:
    seconds = sum(outcome.seconds for outcome in outcomes)
    return {"tests": str(len(outcomes)), "failures": str(_failures(outcomes)), "time": f"{seconds:.3f}"}
