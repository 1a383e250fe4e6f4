"""Making text safe to show on somebody else's screen.

Clean text has no control characters, escape sequences, line breaks, direction overrides or
lone surrogates. Everything else, in any script, is kept as it was typed.
"""

import re

_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|\x1b[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)"  # window titles, links and device strings
    r"|\x1bO[A-DFHP-S]"  # arrow and function keys
)
_SPACE = re.compile(r"[\t\n\v\f\r\x85\u2028\u2029]")
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_EDITING_KEY = re.compile(r"[\x08\x7f\x15]")
_ERASE_LINE = "\x15"


def clean(text: str) -> str:
    if text.isprintable():
        return text
    return _UNSAFE.sub("", _SPACE.sub(" ", _ESCAPE_SEQUENCE.sub("", text)))


def clean_typed(text: str) -> str:
    """Clean a typed line, after doing what its backspaces and Ctrl-U asked for."""
    if text.isprintable():
        return text
    if _EDITING_KEY.search(text):
        kept: list[str] = []
        for character in _ESCAPE_SEQUENCE.sub("", text):
            if character == _ERASE_LINE:
                kept.clear()
            elif character in "\x08\x7f":
                del kept[-1:]
            else:
                kept.append(character)
        text = "".join(kept)
    return clean(text)
