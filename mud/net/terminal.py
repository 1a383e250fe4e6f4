"""What a telnet client has said about itself, and the profile that follows from it.

A client that says nothing gets UTF-8 at 80 columns, without colour. A player's saved choices
outrank the client's word, and CHARSET outranks MTTS.
"""

import re
from dataclasses import dataclass, field
from enum import IntFlag

from mud.net.connection import Display
from mud.text.ansi import Colours, Profile

DEFAULT_WIDTH = 80
MIN_WIDTH = 20
MAX_WIDTH = 1000
"""A window wider than this is not wrapped at all."""

_MTTS = re.compile(r"MTTS (\d{1,9})", re.ASCII)
_MONOCHROME = {"DUMB", "UNKNOWN", "NETWORK-VIRTUAL-TERMINAL", ""}


class Mtts(IntFlag):
    """The bits of the Mud Terminal Type Standard that change what is sent."""

    ANSI = 1
    UTF8 = 4
    COLOURS_256 = 8
    SCREEN_READER = 64
    TRUECOLOUR = 256


@dataclass(slots=True)
class Terminal:
    columns: int = 0
    names: list[str] = field(default_factory=list)
    mtts: int | None = None
    charset: str | None = None

    def add_name(self, name: str) -> bool:
        """Note a TTYPE answer, and say whether to ask again.

        MTTS clients give their name, a terminal type and then their bits. Others repeat.
        """
        name = name.upper()
        if bits := _MTTS.fullmatch(name):
            self.mtts = int(bits[1])
            return False
        if name in self.names or len(self.names) == 3:
            return False
        self.names.append(name)
        return True

    def profile(self, display: Display) -> Profile:
        screen_reader = display.screen_reader
        if screen_reader is None:
            screen_reader = bool((self.mtts or 0) & Mtts.SCREEN_READER)
        colours = self._colours()
        if display.colour == "on":
            colours = max(colours, Colours.BASIC)
        elif display.colour == "off" or screen_reader:
            colours = Colours.NONE
        width = display.width
        if width is None:
            # A screen reader pauses at each line break, so it gets whole paragraphs.
            width = 0 if screen_reader else self.columns or DEFAULT_WIDTH
        width = max(width, MIN_WIDTH) if 0 < width <= MAX_WIDTH else 0
        unicode = self.mtts is None or self.mtts & Mtts.UTF8
        encoding = self.charset or ("utf-8" if unicode else "ascii")
        return Profile(width, colours, encoding, screen_reader)

    def _colours(self) -> Colours:
        if self.mtts is not None:
            if self.mtts & Mtts.TRUECOLOUR:
                return Colours.TRUE
            if self.mtts & Mtts.COLOURS_256:
                return Colours.INDEXED
            return Colours.BASIC if self.mtts & Mtts.ANSI else Colours.NONE
        if any(name.endswith(("-TRUECOLOR", "-DIRECT")) for name in self.names):
            return Colours.TRUE
        if any("256COLOR" in name for name in self.names):
            return Colours.INDEXED
        return Colours.NONE if _MONOCHROME.issuperset(self.names) else Colours.BASIC
