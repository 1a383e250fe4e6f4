"""Bots play each file in scenarios/ on a server of its own."""

from pathlib import Path

import pytest

from mud.bots import ThrowawayServer
from mud.bots.play import play
from mud.bots.scenario import load_scenario

SCENARIOS = sorted(Path(__file__).with_name("scenarios").glob("*.yaml"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
async def test_scenario(path):
    scenario = load_scenario(path)
    async with ThrowawayServer(world=scenario.world, speed=scenario.script.speed) as server:
        result = await play(scenario, server)
    if result.failure:
        pytest.fail(result.failure, pytrace=False)
