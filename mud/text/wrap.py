"""Word wrapping by terminal columns, for lines made of styled spans.

No row is wider than asked, and only the spaces at a break are lost.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from wcwidth import iter_graphemes, wcswidth

from mud.text.message import Line, Span


def columns(text: str) -> int:
    return len(text) if text.isascii() else _ruler(text)[1][-1]


def wrap(line: Line, width: int, hang: int = 0) -> list[Line]:
    """Rows of at most `width` columns. Those after the first start `hang` columns further in."""
    text = "".join([span.text for span in line])
    if columns(text) <= width:
        return [line]
    indent = min(len(text) - len(text.lstrip(" ")) + hang, width // 2)
    margin = (Span(" " * indent),) if indent else ()
    edges = list(accumulate([len(span.text) for span in line], initial=0))
    return [
        (margin if start else ()) + _slice(line, edges, start, end)
        for start, end in _rows(text, width, indent)
    ]


def _rows(text: str, width: int, indent: int) -> Iterator[tuple[int, int]]:
    start, room, narrow = 0, width, text.isascii()
    while start < len(text):
        end = start + room if narrow else _fit(text, start, room)
        if end < len(text) and (space := text.rfind(" ", start, end + 1)) > start:
            end = space if text[start:space].strip(" ") else end
        yield start, start + len(text[start:end].rstrip(" "))
        start, room = len(text) - len(text[end:].lstrip(" ")), width - indent


def _fit(text: str, start: int, room: int) -> int:
    """Where the most whole characters that fit in `room` end. One always fits."""
    offsets, used = _ruler(text)
    first = bisect_right(offsets, start) - 1
    return offsets[max(bisect_right(used, used[first] + room) - 1, first + 1)]


@lru_cache(maxsize=16)  # a room's worth of windows wrap the same text
def _ruler(text: str) -> tuple[list[int], list[int]]:
    """At each edge between whole characters: its offset, and the columns used before it."""
    characters = list(iter_graphemes(text) if any(map(_joins, set(text))) else text)
    offsets = list(accumulate(map(len, characters), initial=0))
    return offsets, list(accumulate(map(_width, characters), initial=0))


@lru_cache(maxsize=8192)
def _joins(character: str) -> bool:
    """Whether it can be one part of a larger character, as accents and flags' halves are."""
    return len(list(iter_graphemes(f"a{character}{character}a"))) < 4


@lru_cache(maxsize=8192)
def _width(character: str) -> int:
    return max(wcswidth(character), 0)


def _slice(line: Line, edges: list[int], start: int, end: int) -> Line:
    """`edges` are the offsets at which the line's spans start, and the last one ends."""
    return tuple(
        Span(text, line[index].style)
        for index in range(bisect_right(edges, start) - 1, bisect_left(edges, end))
        if (text := line[index].text[max(start - edges[index], 0) : end - edges[index]])
    )
