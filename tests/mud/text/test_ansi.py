import re

from hypothesis import given
from hypothesis import strategies as st

from mud.text.ansi import Colours, Profile, render
from mud.text.message import Message, Span, message, paragraph
from mud.text.wrap import columns


def rows(shown, **profile):
    return render(shown, Profile(**profile)).decode().split("\r\n")[:-1]


def test_words_wrap_whole_and_keep_their_indent():
    assert rows(message("  The well is older than the village."), width=20) == [
        "  The well is older",
        "  than the village.",
    ]


def test_a_colour_is_closed_and_reopened_at_a_break():
    shown = message("You see ", Span("a very rusty old sword", "item"), ".")
    assert rows(shown, width=20, colours=Colours.BASIC) == [
        "You see \x1b[33ma very rusty\x1b[0m",
        "\x1b[33mold sword\x1b[0m.",
    ]


def test_padded_speech_cannot_start_a_line():
    said = message(Span("Eve", "player"), " says ", Span("hi" + " " * 80 + "You die.", "speech"))
    assert rows(said) == ["Eve says hi", "  You die."]


def test_controls_from_any_source_are_removed():
    assert rows(message("a\x1b[2Jb\x07\r\ud800c\nd")) == ["ab c", "d"]


def test_a_table_is_not_wrapped():
    assert rows(paragraph("a" + " " * 30 + "b\n", wrap=False), width=20) == [f"a{'b':>31}", ""]


def test_a_screen_reader_gets_no_art():
    shown = Message(((Span("/\\/\\", "art"),), (), (Span("== ", "art"), Span("Hearsay"))))
    assert rows(shown, screen_reader=True) == ["", "Hearsay"]


def test_a_joined_emoji_is_never_split():
    family = "👩‍👩‍👧"
    assert rows(message(family * 11), width=21) == [family * 10, family]


@given(
    st.lists(
        st.builds(Span, st.text("ab  狼é", max_size=60), st.sampled_from(["plain", "speech"]))
    ),
    st.integers(20, 60),
)
def test_wrapping_fits_and_loses_only_spaces(spans, width):
    painted = rows(message(*spans), width=width, colours=Colours.TRUE)
    plain = [re.sub(r"\x1b\[[\d;]+m", "", row) for row in painted]
    assert all(columns(row) <= width for row in plain)
    assert "".join(plain).replace(" ", "") == str(message(*spans)).replace(" ", "")
