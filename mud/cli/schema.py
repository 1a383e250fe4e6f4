"""`mud schema`: JSON Schema for completion and checking in editors."""

import argparse
import json
from pathlib import Path

from mud.building.arguments import write_result
from mud.building.schema import world_schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", "-o", type=Path, metavar="FILE", help="default: standard output")


def run(args: argparse.Namespace) -> int:
    write_result(json.dumps(world_schema(), indent=1) + "\n", args.out)
    return 0
