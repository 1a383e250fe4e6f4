"""`mud bot` as its users run it."""

import asyncio
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mud.bots import ThrowawayServer
from mud.bots.ports import free_port
from mud.cli import main

DOCS = Path(__file__).parents[3] / "docs" / "bots.md"
CHAT = """\
players: [Ann, Bob]
steps:
  - parallel:
      - {as: Ann, send: tell Bob psst, expect: /^You tell Bob/, expect-gmcp: Comm.Channel.Text}
      - {as: Bob, expect: Ann tells you}
  - {as: Bob, do: reconnect, expect: Exits}
  - {send: look, until: Ann}
  - {send: quit, expect-closed: true}
"""


def write(folder, name, text):
    (folder / name).write_text(text)
    return str(folder / name)


def test_the_documented_scenario_passes(tmp_path, capsys):
    example = re.search(r"```yaml\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
    assert main(["bot", write(tmp_path, "example.yaml", example)]) == 0, capsys.readouterr().out


async def test_a_running_server_and_a_report(tmp_path, capsys):
    write(tmp_path, "1.yaml", CHAT)
    write(tmp_path, "2.yaml", CHAT)
    head = "players: Ann\nsteps:\n  - {send: emote <&>, expect: <&>}\n"
    failures = {
        "{send: look, expect-not: Exits}": 'saw "Exits"',
        "parallel: [{expect: dragon, timeout: 0.1}, {wait: 600}]": 'expected "dragon"',
        "journal: {type: guards_called}": "the journal has 0 entries",
        "server: kill": "only a throwaway server",
    }
    for number, step in enumerate(failures, 3):
        write(tmp_path, f"{number}.yaml", f"{head}  - {step}")
    report = tmp_path / "out" / "report.xml"
    async with ThrowawayServer() as server:
        target = [f"--port={server.port}", f"--data={server.data}"]
        status = await asyncio.to_thread(main, ["bot", str(tmp_path), *target, f"--junit={report}"])
    out = capsys.readouterr().out
    assert (status, out.splitlines()[-1]) == (1, "2 passed, 4 failed"), out
    assert "3.yaml:4: step 2: Ann" in out
    assert "| >>> look" in out
    reported = [failure.get("message") for failure in ElementTree.parse(report).iter("failure")]
    assert all(a in b for a, b in zip(failures.values(), reported, strict=True))


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "name a scenario"),
        (["missing.yaml"], "can't read missing.yaml"),
        (["x.yaml", "--port=99999"], "from 1 to 65535"),
        (["x.yaml", "--port=1", "--redis=redis://x"], "--redis is for a throwaway server"),
    ],
)
def test_bad_arguments_are_named(args, cause, capsys):
    assert main(["bot", *args]) == 1
    assert cause in capsys.readouterr().err


def test_no_server_is_a_failure(tmp_path, capsys):
    assert main(["bot", write(tmp_path, "s.yaml", CHAT), f"--port={free_port()}"]) == 1
    assert "s.yaml:1: logging in: Can't connect" in capsys.readouterr().out
