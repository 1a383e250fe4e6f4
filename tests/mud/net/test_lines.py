import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mud.net.connection import LineRefusedError
from mud.net.lines import LineQueue
from tests.mud.net.harness import Wire


async def read(*packets):
    wire = Wire()
    await wire.feed(*packets)
    lines = await wire.lines()
    wire.close()
    return lines


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (b"emote { %s {0} $x", "emote { %s {0} $x"),
        ("say я café 狼 👩‍👧 \u200cی".encode(), "say я café 狼 👩‍👧 \u200cی"),
        (b"say \xff\xee!", "say \ufffd!"),
        (b"say \xff\xff!", "say \ufffd!"),
        (b"say caf\xe9", "say caf\ufffd"),
        (b"x\x08look", "look"),
        ("\x7fя\x7flook".encode(), "look"),
        (b"oops\x15look", "look"),
        (b"x\xff\xf7look", "look"),
        (b"oops\xff\xf8look", "look"),
        (b"say x \x1b[2J y", "say x  y"),
        (b"say \x1b]0;title\x07x\x1b[A\x1bOB\x07\x00", "say x"),
        ("say \x9b31mx\u202ey\u2028z\tw".encode(), "say xy z w"),
        (b"\xef\xbb\xbflook", "look"),
    ],
)
async def test_a_line_is_cleaned(typed, expected):
    assert await read(typed + b"\r\n") == [expected]


@given(
    st.lists(
        st.tuples(st.sampled_from(["n", "я狼"]), st.sampled_from(["\r\n", "\r\0", "\n", "\r"]))
    ),
    st.integers(1, 5),
)
def test_any_ending_cut_anywhere_gives_one_line(typed, size):
    data = "".join(text + ending for text, ending in typed).encode()
    packets = [data[start : start + size] for start in range(0, len(data), size)]
    assert asyncio.run(read(*packets)) == [text for text, _ in typed]


async def test_blank_lines_are_lines():
    assert await read(b"\r", b"\n", b"\r\0", b"\n") == ["", "", ""]


@pytest.mark.parametrize("character", ["x", "𝄞"])
async def test_the_largest_paste_is_accepted_whole(character):
    paste = ["connect Ann secret"] + [f"{n:03}" + character * 997 for n in range(200)]
    assert await read("".join(f"{line}\r\n" for line in paste).encode()) == paste


async def test_a_longer_paste_is_cut_short_with_one_refusal():
    wire = Wire()
    await wire.feed(b"n\n" * 300)
    await wire.connection.read_line()
    await wire.feed(b"late\n")
    *kept, refusal = await wire.lines()
    assert kept == ["n"] * 200
    assert "limit is 200" in str(refusal)
    await wire.feed(b"look\n")
    assert await wire.lines() == ["look"]
    wire.close()


@pytest.mark.parametrize("length", [1001, 9000, 500_000])
async def test_a_long_line_is_refused_once_and_no_part_of_it_runs(length):
    first, refusal, last = await read(b"n\n" + b"x" * length, b"\r", b"\nlook\n")
    assert (first, last) == ("n", "look")
    assert isinstance(refusal, LineRefusedError)
    assert "1,000 characters" in str(refusal)


@pytest.mark.parametrize("flood", [b"x" * 4096, b"x" * 63 + b"\n"], ids=["one line", "many"])
async def test_a_flood_is_cut_off_with_the_reason(flood):
    wire = Wire()
    assert b"disconnected" in await wire.feed(flood * (1_100_000 // len(flood)))
    assert wire.closed


async def test_a_cancelled_read_loses_nothing_and_the_end_comes_last():
    queue = LineQueue()
    reader = asyncio.create_task(queue.get())
    await asyncio.sleep(0)
    queue.put("look")
    reader.cancel()
    queue.end()
    assert [await queue.get(), await queue.get()] == ["look", None]
