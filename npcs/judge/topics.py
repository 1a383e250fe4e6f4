"""Matching a line to the topics that a request offers.

Each topic's evidence is weighed against the others' and against "none of these", so a score is
the chance that the line is about that topic. `python -m npcs.eval.topic_weights` fits the weights.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np

from npcs.judge.encoder import Encoder, Floats
from npcs.judge.heads import SHIPPED, Weights
from npcs.judge.request import JudgeRequest
from npcs.judge.topic_evidence import LEXICAL, SEMANTIC, Evidence, gather

WEIGHTS = Path(__file__).with_name("topic_weights.json")
SCORES_KEPT = 5
EXACT = 0.99
"""The score of a line that is one of a topic's own examples."""
INEXACT = 0.96
"""The most that any other line scores."""
WORTH_REPORTING = 0.05

Weighting = dict[str, dict[str, float]]


@cache
def shipped_weighting() -> Weighting:
    weighting: Weighting = json.loads(WEIGHTS.read_text())["weights"]
    return weighting


@cache
def english() -> frozenset[str]:
    """Words that are no typo."""
    return frozenset(Weights.load(SHIPPED / "heads.npz").words["english"])


@cache
def _encoder() -> Encoder | None:
    return Encoder.load()


def match_topics(request: JudgeRequest, embeddings: bool = True) -> dict[str, float]:
    """Scores from 0 to 1 for the likeliest topics. It is called off the event loop."""
    if not request.topics:
        return {}
    found = gather(request, _encoder() if embeddings else None, english())
    return weigh(list(request.topics), found, shipped_weighting())


def weigh(topics: list[str], found: list[Evidence], weighting: Weighting) -> dict[str, float]:
    embedded = found[0].features.shape[1] > len(LEXICAL)
    named = weighting["embeddings" if embedded else "words"]
    weights = np.array([named[name] for name in LEXICAL + SEMANTIC * embedded])
    odds: Floats = np.exp([each.features @ weights for each in found])
    nearest = [found[reading].nearest[i] for i, reading in enumerate(odds.argmax(axis=0))]
    own = odds.sum(axis=0)
    total, scores = 1 + own.sum(), {}
    for i in np.flatnonzero((own / total > 0.01) | found[0].exact):
        # Topics that share the nearest example, as two quests share "any work?", are no rivals.
        alike = own[[example == nearest[i] for example in nearest]]
        score = min(INEXACT, alike.sum() / total) * (own[i] / alike.max()) ** 0.1
        if found[0].exact[i]:
            score = EXACT - 0.01 * (1 - own[i] / total)
        elif any(found[0].exact):
            score /= 2
        scores[topics[i]] = round(float(score), 3)
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:SCORES_KEPT]
    return {topic: scores[topic] for topic in best if scores[topic] >= WORTH_REPORTING}
