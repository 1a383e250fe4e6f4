"""Each planted hole fails the proof, and its counterexample wins in the real engine."""

import pytest

from mud.cli import main
from npcs.proof import prove
from npcs.proof.seals import is_withheld
from tests.hosted import hosted
from tests.npcs.proof.worlds import BASE, FARMS, HOLES, SOUND, favour, load, npcs, sword
from tests.play import TEST_WORLD, Play


def play_through(world, route):
    play = Play(world=world)
    ann = play.join("Ann")
    for action in route.actions:
        if action.seconds:
            play.wait(action.seconds)
        elif judgment := action.judgment:
            answers = {key: answer.p for key, answer in judgment.answers.items()}
            ann(action.command, topics=judgment.topics, claims=judgment.claims, **answers)
        else:
            ann(action.command)
        while ann.character.vitals.target:
            play.wait(2)
    return ann.character


@pytest.mark.parametrize("name", HOLES)
def test_a_hole_has_a_shortest_counterexample_that_the_engine_plays(name):
    extra, outcome, moves = HOLES[name]
    world = load(extra)
    proof = prove(world)
    [seal] = [s for s in proof.seals if not s.proved and s.outcome.id == outcome]
    assert not proof.holds
    assert seal.counterexample.shortest
    assert sum(not action.walking for action in seal.counterexample.actions) == moves
    ann = play_through(world, seal.counterexample)
    assert seal.outcome.times_won(ann) == 1
    assert not any(is_withheld(deed, seal.deed) for deed in ann.deeds)


@pytest.mark.parametrize("name", FARMS)
def test_a_farm_pays_three_times_in_the_engine_for_one_deed_at_most(name):
    extra, outcome = FARMS[name]
    world = load(extra)
    proof = prove(world)
    [farm] = [farm for farm in proof.farms if farm.outcome.id == outcome]
    assert not proof.holds and proof.summary()[1].startswith("NOT PROVED")
    ann = play_through(world, farm.counterexample)
    assert ann.fired[outcome] == 3
    assert ann.deeds.get("kill rat", 0) <= 1


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_world_is_proved_and_can_be_won(name):
    proof = prove(load(SOUND[name]))
    assert proof.holds
    assert proof.seals or all(route for _, route in proof.persuadable)
    assert not proof.unwinnable


def test_a_long_route_is_found_when_breadth_first_search_gives_out():
    deeds = "did: [read notice, get tongs, get ring, get apple, examine box, buy token, get rose]"
    world = load(
        npcs(
            sword(f"[{{{deeds}}}, rapport > 3]"),
            "shop: {sells: token}, " + favour("{open: gate}", "persuadable: true"),
        )
    )
    [seal] = prove(world, budget=2000).seals
    assert not seal.counterexample.shortest
    assert sum(not action.walking for action in seal.counterexample.actions) <= 13
    assert "sword" in play_through(world, seal.counterexample).items


def test_a_seal_that_another_player_could_break_is_named():
    alone = prove(load(npcs(sword("{has: ring}", "read notice"))))
    assert alone.holds
    assert "rest on that: smith.sword (read notice)" in alone.assumptions()[-1]
    bound = prove(load(SOUND["a trophy"]))
    assert "Other players may hand over" in bound.assumptions()[-1]


def check(folder, capsys, extra, *flags):
    (folder / "base.yaml").write_text("format: 1" + BASE)
    (folder / "extra.yaml").write_text("format: 1" + extra.replace("?,", ","))
    return main(["check", str(folder), *flags]), capsys.readouterr().out


def test_check_prints_the_conversation_and_fails(tmp_path, capsys):
    extra = HOLES["a persuadable door leads to the prize"][0]
    code, shown = check(tmp_path, capsys, extra)
    assert code == 1
    assert (
        "extra.yaml:3: error: 'smith.sword' is sealed, but can be had without 'kill rat'" in shown
    )
    assert "> get rose\n    > north, north\n    > say to smith" in shown
    assert "Persuadable: pedlar.favour\n    The shortest route, in 1 move:" in shown
    assert "NOT PROVED: 1 of 1" in shown


@pytest.mark.parametrize(
    ("requires", "flags"), [("trust > 3 and trust < 2", []), ("rapport > 3", ["--budget", "2"])]
)
def test_no_counterexample_is_no_proof(tmp_path, capsys, requires, flags):
    extra = npcs(sword(requires), favour("{open: gate}", "persuadable: true"))
    code, shown = check(tmp_path, capsys, extra, *flags)
    assert code == 1
    assert "error: not proved: 'smith.sword'" in shown


def test_an_outcome_that_nobody_can_win_is_a_warning(tmp_path, capsys):
    extra = npcs(sword("trust > 10"), favour("{open: gate}", "persuadable: true"))
    code, shown = check(tmp_path, capsys, extra)
    assert code == 0
    assert "warning: 'smith.sword' can't be had even with every deed" in shown


def test_a_world_with_a_hole_is_not_served(tmp_path, capsys):
    check(tmp_path, capsys, HOLES["a persuadable door leads to the prize"][0])
    flags = ["--world", str(tmp_path), "--data", str(tmp_path / "data"), "--ollama", "off"]
    assert main(["serve", *flags, "--port", "0", "--web-port", "0"]) == 1
    assert "not proved: 'smith.sword' may be open without 'kill rat' (`mud check`" in (
        capsys.readouterr().err
    )


async def test_an_edit_that_opens_a_hole_is_not_reloaded(tmp_path):
    hole = "      sword: {requires: rapport > 1, deeds: get tongs, do: {give: sword}, %s}\n"
    edited = TEST_WORLD.replace("quests:", hole % "say: Here., refuse: No." + "quests:")
    async with hosted(tmp_path) as host:
        bea, before = await host.player("Bea", "builder"), host.server.game.world
        (tmp_path / "world" / "world.yaml").write_text(edited)
        await bea.ask("@reload", "Not reloaded", "not proved: 'smith.sword'")
        assert host.server.game.world is before
