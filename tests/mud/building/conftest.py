import io

import pytest

from mud.cli import main


@pytest.fixture
def folder(tmp_path, capsys):
    """A world fresh from `mud new`."""
    assert main(["new", str(tmp_path / "my world")]) == 0
    capsys.readouterr()
    return tmp_path / "my world"


@pytest.fixture
def talk(folder, capsys, monkeypatch):
    """Run `mud talk` on that world, and return what followed the start and each line."""

    def run(arguments, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["talk", *arguments, "--world", str(folder)]) == 0
        start, *answers = capsys.readouterr().out.split("\n> ")
        return [start, *(answer.partition("\n")[2] for answer in answers)]

    return run
