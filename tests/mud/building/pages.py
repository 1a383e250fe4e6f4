"""Reading the examples out of the docs."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(), re.S | re.M)


def files(page, language):
    """Each example, by the file name in its first line."""
    return {block.split()[1]: block for block in blocks(page, language)}
