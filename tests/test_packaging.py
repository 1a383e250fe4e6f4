"""What is shipped works away from the source tree."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from mud.bots import Bot
from mud.bots.ports import free_port
from tests.services import require

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    out = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", out]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(out.glob("hearsay_mud-*.whl"))) as built:
        yield built


def test_the_wheel_has_every_file_of_the_packages(wheel):
    files = {
        path.relative_to(ROOT).as_posix()
        for package in ("mud", "npcs", "world")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    assert files - set(wheel.namelist()) == set()


async def test_the_wheel_serves_from_another_folder(wheel, tmp_path):
    wheel.extractall(tmp_path / "site")
    port = free_port()
    # Loads the `mud` script as an installer would, and proves that it is the wheel's copy.
    script = (
        "import sys, importlib.metadata as m, world;"
        f"assert world.__file__.startswith({str(tmp_path)!r});"
        "sys.exit(m.distribution('hearsay-mud').entry_points['mud'].load()())"
    )
    with subprocess.Popen(
        [sys.executable, "-uc", script, "serve", f"--port={port}", "--web-port=0"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        try:
            printed = []
            while not (line := server.stdout.readline()).startswith("Ready"):
                assert line, "".join(printed)
                printed.append(line)
            async with await Bot("Ann", "hunter22", port=port, timeout=30).create() as ann:
                await ann.ask("north", "Exits")
                await ann.ask("say to smith Good morning!", re.compile(r"^(?!You).*\"", re.M))
        finally:
            server.kill()


def test_compose_is_valid_and_publishes_only_the_game():
    config = [require("docker-compose"), "config", "--format", "json"]
    services = json.loads(subprocess.check_output(config, cwd=ROOT))["services"]
    published = {(name, p["target"]) for name in services for p in services[name].get("ports", ())}
    assert published == {("server", 4000), ("server", 4001)}
    assert services["pull-model"]["command"] == ["pull", "gemma2:2b"]
    assert all(services[name]["healthcheck"]["test"] for name in ("redis", "mosquitto", "ollama"))
