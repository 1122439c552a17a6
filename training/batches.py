"""Reads the examples that train.ts wrote, and makes batches of them."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

ROWS_PER_BATCH = 800
UNKNOWN = -1


@dataclass
class Batch:
    """Notes of one length, row after row, so that nothing needs padding."""

    length: int
    shapes: Tensor
    tokens: Tensor
    token_counts: Tensor
    groups: Tensor
    links: Tensor
    roles: Tensor
    peers: Tensor
    are_real: Tensor
    sources: Tensor


@dataclass
class Example:
    rows: Batch
    rate: float
    is_as_typed: bool
    """It is a real note, unchanged."""
    fold: int | None
    """Set for a real note, and for one that was written in the manner of a fold's."""


def read_examples(path: Path) -> Iterator[Example]:
    for line in path.read_text(encoding="utf-8").splitlines():
        data = json.loads(line)
        tokens = [token for row in data["tokens"] for token in row]
        if not tokens:
            continue
        length = len(data["roles"])
        rows = Batch(
            length=length,
            tokens=torch.tensor(tokens),
            token_counts=torch.tensor([len(row) for row in data["tokens"]]),
            are_real=torch.full([length], data.get("isReal", False)),
            sources=torch.full([length], 2 * data["source"] + (not data.get("isOriginal"))),
            **{name: torch.tensor(data[name]) for name in ("shapes", "groups", "links", "roles", "peers")},
        )
        yield Example(rows, data["rate"], "isReal" in data and "isOriginal" in data, data.get("fold"))


def joined(notes: list[Batch]) -> Batch:
    length = notes[0].length
    names = ("shapes", "tokens", "token_counts", "roles", "peers", "are_real", "sources")
    groups = torch.cat([note.groups + i * length for i, note in enumerate(notes)])
    links = torch.cat([note.links + i * length * (note.links >= 0) for i, note in enumerate(notes)])
    fields = {name: torch.cat([getattr(note, name) for note in notes]) for name in names}
    return Batch(length, groups=groups, links=links, **fields)


def batches_of(examples: list[Example]) -> list[Batch]:
    by_length: defaultdict[int, list[Batch]] = defaultdict(list)
    for example in examples:
        by_length[example.rows.length].append(example.rows)
    batches: list[Batch] = []
    for length, notes in by_length.items():
        size = max(1, ROWS_PER_BATCH // length)
        batches += (joined(notes[at : at + size]) for at in range(0, len(notes), size))
    return batches


def draw_epoch(examples: list[Example]) -> list[Batch]:
    drawn = [example for example in examples for _ in range(int(example.rate + random.random()))]
    random.shuffle(drawn)
    batches = batches_of(drawn)
    random.shuffle(batches)
    return batches
