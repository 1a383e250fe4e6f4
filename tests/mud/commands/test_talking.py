import pytest

from mud.commands.registry import command
from tests.play import Play


@pytest.fixture
def three():
    play = Play()
    return play.join("Ann"), play.join("Bob"), play.join("Cat")


@pytest.mark.parametrize(
    ("typed", "bob_sees", "cat_sees"),
    [
        ("say %s {0} $x {player}", 'Ann says, "%s {0} $x {player}"', "%s {0} $x {player}"),
        ("'hi", 'Ann says, "hi"', "hi"),
        ('"hi"', 'Ann says, "hi"', "hi"),
        ("say *waves* я", '"*waves* я"', "я"),
        ("say to bob hi", 'Ann says to you, "hi"', 'Ann says to Bob, "hi"'),
        ("emote {", "* Ann {", "* Ann {"),
        (":'s hat falls", "* Ann's hat falls", "hat"),
        ("WHISPER Bob psst", 'Ann whispers to you, "psst"', "Ann whispers something to Bob."),
        ("tell bo psst", 'Ann tells you, "psst"', ""),
    ],
)
def test_who_sees_what(three, typed, bob_sees, cat_sees):
    ann, bob, cat = three
    cat.seen()
    ann(typed)
    assert bob_sees in bob.seen()
    seen = cat.seen()
    assert cat_sees in seen and "psst" not in seen


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  LOOK  ", "Exits: north"),
        ("invent", "coins"),
        ("lokk", "Did you mean 'look'?"),
        ("nroth", "Did you mean 'north'?"),
        ("where can I buy a sword", "start with 'say'"),
        ("say", "Usage: say TEXT"),
        ("tell nobody hi", "Nobody by that name"),
        ("help ask", "ask NPC about TOPIC"),
        ("help aks", "help ask"),
        ("who", "Ann, Bob, Cat"),
        ("quests", "no quests yet"),
    ],
)
def test_one_line(three, typed, shown):
    assert shown in three[0](typed)


def test_reply_goes_to_the_last_teller(three):
    ann, bob, _ = three
    ann("tell bob hi")
    bob("reply hello yourself")
    assert 'Bob tells you, "hello yourself"' in ann.seen()


def test_a_command_needs_help_and_a_name_of_its_own():
    def helpless(call):
        """helpless"""

    def twin(call):
        """look

        Again.
        """

    with pytest.raises(ValueError, match="needs a docstring"):
        command("helpless")(helpless)
    with pytest.raises(ValueError, match="'look' is already defined"):
        command("look")(twin)


def test_a_sentence_with_no_verb_is_pointed_to_say(three):
    assert "start with 'say'" in three[0]("can i borrow the sword for the wolves?")


def test_calling_someone_who_has_walked_off_does_not_go_to_a_bystander():
    play = Play("npcs: {boy: {name: Pip, room: forge, description: Small.}}")
    ann = play.join("Ann")
    ann("north")
    ann("say to pip hello")
    play.engine.game.place_npc("boy", "square")
    assert ann("say Pip, where were you?") == "Pip isn't here."


@pytest.mark.parametrize("typed", ["look through notice", "listen to notice", "search for notice"])
def test_looking_takes_the_usual_little_words(three, typed):
    assert "A notice." in three[0](typed)
