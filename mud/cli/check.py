"""`mud check`: every mistake in a world, in the form that editors and CI jump to."""

import argparse
from dataclasses import replace

from mud.building.arguments import add_world_argument, world_folder
from mud.checking import inspect_world
from world.content import World
from world.problems import ContentError


def configure(parser: argparse.ArgumentParser) -> None:
    add_world_argument(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(args: argparse.Namespace) -> int:
    folder, world = world_folder(args), None
    try:
        world, problems = inspect_world(folder)
    except ContentError as error:
        problems = error.problems
    for problem in problems:
        print(replace(problem, file=str(folder / problem.file)))
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    tally = f"{_counted(errors, 'error')}, {_counted(warnings, 'warning')}."
    if world is None or errors:
        print(tally)
        return 1
    print(f"{_contents(world)}: {tally}")
    return int(bool(args.strict and warnings))


def _contents(world: World) -> str:
    counts = (len(world.rooms), len(world.npcs), len(world.items), len(world.quests))
    return ", ".join(map(_counted, counts, ("room", "NPC", "item", "quest")))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
