"""Figures that several suites report."""

from collections.abc import Sequence

import numpy as np

from npcs.eval.suite import Curve, Figure

BINS = 10
MISTAKES_LISTED = 100


def calibration(
    what: str, judge: str, stated: Sequence[float], so: Sequence[bool]
) -> tuple[Figure, Curve]:
    """Expected calibration error: the mean gap between stated and observed probability."""
    p, truth = np.array(stated), np.array(so)
    bins = np.minimum(p * BINS, BINS - 1).astype(int)
    points = [
        (float(p[here].mean()), float(truth[here].mean()), int(here.sum()))
        for here in (bins == each for each in np.unique(bins))
    ]
    error = sum(abs(said - seen) * count for said, seen, count in points) / len(p)
    return Figure("calibration error", error, "%", judge), Curve(f"{what}, {judge}", points)


def latency(
    judge: str, milliseconds: Sequence[float], tokens: Sequence[int], deadline: float
) -> list[Figure]:
    if not milliseconds:
        return []
    median, p95 = np.percentile(milliseconds, [50, 95]).tolist()
    in_time = sum(each <= deadline * 1000 for each in milliseconds)
    figures = [
        Figure("median time", median, "ms", judge),
        Figure("p95 time", p95, "ms", judge),
        Figure.rate(f"within {deadline:g} s", in_time, len(milliseconds), judge),
    ]
    if any(tokens):
        figures.append(Figure("tokens a line", float(np.mean(tokens)), "", judge))
    return figures
