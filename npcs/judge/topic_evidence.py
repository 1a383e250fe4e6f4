"""The evidence that a line is about a topic: shared words, and nearness of meaning.

It depends on the request alone; the caches only save time.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from npcs.judge import phrasing
from npcs.judge.encoder import Encoder, Floats
from npcs.judge.request import JudgeRequest

TOPICS_CACHED = 4096
SMALL_WORD = 0.12
"""What a word such as "you" or "is" weighs, against 1 for a word that only one topic has."""
QUESTION_WORD = 0.3

LEXICAL = (
    "constant", "in_asks", "in_topic", "like_example", "holds_example", "rare_word", "unexplained",
    "names_stranger", "bare", "bare_subject", "remark", "remark_holds_example", "no_subject",
    "previous", "previous_covers", "related", "resolved", "same_question_word", "same_person",
    "in_one_example", "unknown_word", "ownerless", "other_question_word",
)  # fmt: skip
SEMANTIC = (
    "near_example",
    "near_examples",
    "near_answer",
    "near_topic",
    "remark_near",
    "near_words",
    "farthest_word",
    "near_closely",
)


@dataclass(frozen=True)
class _Topic:
    examples: tuple[frozenset[str], ...]
    """Each example's stems."""
    asked: frozenset[str]
    known: frozenset[str]
    """The stems of its examples and of its answer."""
    words: frozenset[str]


@dataclass(frozen=True)
class _Meaning:
    examples: Floats
    answer: Floats
    whole: Floats
    words: Floats


def _stems(text: str) -> frozenset[str]:
    said = phrasing.words(text)
    return frozenset(phrasing.stem(w) if phrasing.carries_meaning(w) else f"~{w}" for w in said)


def _spoken(answer: str) -> str:
    return re.sub(r"\*[^*]*\*", "", answer).strip()


@lru_cache(TOPICS_CACHED)
def _topic(asks: tuple[str, ...], answer: str) -> _Topic:
    examples = tuple(_stems(phrasing.without_lead_in(ask)) for ask in asks)
    asked = frozenset().union(*examples)
    said = (word for text in (*asks, _spoken(answer)) for word in phrasing.words(text))
    words = frozenset(filter(phrasing.carries_meaning, said))
    return _Topic(examples, asked, asked | set(map(phrasing.stem, words)), words)


@lru_cache(TOPICS_CACHED)
def _meaning(encoder: Encoder, asks: tuple[str, ...], answer: str) -> _Meaning:
    examples = encoder.embed([_plain(ask) for ask in asks])
    spoken = _spoken(answer)
    parts = [part for part in re.split(r"(?<=[.!?])\s+", spoken) if part.count(" ") > 2]
    answers = encoder.embed(list(dict.fromkeys([spoken, *parts[:4]]))) if spoken else examples
    whole = examples.mean(axis=0) + answers[0] / 2
    asked = {w for ask in asks for w in phrasing.words(ask) if phrasing.carries_meaning(w)}
    words = encoder.embed(sorted(asked)) if asked else examples
    return _Meaning(examples, answers, whole / np.linalg.norm(whole), words)


def _plain(text: str) -> str:
    return " ".join(phrasing.words(phrasing.without_lead_in(text)))


class _Shelf:
    """The topics on offer, with how far each word tells them apart."""

    def __init__(self, texts: tuple[tuple[tuple[str, ...], str], ...]) -> None:
        self.topics = [_topic(*each) for each in texts]
        self.words = sorted(frozenset().union(*(topic.words for topic in self.topics)))
        counts = Counter(stem for topic in self.topics for stem in topic.known)
        self.weights = {stem: _weight(stem, count) for stem, count in counts.items()}
        self.sizes = [[self.weigh(each) for each in topic.examples] for topic in self.topics]

    def weigh(self, stems: frozenset[str]) -> float:
        return math.fsum(self.weights.get(stem) or _weight(stem, 1) for stem in stems)

    def respelled(self, word: str, english: frozenset[str]) -> str:
        if word in english or phrasing.stem(word) in self.weights:
            return word
        if not phrasing.carries_meaning(word):
            return word
        return next((known for known in self.words if phrasing.is_slip_for(word, known)), word)


def _weight(stem: str, topics: int) -> float:
    if stem[0] == "~":
        return QUESTION_WORD if stem[1:] in phrasing.QUESTION_WORDS else SMALL_WORD
    return 1 / (1 + 0.35 * math.log(topics))


_shelf = lru_cache(256)(_Shelf)


@dataclass(frozen=True)
class Evidence:
    """For one reading of a line."""

    features: Floats
    """A row for each topic: `LEXICAL`, then `SEMANTIC` if there is an encoder."""
    nearest: list[frozenset[str]]
    """Each topic's nearest example."""
    exact: list[bool]


def gather(
    request: JudgeRequest, encoder: Encoder | None, english: frozenset[str]
) -> list[Evidence]:
    """The evidence from each reading of the line, in the order of `request.topics`."""
    inquiry = request.inquiry
    texts = tuple((asks, inquiry.answers.get(key, "")) for key, asks in request.topics.items())
    shelf = _shelf(texts)
    remark = not phrasing.asks(request.line)
    found = []
    for number, reading in enumerate(inquiry.readings or (request.line,)):
        said = [shelf.respelled(word, english) for word in _plain(reading).split()]
        aliases = {
            phrasing.stem(word): frozenset(map(phrasing.stem, others))
            for word, others in inquiry.names.items()
        }
        stems = _stems(" ".join(said))
        rows, nearest, exact = [], [], []
        for key, topic, sizes in zip(request.topics, shelf.topics, shelf.sizes, strict=True):
            row, example = _lexical(shelf, topic, sizes, stems, aliases)
            previous = key == inquiry.previous
            row |= {
                "remark": remark,
                "remark_holds_example": remark * row["holds_example"],
                "previous": previous,
                "previous_covers": previous * row["in_topic"],
                "related": key in inquiry.related,
                "resolved": number > 0,
            }
            rows.append([row[name] for name in LEXICAL])
            nearest.append(example)
            exact.append(row["like_example"] > 0.999 and number == 0 and not inquiry.previous)
        features = np.array(rows, dtype=np.float32)
        if encoder:
            meanings = [_meaning(encoder, *each) for each in texts]
            features = np.hstack([features, _semantic(encoder, said, meanings, remark)])
        found.append(Evidence(features, nearest, exact))
    return found


def _lexical(
    shelf: _Shelf,
    topic: _Topic,
    sizes: list[float],
    stems: frozenset[str],
    aliases: dict[str, frozenset[str]],
) -> tuple[dict[str, float], frozenset[str]]:
    strangers = 0
    for name in sorted(aliases.keys() & stems):
        # Use whichever of a person's names this topic does.
        theirs = aliases[name] & topic.asked or aliases[name] & topic.known
        if not theirs:
            strangers += 1
        elif name not in theirs:
            stems = stems - {name} | {min(theirs)}
    subject = frozenset(stem for stem in stems if stem[0] != "~")
    size, subject_size = shelf.weigh(stems), shelf.weigh(subject)
    shared = [shelf.weigh(stems & example) for example in topic.examples]
    likeness = [2 * both / (size + own or 1) for both, own in zip(shared, sizes, strict=True)]
    best = max(range(len(likeness)), key=likeness.__getitem__)
    example, explained = topic.examples[best], shelf.weigh(subject & topic.known)
    in_asks = shelf.weigh(subject & topic.asked) / (subject_size or 1)
    held = (both / own * min(1, own) for both, own in zip(shared, sizes, strict=True) if own)
    bare = 0 < len(subject) <= 2 and len(stems) - len(subject) <= 1
    question = {f"~{word}" for word in phrasing.QUESTION_WORDS} & stems
    row: dict[str, float] = {
        "constant": 1,
        "in_asks": in_asks,
        "in_topic": explained / (subject_size or 1),
        "like_example": likeness[best],
        "holds_example": max(held, default=0) ** 2,
        "rare_word": min(explained, 3) / 3,
        "unexplained": min(subject_size - explained, 3) / 3,
        "names_stranger": strangers > 0,
        "bare": bare * in_asks,
        "bare_subject": bool(subject) and subject == {s for s in topic.examples[0] if s[0] != "~"},
        "in_one_example": max(shelf.weigh(subject & each) for each in topic.examples)
        / (subject_size or 1),
        "unknown_word": any(stem not in shelf.weights for stem in subject),
        "ownerless": "~your" in stems and "~your" not in topic.asked,
        "other_question_word": bool(question) and not question & topic.asked,
        "no_subject": (not subject) * likeness[best],
        "same_question_word": bool(question & example) * likeness[best],
        "same_person": bool(stems & {"~you", "~your"}) == bool(example & {"~you", "~your"}),
    }
    return row, example


def _semantic(encoder: Encoder, said: list[str], meanings: list[_Meaning], remark: bool) -> Floats:
    line = encoder.embed([" ".join(said)])[0]
    subject = list(filter(phrasing.carries_meaning, said))[:8]
    words = encoder.embed(subject) if subject else line[None]
    rows = []
    for meaning in meanings:
        near = np.sort(meaning.examples @ line)
        word_by_word = (words @ meaning.words.T).max(axis=1)
        rows.append(
            [
                near[-1],
                near[-3:].mean(),
                (meaning.answer @ line).max(),
                meaning.whole @ line,
                remark * near[-1],
                word_by_word.mean(),
                word_by_word.min(),
                max(0, near[-1] - 0.7),
            ]
        )
    return np.array(rows, dtype=np.float32)
