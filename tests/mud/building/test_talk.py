import pytest

from mud.cli import main

LOFT = "May I go upstairs?"


def test_a_turn_is_explained_unless_quiet(talk):
    _, loud = talk(["miller"], LOFT)
    _, quiet = talk(["Odda", "--quiet"], LOFT)
    assert "Nobody goes up there" in loud and "Nobody goes up there" in quiet
    for shown in ("miller.loft", "NEUTRAL", "rapport"):
        assert shown in loud and shown not in quiet


def test_a_finished_quest_brings_its_reward_and_opens_its_secret(talk):
    _, secret, items = talk(["miller", "-q", "--at", "Wheel.Done"], "What is the recipe?", "/i")
    assert "heather honey" in secret
    assert "warm loaf" in items and "cog" not in items


def test_a_middle_stage_can_be_played_on(talk):
    *_, before, given = talk(["miller", "-q"], "/at wheel.return", LOFT, "/give cog to miller")
    assert "Nobody goes up there" in before
    assert "Hear her turn" in given


def test_deeds_items_and_memory_can_be_set(talk):
    options = ["--at", "wheel.search", "--did", "get cog", "--has", "loaf", "--set", "trust=7"]
    _, quests, items, why = talk(["miller", *options], "/quests", "/i", "Hello.")
    assert "Give the cog" in quests and "warm loaf" in items
    assert any("trust" in row and "7" in row for row in why.splitlines())


def test_restart_reads_the_files_again(talk, folder, monkeypatch):
    lines = iter(["/at wheel.done", "/at wheel.new", "/restart", LOFT, "/quit"])

    def edit_then_type(_):
        path = folder / "npcs.yaml"
        path.write_text(path.read_text().replace("Nobody goes up there", "Stay down"))
        return next(lines)

    monkeypatch.setattr("builtins.input", edit_then_type)
    _, _, back, _, answer, _ = talk(["miller", "-q"])
    assert "already past 'new'" in back
    assert "Stay down" in answer


def test_talk_goes_on_after_the_guards(talk):
    threat = "I will kill you, you stupid idiot"
    _, first, second, after = talk(["miller", "-q"], threat, threat, LOFT)
    assert "once more" in first and "Guards!" in second
    assert "Nobody goes up there" in after


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("/at wheel.dnoe", "Did you mean 'wheel.done'?"),
        ("/has lof", "Did you mean 'loaf'?"),
        ("/did raed sign", "Did you mean 'read sign'?"),
        ("/set trust", "write NAME=NUMBER"),
        ("/set trsut=1", "Did you mean 'trust'?"),
        ("/wait soon", "write /wait SECONDS"),
        ("/xyzzy", "Unknown command"),
        ("a" * 5000, "at most"),
    ],
    ids=lambda each: each[:20],
)
def test_a_slip_is_explained_and_talk_goes_on(talk, line, expected):
    _, complaint, look = talk(["miller"], line, "/look")
    assert expected in complaint and "Exits" in look


def test_an_unknown_npc(folder, capsys):
    assert main(["talk", "millre", "--world", str(folder)]) == 1
    assert "Did you mean 'miller'?" in capsys.readouterr().err
