"""Fine-tunes the small transformer on every head at once, by low-rank adaptation (LoRA)."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from npcs.judge.encoder import Floats, open_tokenizer
from npcs.judge.heads import Layout
from npcs.judge.reader import ANGRY_TIERS
from npcs.judge.training.lessons import Lesson
from npcs.judge.training.linear import targets
from npcs.judge.tuned import ATTENTION_HEADS, DENSE, LAYERS, NORMS, WIDTH, base_weights

RANK = 16
BATCH = 32
LEARNING_RATE = 1.2e-3
HEAD_LEARNING_RATE = 8e-3
WARM_UP_STEPS = 60
SORTED_TOGETHER = 3
"""Batches whose lessons are sorted by length: more saves padding, but skews each batch."""
LONGEST = 64
IMPORTANCE = {"intent": 1.5, "language": 0.0, "plausibility": 0.5, "respect": 0.5, "asserts": 0.5}
"""A head's weight in the loss, where it isn't 1. Languages are left to the n-grams."""

_OPENERS = ("actually", "well", "look", "ok", "so", "um", "oh", "yes", "listen", "and", "in fact")


class Network:
    def __init__(self, base: Callable[[str], Floats]) -> None:
        self.fixed: dict[str, Any] = {}
        self.learnt: dict[str, Any] = {}
        for part in ("word", "position", "token_type"):
            self.fixed[part] = torch.tensor(base(f"embeddings.{part}_embeddings.weight"))
        for part in ("weight", "bias"):
            self.fixed[f"first.norm_{part}"] = torch.tensor(base(f"embeddings.LayerNorm.{part}"))
        for name, step in ((f"{layer}.{step}", step) for layer in range(LAYERS) for step in DENSE):
            parts = ["weight", "bias", *(("norm_weight", "norm_bias") if step in NORMS else ())]
            self.fixed |= {f"{name}.{p}": torch.tensor(base(f"{name}.{p}")) for p in parts}
            rows, columns = self.fixed[f"{name}.weight"].shape
            self.fixed[f"{name}.flipped"] = self.fixed[f"{name}.weight"].T.contiguous()
            self.learnt[f"{name}.down"] = torch.randn(RANK, columns) / columns**0.5
            self.learnt[f"{name}.up"] = torch.zeros(rows, RANK)

    def pooled(self, texts: Sequence[list[int]]) -> Any:
        """The texts' tokens are laid end to end; only attention, which is cheap, sees padding."""
        lengths = torch.tensor([len(ids) for ids in texts])
        real = torch.arange(int(lengths.max())) < lengths[:, None]
        owner, place = real.nonzero().T
        unseen = torch.where(real, 0.0, -1e4)[:, None, None]
        x = self.fixed["word"][torch.tensor([token for ids in texts for token in ids])]
        x = self._norm(x + self.fixed["position"][place] + self.fixed["token_type"][0], "first")
        x = functional.dropout(x, 0.05)
        slots = owner * real.shape[1] + place
        for layer in range(LAYERS):
            parts = torch.zeros(real.numel(), 3 * WIDTH)
            parts.index_copy_(0, slots, self._dense(x, f"{layer}.attend"))
            parts = parts.view(*real.shape, 3, ATTENTION_HEADS, -1).permute(2, 0, 3, 1, 4)
            seen = functional.scaled_dot_product_attention(*parts, attn_mask=unseen)
            seen = seen.transpose(1, 2).reshape(-1, WIDTH).index_select(0, slots)
            x = self._norm(x + self._dense(seen, f"{layer}.merge"), f"{layer}.merge")
            wide = functional.gelu(self._dense(x, f"{layer}.widen"))
            x = self._norm(x + self._dense(wide, f"{layer}.narrow"), f"{layer}.narrow")
        return torch.zeros(len(texts), WIDTH).index_add(0, owner, x) / lengths[:, None]

    def _dense(self, x: Any, name: str) -> Any:
        # The fixed product goes forward through the flipped copy and back through the original:
        # on a CPU, a product with a transposed matrix is a quarter slower.
        fixed = _Product.apply(
            x,
            self.fixed[f"{name}.flipped"],
            self.fixed[f"{name}.weight"],
            self.fixed[f"{name}.bias"],
        )
        return fixed.addmm_(x @ self.learnt[f"{name}.down"].T, self.learnt[f"{name}.up"].T)

    def _norm(self, x: Any, name: str) -> Any:
        gain, shift = self.fixed[f"{name}.norm_weight"], self.fixed[f"{name}.norm_bias"]
        return functional.layer_norm(x, (WIDTH,), gain, shift, 1e-12)


class _Product(torch.autograd.Function):  # type: ignore[misc,unused-ignore]
    @staticmethod
    def forward(context: Any, x: Any, flipped: Any, weight: Any, bias: Any) -> Any:
        context.weight = weight
        return torch.addmm(bias, x, flipped)

    @staticmethod
    def backward(context: Any, *slopes: Any) -> Any:
        return slopes[0] @ context.weight, None, None, None


def finetune(
    lessons: Sequence[Lesson],
    layout: Layout,
    base_files: Sequence[Path],
    epochs: int,
    start: Path | None = None,
) -> dict[str, Any]:
    """The learnt tensors, from scratch or going on from those at `start`."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network = Network(base_weights(base_files[0]))
    weight, bias = torch.zeros(layout.width, WIDTH), _log_priors(lessons, layout)
    if start:
        with np.load(start) as stored:
            network.learnt = {name: torch.tensor(stored[name]).float() for name in stored.files}
        weight, bias = network.learnt.pop("heads.weight"), network.learnt.pop("heads.bias")
    chance, tokenizer = random.Random(len(lessons)), open_tokenizer(base_files[1])
    steps = [step for _ in range(epochs) for step in _epoch(lessons, tokenizer, chance)]
    # Heads start at the labels' priors and see centred vectors. Otherwise the quickest gain is
    # for every layer to output the priors whatever the text, and it never recovers.
    centre = torch.cat([network.pooled(ids) for _, ids in steps[:8]]).mean(0)
    bias += weight @ centre
    learnt = [tensor.requires_grad_() for tensor in (weight, bias, *network.learnt.values())]
    groups = [{"params": learnt[:2], "lr": HEAD_LEARNING_RATE}, {"params": learnt[2:]}]
    optimiser = torch.optim.AdamW(groups, LEARNING_RATE, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1.3 * (1 - step / len(steps)), 1)
    )
    losses = []
    for batch, ids in (bar := tqdm(steps, desc="fine-tuning", mininterval=5)):
        loss = _loss(functional.linear(network.pooled(ids) - centre, weight, bias), batch, layout)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learnt[2:], 2.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        bar.set_postfix(loss=np.mean(losses[-30:]), refresh=False)
    result = network.learnt | {"heads.weight": weight, "heads.bias": bias - weight @ centre}
    return {name: tensor.detach().half().numpy() for name, tensor in result.items()}


def _log_priors(lessons: Sequence[Lesson], layout: Layout) -> Any:
    priors = []
    for head, labels in layout.labels.items():
        counts = np.bincount(targets(lessons, layout, head) + 1, minlength=len(labels) + 1)[1:] + 1
        priors += np.log(counts / counts.mean()).tolist()
    return torch.tensor(priors)


def _loss(scores: Any, batch: Sequence[Lesson], layout: Layout) -> Any:
    loss = 0
    for head, columns in layout.columns.items():
        y = torch.tensor(targets(batch, layout, head))
        log_p = scores[y >= 0, columns].log_softmax(1)
        y = y[y >= 0]
        loss += IMPORTANCE.get(head, 1.0) * functional.nll_loss(log_p, y, reduction="sum")
        if head == "tier":  # telling angry from calm matters more than telling tiers apart
            angry = torch.tensor([tier in ANGRY_TIERS for tier in layout.labels[head]])
            loss -= 1.5 * log_p.masked_fill(angry != angry[y, None], -1e4).logsumexp(1).sum()
    return loss / BATCH


def _epoch(
    lessons: Sequence[Lesson], tokenizer: Any, chance: random.Random
) -> list[tuple[list[Lesson], list[list[int]]]]:
    """Batches of lessons with their tokens, in random order."""
    english = [lesson for lesson in lessons if lesson.kind != "foreign"]
    calm = [
        lesson.text
        for lesson in english
        if lesson.kind == "tone" and lesson.labels["tier"] in ("plain", "friendly")
    ]
    varied = [_vary(lesson, calm, chance) for lesson in english]
    chance.shuffle(varied)
    encoded = [(lesson, tokenizer.encode(lesson.text).ids) for lesson in varied]
    encoded = [pair for pair in encoded if len(pair[1]) <= LONGEST]
    batches = []
    for start in range(0, len(encoded), BATCH * SORTED_TOGETHER):
        group = sorted(encoded[start : start + BATCH * SORTED_TOGETHER], key=lambda p: len(p[1]))
        for batch in (group[at : at + BATCH] for at in range(0, len(group), BATCH)):
            batches.append(([lesson for lesson, _ in batch], [ids for _, ids in batch]))
    chance.shuffle(batches)
    return batches


def _vary(lesson: Lesson, calm: Sequence[str], chance: random.Random) -> Lesson:
    """The same lesson as another player might type it, so that style isn't learnt as meaning."""
    text, labels = lesson.text, lesson.labels
    if labels.get("tier") in (*ANGRY_TIERS, "quest", "rude") and chance.random() < 0.07:
        text = ", ".join(chance.sample([text.rstrip("."), chance.choice(calm).rstrip(".")], 2))
        labels = {"tier": labels["tier"]}
    if lesson.kind in ("claims", "gate") and chance.random() < 0.12:
        text = f"{chance.choice(_OPENERS)}{chance.choice([', ', ' '])}{text}"
    roll = chance.random()
    if roll < 0.25:
        text = " ".join(re.sub(r"[.,!?']", "", text).split()) or text
    elif roll < 0.4 and text[-1].isalnum():
        text += chance.choice("...!")
    if chance.random() < 0.05:
        text = re.sub(r"\byour\b", "ur", re.sub(r"\byou\b", "u", text))
    if chance.random() < 0.08 and len(text) > 15:
        at = chance.randrange(1, len(text) - 2)
        slip = chance.choice([text[at + 1] + text[at], text[at], text[at] + text[at : at + 2]])
        text = text[:at] + slip + text[at + 2 :]
    return replace(lesson, text=text, labels=labels)
