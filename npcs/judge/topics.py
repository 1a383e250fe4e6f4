"""Matching a line to the topics that a request offers."""

from npcs.judge.request import JudgeRequest
from world.names import key_words


def match_topics(request: JudgeRequest) -> dict[str, float]:
    """Scores from 0 to 1 for the likeliest topics. It is called off the event loop."""
    words = set(key_words(request.line))
    scores = {}
    for topic, examples in request.topics.items():
        asked = [set(key_words(example)) for example in examples]
        held = (0.6 + 0.4 * len(each) / len(words) for each in asked if each and each <= words)
        if score := max(held, default=0.0):
            scores[topic] = score
    return scores
