"""The example of docs/plugins.md, installed as a distribution and run in real processes."""

import json
import os
import subprocess
import sys
import tomllib

import pytest

from mud.bots import ThrowawayServer
from tests.mud.building.pages import DOCS, files

PROJECT = tomllib.loads(files("plugins.md", "toml")["pyproject.toml"])["project"]
SOURCE = files("plugins.md", "python")["hearsay_luck.py"]


def install(site, source=SOURCE):
    """Lay the package out as an installer would, and return the environment that finds it."""
    info = site / "hearsay_luck-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(
        f"Metadata-Version: 2.1\nName: {PROJECT['name']}\nVersion: 1.0\n"
    )
    ((group, points),) = PROJECT["entry-points"].items()
    rows = [f"[{group}]", *(f"{name} = {module}" for name, module in points.items())]
    (info / "entry_points.txt").write_text("\n".join(rows))
    (site / "hearsay_luck.py").write_text(source)
    return {"PYTHONPATH": os.pathsep.join([str(DOCS.parent), str(site)])}


def mud(env, *arguments):
    command = [sys.executable, "-m", "mud", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | env, text=True, capture_output=True)


@pytest.fixture
def lucky(folder):
    (folder / "luck.yaml").write_text(files("plugins.md", "yaml")["luck.yaml"])
    return folder


async def test_a_plugins_command_condition_and_effect_are_played(lucky, tmp_path):
    env = install(tmp_path / "site") | {"MUD_EMBEDDINGS": "off"}
    async with ThrowawayServer(world=lucky, env=env) as server:
        ann = await server.player("Ann")
        await ann.ask("help roll", "Throw a die")
        await ann.ask("roll", "with 0 for luck")
        await ann.ask("north", "Exits")
        assert "magpie likes" not in await ann.ask("ask miller about magpies", "Odda Withy says")
        await ann.ask("south", "Exits")
        await ann.ask("read sign", "A magpie nods")
        await server.restart(kill=True)
        await ann.ask("roll", "with 2 for luck")
        await ann.ask("north", "Exits")
        await ann.ask("ask miller about magpies", "magpie likes")


def test_check_and_schema_know_its_terms(lucky, tmp_path):
    env = install(tmp_path / "site")
    assert mud(env, "check", lucky).returncode == 0
    terms = json.loads(mud(env, "schema").stdout)["definitions"]["EffectMap"]["properties"]
    assert "luck rises" in terms["bless"]["description"]
    assert "unknown effect 'bless'" in mud({}, "check", lucky).stdout


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"bless"', '"give"', "the effect 'give' is already defined"),
        ('"roll", group', '"look", group', "the command 'look' is already defined"),
        ("def writes", "def wrote", "the effect 'bless' must define writes"),
    ],
)
def test_a_faulty_plugin_is_named(folder, tmp_path, old, new, expected):
    result = mud(install(tmp_path / "site", SOURCE.replace(old, new)), "check", folder)
    assert result.returncode == 1
    assert "the plug-in 'luck' of the package hearsay-luck" in result.stderr
    assert expected in result.stderr and "Traceback" not in result.stderr
