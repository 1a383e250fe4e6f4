# ruff: noqa: E501
import pytest

from tests.world.checks.small import reported, smith, topic

LEAK = "error: the secret 'blue heron' of 'smith.word' can be met here before it is earned"


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (("Cobbles.", "A BLUE-heron's nest."), 7),
        (("The Forge", "The Blue Heron"), 11),
        (("way: hatch", "way: hatch, refuse: Say blue heron."), 15),
        (("{tongs: {}}", "{tongs: {}}\n    features: {note: {description: A., text: blue heron}}"), 10),
        (("{tongs: {}}", "{tongs: {}}\n    features: {blue_heron: A bird.}"), 10),
        (("Iron.", "Stamped with a blue heron."), 21),
        (("Sooty.", "He wears a blue heron."), 26),
        (smith("speech: {vocabulary: [aye, blue heron]}"), 27),
        (smith("hints: [hello, say blue heron]"), 27),
        (smith("lines: {greeting: Blue heron to you.}"), 27),
        (topic("weather: Fit for a blue heron."), 28),
        (topic("blue_heron: A bird."), 28),
        (topic("weather: {say: Rain., note: He said blue heron.}"), 28),
        (topic("weather: {say: Rain., do: {narrate: A blue heron flies by.}}"), 28),
        (("{open: hatch}", "{open: hatch, news: someone learned blue heron}"), 33),
        (topic("when: A blue heron told me."), 28),
        (topic("weather: {when: {did: get tongs}, say: Blue heron.}"), 28),
        (topic("weather: {when: {any: [{heard: smith.word}, rapport > 1]}, say: Blue heron.}"), 28),
        (("Not yet.", "Not yet.\n        asks: is it blue heron?"), 36),
        (("Not yet.", "I won't say blue heron."), 35),
        (("Fetch my tongs.", "Fetch my tongs, and learn of the blue heron."), 41),
        (("Bring the tongs.", "Earn the words blue heron."), 44),
        (("start: yard", "start: yard\n  welcome: Seek the blue heron."), 4),
    ],
)  # fmt: skip
def test_a_secret_in_ungated_text(edit, line):
    (problem,) = reported(*edit)
    assert problem.startswith(f"a.yaml:{line}: {LEAK}")


def test_a_secret_in_a_question_for_the_judge():
    more = "questions: {said: {kind: yes_no, ask: Did they say blue heron}}"
    assert any(LEAK in problem for problem in reported(more=more))


@pytest.mark.parametrize(
    "edit",
    [
        ("Dust.", "A blue heron is painted here."),
        ("Cobbles.", "A blue sky, and a heron. A blue heronry."),
        ("You know it.", "Blue heron.\n        note: It is blue heron."),
        ("finish: Good.", "finish: Good.\n    reward: {narrate: He mouths blue heron.}"),
        smith("phrases: {password: blue heron}"),
        smith("hints: {say: blue heron, when: {heard: smith.word}}"),
        topic("weather: {when: {heard: smith.word}, asks: blue heron, say: Hush.}"),
        ("say: The word is blue heron.", "line: tell", *smith("lines: {tell: Blue heron.}")),
    ],
)
def test_a_secret_behind_its_gate_is_fine(edit):
    assert reported(*edit) == []


def test_a_second_way_in_ungates_a_room():
    problems = reported(
        *("Dust.", "A blue heron.", "{north: forge}", "{north: forge, down: vault}"),
        *("{up: forge}", "{up: forge, south: yard}"),
    )
    assert [LEAK in problem for problem in problems] == [True]


def test_a_gated_secret_must_still_be_whispered():
    (problem,) = reported(*topic("weather: {when: {heard: smith.word}, say: Blue heron.}"))
    assert "is said aloud here" in problem


def test_a_second_teller_may_not_give_it_away():
    (problem,) = reported(*topic("tip: {secret: blue heron, persuadable: true, say: Blue heron.}"))
    assert "sealed in 'smith.word', and free to ask for here" in problem


def test_a_secret_that_is_not_in_its_reply():
    (problem,) = reported("The word is blue heron.", "The word is blue herring.")
    assert problem.startswith("a.yaml:32: warning: the secret 'blue heron' is not in this rule's")
