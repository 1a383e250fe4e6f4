"""Results as JUnit XML, which stays well formed whatever the game showed."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from mud.bots.play import Result

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(results: Sequence[Result], path: Path) -> None:
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        suites,
        "testsuite",
        name="mud bot",
        tests=str(len(results)),
        failures=str(sum(result.failure is not None for result in results)),
        errors="0",
        time=f"{sum(result.seconds for result in results):.3f}",
    )
    for result in results:
        case = ElementTree.SubElement(
            suite,
            "testcase",
            name=result.scenario.name,
            classname=result.scenario.path.stem,
            file=str(result.scenario.path),
            time=f"{result.seconds:.3f}",
        )
        if result.failure is not None:
            summary = result.failure.partition("\n")[0]
            ElementTree.SubElement(case, "failure", message=summary).text = result.failure
        ElementTree.SubElement(case, "system-out").text = result.transcript
    xml = _NOT_XML.sub("\ufffd", ElementTree.tostring(suites, encoding="unicode"))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n{xml}\n', encoding="utf-8")
