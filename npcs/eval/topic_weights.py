"""Fits the topic matcher's weights to the training questions: `python -m npcs.eval.topic_weights`.

The weights are for kinds of evidence and never for words, so they serve any world.
"""

import json

import numpy as np
from numpy.typing import NDArray

from npcs.corpus import TRAIN
from npcs.eval.questions import read_questions, set_up
from npcs.judge import topics
from npcs.judge.encoder import Encoder
from npcs.judge.topic_evidence import LEXICAL, SEMANTIC, gather
from npcs.preparation import build_request
from world.errors import HearsayError
from world.loader import load_world

Array = NDArray[np.float64]
Case = tuple[Array, Array]
"""A row of evidence for each choice, "none" being the last; and 1 for each right choice."""

SHRINKAGE = 0.05
STEPS = 40


def cases() -> list[Case]:
    world, encoder = load_world(), Encoder.load(progress=True)
    found: list[Case] = []
    if encoder is None:
        raise HearsayError("fitting needs the sentence embeddings; set MUD_EMBEDDINGS=on")
    for path in sorted(TRAIN.glob("*/questions.tsv")):
        for question in filter(lambda each: each.fits(world), read_questions(path)):
            request = build_request(*set_up(world, question))
            readings = gather(request, encoder, topics.english())
            rows = np.vstack([each.features for each in readings])
            right = [question.accepts(key) for key in request.topics] * len(readings)
            if any(right) or not question.expected:
                rows = np.vstack([rows, np.zeros(rows.shape[1])]).astype(np.float64)
                found.append((rows, np.array([*right, not question.expected], dtype=float)))
    return found


def fit(found: list[Case], width: int) -> Array:
    """A conditional logit on the first `width` kinds of evidence, by Newton's method."""
    weights = np.zeros(width)
    for _ in range(STEPS):
        slope, curve = -SHRINKAGE * weights, SHRINKAGE * np.eye(width)
        for rows, right in found:
            rows = rows[:, :width]
            p = np.exp(rows @ weights - (rows @ weights).max())
            p /= p.sum()
            mean = p @ rows
            slope += (p * right) @ rows / (p @ right) - mean
            curve += (rows.T * p) @ rows - np.outer(mean, mean)
        step = np.linalg.solve(curve, slope)
        weights += step / max(1, np.abs(step).max() / 2)
    return weights


def weighting(found: list[Case]) -> topics.Weighting:
    kinds = {"words": LEXICAL, "embeddings": LEXICAL + SEMANTIC}
    return {
        kind: dict(zip(names, fit(found, len(names)).round(2).tolist(), strict=True))
        for kind, names in kinds.items()
    }


if __name__ == "__main__":
    fitted = {"format": 1, "weights": weighting(cases())}
    topics.WEIGHTS.write_text(json.dumps(fitted, indent=1) + "\n")
