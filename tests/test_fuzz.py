"""The fuzz targets hold for their seeds, and for each input that once broke them."""

import pytest

from fuzz.targets import TARGETS

FINDINGS = {
    "telnet": [
        b"\x0f\xff\xfa\xc9Co\xff\xfa\n",  # a subnegotiation restarted inside another
    ],
}


@pytest.mark.parametrize("name", TARGETS)
def test_target(name):
    target, seeds = TARGETS[name]
    for data in [*seeds, *FINDINGS.get(name, ())]:
        target(data)
