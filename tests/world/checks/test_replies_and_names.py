# ruff: noqa: E501
import pytest

from tests.world.checks.small import reported, smith, topic

CAT = "npcs: {cat: {name: Tib, room: forge, description: Fur.%s}}"


@pytest.mark.parametrize(
    ("edit", "more", "expected"),
    [
        (topic("weather: {asks: rain}"), None, "28: error: the topic 'smith.weather' has no words"),
        (smith("rules: {tip: {persuadable: true, do: {coins: 1}}}"), None, "27: error: the outcome 'smith.tip' has no words"),
        (("        refuse: Not yet.\n", ""), None, "30: error: 'smith.word' has nothing to say while its 'requires' fails"),
        (topic("weather: {say: Rain., line: greeting}"), None, "28: error: 'smith.weather' has both"),
        (topic("weather: {say: Rain., refuse: No.}"), None, "28: warning: 'smith.weather' never refuses"),
        (topic("weather: {say: Rain., again: Still.}"), None, "28: warning: 'smith.weather' never says its 'again'"),
        (("        again: You know it.\n", ""), None, "29: warning: 'smith.word' fires once, and has nothing to say"),
        (("north: forge", "nroth: forge"), None, "8: warning: 'nroth' is not a direction. Did you mean 'north'?"),
        (topic("weather: [Rain, as ever., Sun.]"), None, "28: warning: 'as ever.' is a reply of its own"),
        (topic("weather: Rain, {Player}."), None, "28: error: {Player} is not a placeholder, and would be shown as it is. Write {player}."),
        (smith("rules: {a: {on: give tongs cat, say: Ta.}}"), CAT % "", "27: error: a rule of 'smith' listens for a gift to 'cat'"),
        (smith("rules: {a: {on: get tongs, when: {answer: {tone: ANGRY}}}}"), None, "27: error: 'tone' is asked of a spoken line"),
        (smith("lines: {greting: Hello.}"), None, "27: warning: the line 'greting' is never said. Did you mean 'greeting'?"),
        (smith("rules: {weather: {when: rapport > 3, say: Hm.}}"), None, "29: error: 'smith.weather' is already the id of one of its 'rules'"),
        (smith("memory: {coins: 0}"), None, "27: error: in an expression, 'coins' could mean this or a built-in value"),
        (("  bring:", "  finish:"), None, "43: error: 'finish' is a part that every quest already has"),
        (("{north: forge}", "{north: forge, n: forge}"), None, "8: error: there are two exits north"),
        ((), CAT % ", aliases: brann", "in 'forge', 'brann' could address"),
        ((), "monsters: {smith: {name: a smith, description: A.}}", "1: error: 'kill smith' could mean"),
        ((), "items: {pincers: {name: the tongs, description: A.}}", "players can't tell 'pincers' from 'tongs'"),
        ((), "questions: {sure: {kind: yes_no, ask: Sure}}", "1: warning: no rule reads the question 'sure'"),
        (topic("weather: {when: sure > 0.5, say: Hm.}"), "questions: {sure: {kind: yes_no, ask: Sure}}", "'sure' has no examples"),
        ((), "questions: {mood: {ask: Which, options: {glad: glad}}}", "needs from 2 to 100 options"),
    ],
)  # fmt: skip
def test_it_is_reported(edit, more, expected):
    problems = reported(*edit, more=more)
    assert any(expected in problem for problem in problems), problems


def test_namesakes_in_different_rooms_are_fine():
    assert reported(more="npcs: {cat: {name: Brann, room: yard, description: Fur.}}") == []


def test_a_rule_that_only_moves_memory_needs_no_words():
    assert (
        reported(*smith("rules: {warm: {when: tone.FRIENDLY > 0.5, do: {add: {trust: 1}}}}")) == []
    )
