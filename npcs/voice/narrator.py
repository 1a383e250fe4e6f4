"""Asking a model for a line's manner, and putting the authored words inside it.

A narrator sees a brief and nothing else. Whatever the model adds stays in the text for the
validator to judge; only sayings that the authored line has already are left out.
"""

import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from npcs.models.completion import ChatMessage, Completion, CompletionRequest, ToolCall
from npcs.voice import phrases, prompt
from npcs.voice.brief import GESTURE, Brief, Finding, Status
from npcs.voice.canon import Canon
from npcs.voice.validator import LONGEST_ADDITION, validate
from world.names import best_match, capitalised

Ask = Callable[[CompletionRequest], Awaitable[Completion]]

MOST_LOOK_UPS = 3
NOTHING_KNOWN = "You know nothing of that."
_CLAUSE = re.compile(r"[^.,;:!?…]*[.,;:!?…]+\s*|[^.,;:!?…]+")
_RUNS_ON = re.compile(
    r"(?:The|A|An|You|Your|It|That|This|There|They|He|She|We|My|His|Her|If|When|What|Not|Don|Do)\b"
)
"""First words that are surely not names, and so can follow a comma in lower case."""


class Take(NamedTuple):
    """One try at a line."""

    text: str
    finding: Finding


async def narrate(brief: Brief, canon: Canon, ask: Ask, seed: int, *, tools: bool = False) -> Take:
    """Raises only what `ask` does."""
    looked_up: list[str] = []
    if tools:
        completion = await _converse(brief, prompt.chat_request(brief, seed), ask, looked_up)
    else:
        completion = await ask(prompt.raw_request(brief, seed))
    text = compose(completion.text, brief)
    finding = validate(text, brief, canon, tuple(looked_up))
    if finding.passed and completion.truncated:
        finding = Finding(Status.NEEDS_REVIEW, "the model didn't finish")
    return Take(text[: len(brief.line) + LONGEST_ADDITION + 1], finding)


def compose(written: str, brief: Brief) -> str:
    """The whole line, from what a model wrote around the mark, or before it."""
    written = written.strip().removeprefix(f"{capitalised(brief.speaker.name)}:").strip()
    written = written.removeprefix(brief.gesture).strip()
    if written.count("*") % 2 and not (brief.gesture or written.startswith("*")):
        written = f"*{written}"  # the prompt opened it
    gesture = brief.gesture
    if not gesture and (found := GESTURE.match(written)):
        gesture, written = f"*{found[1].strip().rstrip('.')}*", written[found.end() :].strip()
    if written.count('"') == 2 and written[0] == written[-1] == '"':
        written = written[1:-1]
    copied = rf"(?<!\S)(?i:{re.escape(brief.words[0])}){re.escape(brief.words[1:])}(?!\S)"
    before, after, *_ = *re.split(f"{re.escape(prompt.MARK)}|{copied}", written, maxsplit=1), ""
    before, after, words = _fresh(before, brief), _fresh(after, brief), brief.words
    if before.endswith(",") and _RUNS_ON.match(words):
        words = words[0].lower() + words[1:]
    else:
        before = _closed(before)
    if after and words[-1] not in ".!?\"'":
        words += "."
    return " ".join(filter(None, (gesture, before, words, _closed(after))))


def _fresh(added: str, brief: Brief) -> str:
    """Without the sayings that the line has already, or a second form of address."""
    line = f" {phrases.plain(brief.words)} "
    address = {phrases.plain(name) for name in (*brief.speaker.speech.address, brief.listener)}
    spent = address if any(f" {name} " in line for name in address) else set()

    def repeats(words: str) -> bool:
        said = words in spent or f" {words} " in line
        return said and phrases.is_manner(words, brief.speaker, brief.mood, brief.listener)

    kept = (clause for clause in _CLAUSE.findall(added) if not repeats(phrases.plain(clause)))
    return capitalised("".join(kept).strip())


def _closed(words: str) -> str:
    words = words.rstrip(",;")
    return f"{words}." if words[-1:].isalnum() else words


async def _converse(
    brief: Brief, request: CompletionRequest, ask: Ask, looked_up: list[str]
) -> Completion:
    left = MOST_LOOK_UPS
    while (completion := await ask(request)).tool_calls and left:
        calls = completion.tool_calls[:left]
        left -= len(calls)
        messages = [*request.messages, ChatMessage(role="assistant", tool_calls=calls)]
        for call in calls:
            fact = _look_up(call, brief)
            looked_up += filter(None, [fact])
            messages.append(ChatMessage(role="tool", content=fact or NOTHING_KNOWN, answers=call))
        request = request.model_copy(update={"messages": tuple(messages)})
    return completion


def _look_up(call: ToolCall, brief: Brief) -> str | None:
    subject = call.arguments.get("subject")
    if call.name != prompt.LOOK_UP.name or not isinstance(subject, str):
        return None
    return best_match(subject[:200], {fact: [name] for name, fact in brief.knowledge})
