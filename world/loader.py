"""Reading a folder of YAML into a `World`, reporting every mistake at once."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from world import known as known_ids
from world.claims import Predicate
from world.content import World
from world.errors import HearsayError
from world.problems import ContentError, Problem, suggestion
from world.questions import TONE, Question
from world.schema.items import Item
from world.schema.monsters import Monster
from world.schema.npcs import Npc
from world.schema.quests import Quest
from world.schema.rooms import Room
from world.schema.rules import Lore, Rule
from world.schema.settings import FORMAT, WorldSettings
from world.yamlfile import Document, parse_yaml, read_text

SHIPPED_WORLD = Path(__file__).parent / "village"
SECTIONS: dict[str, type[BaseModel]] = {
    "rooms": Room, "items": Item, "npcs": Npc, "monsters": Monster, "quests": Quest,
    "questions": Question, "claims": Predicate, "lore": Lore, "rules": Rule,
}  # fmt: skip
NOT_CONTENT = {"scenarios", "voices"}
"""Folders in a world that hold other kinds of YAML."""


def load_world(folder: Path = SHIPPED_WORLD) -> World:
    """Load every YAML file under `folder`. Raises `ContentError` with all that is wrong."""
    return parse_world(read_sources(folder))


def read_sources(folder: Path) -> dict[str, str]:
    if not folder.is_dir():
        raise HearsayError(f"the world folder {folder} does not exist; `mud new` makes one")
    sources: dict[str, str] = {}
    problems: list[Problem] = []
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        skipped = parts[0] in NOT_CONTENT or any(part.startswith(".") for part in parts)
        if path.suffix.lower() in (".yaml", ".yml") and path.is_file() and not skipped:
            try:
                sources["/".join(parts)] = read_text(path)
            except ContentError as error:
                problems += error.problems
    if problems:
        raise ContentError(problems)
    if not sources:
        raise HearsayError(f"there are no .yaml files in the world folder {folder}")
    return sources


def parse_world(sources: Mapping[str, str]) -> World:
    reader = _Reader()
    reader.read(sources)
    settings, content = reader.validate()
    if reader.problems or settings is None:
        raise ContentError(reader.problems)
    content["questions"] = {"tone": TONE} | content["questions"]
    return World(settings, **content, sources=dict(sources), documents=reader.documents)


class _Reader:
    def __init__(self) -> None:
        self.raw: known_ids.Sections = {section: {} for section in (*SECTIONS, "world")}
        self.documents: dict[tuple[str, str], Document] = {}
        self.problems: list[Problem] = []

    def read(self, sources: Mapping[str, str]) -> None:
        unreadable = False
        for name, text in sorted(sources.items()):
            try:
                self.add(parse_yaml(text, name))
            except ContentError as error:
                self.problems += error.problems
                unreadable = True
        if unreadable:
            # The ids in an unreadable file would all be reported as unknown.
            raise ContentError(self.problems)
        if not self.raw["world"]:
            message = "no file has a 'world:' section"
            self.problems.append(Problem(min(sources), 1, message, "Add one, with 'start: ROOM'."))

    def add(self, document: Document) -> None:
        self.problems += document.problems
        data = {} if document.data is None else document.data
        if not isinstance(data, dict):
            raise ContentError([document.problem([], "not a world file", "Start with 'rooms:'.")])
        if str(data.get("format", FORMAT)) != str(FORMAT):
            message = f"this is format {data['format']}, and this server reads format {FORMAT}"
            raise ContentError([document.problem(["format"], message, "Upgrade Hearsay.")])
        for section, entries in data.items():
            if section == "format" or (entries is None and section in self.raw):
                continue
            if section not in self.raw:
                fix = suggestion(section, self.raw)
                self.complain(document, [section], f"unknown section '{section}'", fix)
            elif not isinstance(entries, dict):
                fix = "Write each entry as 'id:' with its fields indented below."
                self.complain(document, [section], f"'{section}' must be a mapping", fix)
            else:
                for key, entry in ({"": entries} if section == "world" else entries).items():
                    self.add_entry(document, section, key, entry)

    def add_entry(self, document: Document, section: str, written: str, entry: Any) -> None:
        key, path = written.lower(), [section, written]
        if first := self.documents.get((section, key)):
            place = f"{first.name}:{first.line_of([section, key])}"
            message = f"'{key or section}' is already defined at {place}"
            self.complain(document, path, message, "Rename or remove one.")
        elif section != "world" and not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", key):
            fix = "Start with a letter, and use letters, digits and _."
            self.complain(document, path, f"'{written}' is not a valid id", fix)
        else:
            self.raw[section][key], self.documents[section, key] = entry, document

    def complain(self, document: Document, path: list[Any], message: str, fix: str) -> None:
        self.problems.append(document.problem(path, message, fix))

    def validate(self) -> tuple[WorldSettings | None, dict[str, Any]]:
        known = known_ids.gather(self.raw)
        content: dict[str, Any] = {}
        for section, model in (SECTIONS | {"world": WorldSettings}).items():
            content[section] = {}
            for key, entry in self.raw[section].items():
                is_npc = section == "npcs"
                known_ids.focus(known, key if is_npc else "", entry if is_npc else None)
                try:
                    content[section][key] = model.model_validate(entry, context=known)
                except ValidationError as invalid:
                    for error in invalid.errors():
                        path = [section, *([key] if key else []), *error["loc"]]
                        self.complain(self.documents[section, key], path, *_explain(error, model))
        self.check_meaning(content)
        return content.pop("world").get(""), content

    def check_meaning(self, content: dict[str, Any]) -> None:
        """What the engine relies on, and no single model can see."""
        for section, key, message, fix in _unrunnable(content):
            self.complain(self.documents[section, key], [section, key], message, fix)


def _unrunnable(content: dict[str, Any]) -> Iterator[tuple[str, str, str, str]]:
    for key, rule in content["rules"].items():
        if not rule.on:
            yield "rules", key, "a world rule needs a deed", "Add 'on:', or move it to an NPC."
    for key, quest in content["quests"].items():
        if not quest.all_deeds and not quest.persuadable:
            fix = "Give a stage a 'did', name its 'deeds', or say 'persuadable: true'."
            yield "quests", key, "this quest names no deed", fix
    if (tone := content["questions"].get("tone")) and set(tone.labels) != set(TONE.labels):
        yield "questions", "tone", "the tone's options are fixed", "Use FRIENDLY, NEUTRAL, ANGRY."


def _explain(error: ErrorDetails, root: type[BaseModel]) -> tuple[str, str]:
    named = [str(step) for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    field = named[-1] if named else "this entry"
    match error["type"]:
        case "world":
            return error["msg"], error.get("ctx", {}).get("fix") or "Correct the value."
        case "extra_forbidden":
            return f"unknown key '{field}'", suggestion(field, _fields_at(root, named[:-1]))
        case "missing":
            return f"'{field}' is missing", f"Add '{field}:'."
        case "string_type" if isinstance(error["input"], dict | bool):
            return f"'{field}' must be text", "Put it in quotes."
        case "model_type" | "dict_type":
            return f"'{field}' must be a mapping", "Write its fields as 'key: value' below it."
        case "string_pattern_mismatch":
            return f"'{error['input']}' is not a valid id", "Use lower-case letters, digits and _."
    return f"{field}: {error['msg'].removeprefix('Value error, ')}", "Correct the value."


def _fields_at(model: type[BaseModel], path: list[str]) -> list[str]:
    """The keys allowed at `path`, which mixes field names with builders' own ids."""
    in_mapping = False
    for step in path:
        field = None if in_mapping else model.model_fields.get(step)
        in_mapping = field is not None and getattr(field.annotation, "__origin__", None) is dict
        if field and (inner := next(_models_in(field.annotation), None)):
            model = inner
    return list(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in getattr(annotation, "__args__", ()):
        yield from _models_in(argument)
