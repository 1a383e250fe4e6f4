"""A narrator's prompts.

The raw prompt begins with the judge's prefix, so that it doesn't evict it. The speaker's part comes
next and is the same for all of their lines, so that a run of them reads it only once.
"""

from itertools import cycle

from npcs.models.completion import ChatMessage, CompletionRequest, Tool
from npcs.models.prompts import PREFIX, quoted
from npcs.voice import phrases
from npcs.voice.brief import ANYONE, Brief, Mood, Speaker
from world.names import capitalised

MARK = "[line]"
"""Where the game puts the authored words."""
MOST_TOKENS = 24
TEMPERATURE = 0.8
LINE_SHOWN = 70
"""Characters of the authored line that a raw prompt has: its start is what an opening must suit."""
READ_AT_ONCE = 80
"""Characters that a CPU reads in about a second."""

LOOK_UP = Tool(
    name="recall",
    description="What your character knows of one subject.",
    parameters={
        "type": "object",
        "properties": {"subject": {"type": "string"}},
        "required": ["subject"],
    },
)
_EXAMPLES = (
    (Mood.PLEASED, "That is kind.", "smiles", "ah"),
    (Mood.UNSURE, "I couldn't say.", "frowns", "hm"),
    (Mood.ANNOYED, "Watch your tongue.", "glares", "look here"),
    (Mood.CALM, "The road is long.", "looks up", "well"),
)


def raw_request(brief: Brief, seed: int) -> CompletionRequest:
    words = _bounded(brief.words, LINE_SHOWN).replace(ANYONE, "friend")
    cue = f"Line ({brief.mood}): {quoted(words)}\n{_name(brief.speaker)}: {brief.gesture or '*'}"
    return CompletionRequest(
        prompt=PREFIX + _part(brief.speaker) + _scene(brief) + cue,
        max_tokens=MOST_TOKENS,
        temperature=TEMPERATURE,
        stop=("[", "\n"),
        seed=seed,
    )


def chat_request(brief: Brief, seed: int) -> CompletionRequest:
    """For a model that has tools, and no judge's prefix to keep."""
    subjects = ", ".join(subject for subject, _ in brief.knowledge)
    system = (
        f"{_part(brief.speaker)}Answer as the actor does above, on one line, and write {MARK} for "
        "the line itself. Add only a gesture, exclamations, sayings and forms of address. You may "
        f"recall one subject, and end with the result word for word. Subjects: {subjects}."
    )
    cue = f"{_scene(brief)}Line ({brief.mood}): {quoted(brief.words)}"
    if brief.gesture:
        cue += f"\nKeep the gesture {brief.gesture}"
    return CompletionRequest(
        messages=(
            ChatMessage(role="system", content=system),
            ChatMessage(role="user", content=cue),
        ),
        tools=(LOOK_UP,),
        max_tokens=120,
        temperature=TEMPERATURE,
        seed=seed,
    )


def readings(request: CompletionRequest, cached: str) -> list[CompletionRequest]:
    """Ever longer beginnings of a prompt. Reading can't be interrupted, so it is done in steps."""
    prompt = request.prompt or ""
    steps, read = [], len(PREFIX)
    for end in (at for at, character in enumerate(prompt) if character == " "):
        if end - read >= READ_AT_ONCE and len(prompt) - end >= READ_AT_ONCE / 2:
            read = end
            if not cached.startswith(prompt[: end - READ_AT_ONCE // 2]):
                steps.append(CompletionRequest(prompt=prompt[:end], max_tokens=1))
    return steps


def _part(speaker: Speaker) -> str:
    name, speech = _name(speaker), speaker.speech
    sayings, address = phrases.sayings(speaker, Mood.CALM), speech.address or ("friend",)
    manner = "; ".join(filter(None, (speech.tempo, speech.syntax)))
    text = (
        "A play. Before each line, the actor adds a small gesture and an exclamation.\n\n"
        f"{name}, {speaker.role}, {speaker.doing}. "
        f"{f'Manner: {manner}. ' if manner else ''}Sayings: {'; '.join([*sayings, *address])}.\n\n"
    )
    saying, called = iter(sayings), cycle(address)
    for mood, line, gesture, opening in _EXAMPLES:
        own = next((text for when, text in speaker.gestures if when is mood), gesture)
        words = next(saying, "") if mood is not Mood.ANNOYED else ""
        words = f"{capitalised(words or opening)}, {next(called)}."
        text += f'Line ({mood}): "{line}"\n{name}: *{own}* {words} {MARK}\n\n'
    return text


def _scene(brief: Brief) -> str:
    if brief.listener == ANYONE:
        return ""
    name = _name(brief.speaker)
    text = f"Scene: {brief.place}, {brief.time}. {name} is to {brief.act} {brief.listener}.\n"
    for line, reply in brief.recent:
        text += f"Player: {quoted(_bounded(line))}\nReply: {quoted(_bounded(reply))}\n"
    return f"{text}Player: {quoted(_bounded(brief.heard, 200))}\n"


def _name(speaker: Speaker) -> str:
    return capitalised(speaker.name)


def _bounded(text: str, most: int = 80) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "..."
