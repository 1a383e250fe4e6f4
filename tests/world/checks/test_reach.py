import pytest

from tests.world.checks.small import reported, smith, topic


def test_a_room_with_no_way_in():
    assert reported(more="rooms:\n  attic: {name: Attic, description: Bats.}") == [
        "b.yaml:2: error: the room 'attic' can't be reached: no exit leads to 'attic'. "
        "Add an exit to it from a room that players reach."
    ]


def test_rooms_that_lead_only_to_each_other():
    problems = reported(
        more="""rooms:
          attic: {name: Attic, description: Bats., exits: {up: roof}}
          roof: {name: Roof, description: Tiles., exits: {down: attic}}"""
    )
    assert len(problems) == 2
    assert all("only other such rooms lead to it" in problem for problem in problems)


def test_a_way_that_nothing_opens():
    (problem,) = reported("{open: hatch}", "{xp: 1}")
    assert problem.startswith("a.yaml:16: error: the room 'vault' can't be reached: nothing opens")


@pytest.mark.parametrize(
    "edits",
    [
        ("way: hatch", "way: hatch, key: tongs", "{open: hatch}", "{xp: 1}"),
        ("{open: hatch}", "{move: vault}"),
        ("finds: {tongs: {}}", "features: {box: {description: A box., chest: {items: tongs}}}"),
        ("    finds: {tongs: {}}\n", "", *smith("shop: {sells: tongs}")),
        ("finds: {tongs: {}}", "finds: {tongs: {quest: fetch.underway}}"),
        ("finds: {tongs: {}}", "finds: {tongs: {any: [{quest: fetch.done}, {did: visit forge}]}}"),
        ("finds: {tongs: {}}", "finds: {tongs: {not: {quest: fetch.done}}}"),
    ],
)
def test_other_routes_count(edits):
    assert reported(*edits) == []


def test_a_stage_whose_item_is_nowhere():
    problems = reported("    finds: {tongs: {}}\n", "")
    assert (
        "a.yaml:44: error: the stage 'fetch.bring' can't be completed: nothing gives the item "
        "'tongs'. Put it in a room, a shop, a drop or a reward."
    ) in problems


def test_a_key_locked_behind_its_own_door():
    problems = reported("    finds: {tongs: {}}\n", "", "Dust.", "Dust.\n    finds: {tongs: {}}")
    assert any("'fetch.bring' can't be completed: it waits for" in each for each in problems)
    assert any("'vault' can't be reached" in each and "in a circle" in each for each in problems)


def test_a_quest_that_waits_for_itself():
    problems = reported("giver: smith", "giver: smith\n    when: {quest: fetch.done}")
    assert any(each.startswith("a.yaml:41: error: the quest 'fetch' can't be") for each in problems)


def test_a_gift_that_no_rule_accepts():
    (problem,) = reported(*topic("weather: {when: {did: give coins smith}, say: Ta.}"))
    assert "warning: 'smith.weather' can never happen: no rule accepts" in problem


def test_a_one_way_exit_is_a_warning():
    (problem,) = reported("    exits: {up: forge}\n", "")
    assert problem.startswith("a.yaml:15: warning: the exit down is one-way")


def test_a_quest_item_that_only_the_first_player_can_get():
    assert reported("finds: {tongs: {}}", "items: tongs") == [
        "a.yaml:9: warning: only whoever comes first can get 'tongs', which the quest 'fetch' "
        "needs. Write 'finds: {tongs: {}}' instead, so that each player finds one."
    ]
    sold_too = smith("shop: {sells: tongs}")
    assert reported("finds: {tongs: {}}", "items: tongs", *sold_too) == []
