"""What the builder's commands have in common: which world, and where the result goes."""

import argparse
import os
import sys
from pathlib import Path

from world.errors import HearsayError
from world.loader import SHIPPED_WORLD


def add_world_argument(parser: argparse.ArgumentParser, name: str = "world") -> None:
    parser.add_argument(
        name,
        nargs=None if name.startswith("-") else "?",
        type=Path,
        default=Path(os.environ.get("MUD_WORLD") or SHIPPED_WORLD),
        metavar="DIR",
        help="the world's folder (default: MUD_WORLD, or the village)",
    )


def write_result(text: str, out: Path | None) -> None:
    if out is None:
        sys.stdout.write(text)
        return
    try:
        out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise HearsayError(f"can't write {out}: {error.strerror}") from error
    print(f"Wrote {out}.")
