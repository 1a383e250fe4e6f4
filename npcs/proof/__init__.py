"""The proof that talk can't break a world. docs/proof.md says what it assumes."""

from npcs.proof.prover import prove
from npcs.proof.result import Proof

__all__ = ["Proof", "prove"]
