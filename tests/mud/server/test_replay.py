import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.hosted import hosted, mud
from tests.play import TEST_WORLD


async def play(folder):
    async with hosted(folder) as host:
        ann, bob = await host.player("Ann"), await host.player("Bob")
        await ann.ask("tell bob meet me later", "You tell")
        await ann.ask("north", "Exits")
        await ann.ask("ask smith about anvil", "father's")
        await ann.ask("ask smith about work", "New quest")
        await ann.ask("get tongs", "You take")
        await ann.ask("give tongs to smith", "a sword")
        await bob.ask("get apple", "You take")
    async with hosted(folder) as host:
        ann = await host.bot("Ann")
        await ann.login()
        await ann.ask("drop sword", "You drop")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    asyncio.run(play(folder))
    return folder


def test_a_journal_replays_across_a_restart(played):
    status, printed = mud("replay", "--data", played / "data")
    assert status == 0 and "the same events and state" in printed


@pytest.mark.parametrize(
    ("tampering", "complaint"),
    [
        ("UPDATE journal SET input = replace(input, 'apple', 'pear')", "get"),
        ("UPDATE journal SET events = replace(events, 'father', 'mother')", "mother"),
        ("""UPDATE characters SET data = replace(data, '"coins":12', '"coins":99')""", "coins"),
        ("DELETE FROM journal WHERE seq = 5", "step 5 is missing"),
    ],
)
def test_the_first_difference_is_named(played, tmp_path, tampering, complaint):
    data = shutil.copytree(played / "data", tmp_path / "data")
    with closing(sqlite3.connect(data / "hearsay.db")) as db, db:
        db.execute(tampering)
    status, printed = mud("replay", "--data", data)
    assert status == 1 and complaint in printed


def test_a_transcript_is_what_that_player_saw(played):
    printed = mud("replay", "--data", played / "data", "--player", "bob")[1]
    assert "Bob> get apple" in printed and 'Ann tells you, "meet me later"' in printed
    assert "father's" not in printed


def test_play_becomes_a_scenario_that_passes_here_and_fails_on_a_changed_world(played, tmp_path):
    scenario = tmp_path / "report.yaml"
    assert mud("replay", "--data", played / "data", "--to-bot", scenario)[0] == 0
    status, printed = mud("bot", scenario, "--world", played / "world")
    assert status == 0, printed
    (tmp_path / "edited").mkdir()
    (tmp_path / "edited" / "w.yaml").write_text(TEST_WORLD.replace("father's", "aunt's"))
    scenario.write_text("timeout: 3\n" + scenario.read_text())
    assert mud("bot", scenario, "--world", tmp_path / "edited")[0] == 1


def test_an_edited_world_is_compared_turn_by_turn(played, tmp_path):
    (tmp_path / "w.yaml").write_text(TEST_WORLD.replace("father's", "aunt's"))
    status, printed = mud("replay", "--data", played / "data", "--world", tmp_path)
    assert status == 0
    assert "aunt's" in printed and "1 of 2 turns" in printed
