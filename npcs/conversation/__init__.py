"""Talk that no authored rule answers. The turn calls these, and all but `remember` are pure."""

from npcs.judge.inquiry import Inquiry
from npcs.turn import Act, Reply, Turn, Verdict
from world.names import words_of
from world.questions import FRIENDLY
from world.rulebook import Entry
from world.scene import Scene

MATCHES_FROM = 0.5
_ASKING = ("who", "what", "where", "when", "why", "how", "which", "tell")


def subjects(scene: Scene, turn: Turn) -> dict[str, tuple[str, ...]]:
    """Whom the line's claims could be about, each with their names."""
    return {}


def offered(
    scene: Scene, turn: Turn, authored: dict[str, tuple[str, ...]]
) -> dict[str, tuple[str, ...]]:
    """The topics to match the line against."""
    return authored


def topic(scene: Scene, turn: Turn, candidates: list[Entry]) -> Entry | None:
    """Which of the topics that have something to say the line is about."""
    scores = scene.judgment.topics if scene.judgment else {}
    best = max(candidates, key=lambda entry: scores.get(entry.id, 0), default=None)
    return best if best and scores.get(best.id, 0) >= MATCHES_FROM else None


def reply(scene: Scene, turn: Turn, matched: Entry | None) -> Reply | None:
    """A reply from the NPC's mind, which takes the place of the matched topic's."""
    return None


def small_talk(scene: Scene, turn: Turn) -> Reply:
    """What to say when nothing else applies."""
    first = words_of(turn.line)[:1] or [""]
    act, line = Act.CHAT, "neutral"
    if first[0] in ("hello", "hi", "hey", "greetings"):
        line = "greeting"
    elif first[0] in ("bye", "goodbye", "farewell"):
        line = "farewell"
    elif scene.judgment and scene.judgment.tone == FRIENDLY:
        line = "friendly"
    elif first[0] in _ASKING or "?" in turn.line:
        act, line = Act.IGNORANCE, "unknown"
    return Reply(act, line, scene.game.world.npcs[turn.npc].wordings(line))


def remember(scene: Scene, turn: Turn, verdict: Verdict) -> None:
    """Keep what the conversation needs of a turn that is being committed."""


def inquiry(scene: Scene, turn: Turn, offered: dict[str, tuple[str, ...]]) -> Inquiry:
    return Inquiry()


def asides(scene: Scene, turn: Turn, reply: Reply) -> list[Reply]:
    return []
