"""Fits the network and the trees to the examples that train.js wrote, and packs their weights."""

import argparse
import json
import random
from collections import defaultdict
from types import SimpleNamespace

import torch
from torch.nn import functional as F
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from forest import fit_forest
from network import TYPICAL_LENGTH, Network

SEED = 2026
EPOCHS = 26
ROWS_PER_BATCH = 800
RATE = 0.006
DECAY = 0.1
ORIGIN_WEIGHT = 0.15
UNKNOWN = -1


def read_examples(path):
    with open(path, encoding="utf-8") as file:
        for line in file:
            example = SimpleNamespace(**{"fold": None, "isOriginal": False, "isReal": False, **json.loads(line)})
            example.token_counts = [len(tokens) for tokens in example.tokens]
            example.tokens = [token for tokens in example.tokens for token in tokens]
            example.origins = [UNKNOWN if example.isReal is None else example.isReal] * len(example.looks)
            for name in ("shapes", "tokens", "token_counts", "looks", "choices", "origins"):
                setattr(example, name, torch.tensor(getattr(example, name), dtype=torch.long))
            if len(example.tokens):
                yield example


def batch_of(notes, length):
    fields = ("shapes", "tokens", "token_counts", "choices", "origins")
    joined = {name: torch.cat([getattr(note, name) for note in notes]) for name in fields}
    looks = torch.cat([note.looks + i * length for i, note in enumerate(notes)])
    return SimpleNamespace(length=length, looks=looks, **joined)


def batches_of(examples):
    """Each batch holds notes of one length, so nothing needs padding."""
    by_length = defaultdict(list)
    for example in examples:
        by_length[len(example.looks)].append(example)
    for length, notes in by_length.items():
        size = max(1, ROWS_PER_BATCH // length)
        yield from (batch_of(notes[at : at + size], length) for at in range(0, len(notes), size))


def draw_epoch(examples):
    drawn = [example for example in examples for _ in range(int(example.rate + random.random()))]
    random.shuffle(drawn)
    batches = list(batches_of(drawn))
    random.shuffle(batches)
    return batches


def loss_of(network, batch):
    choices, origins = network(batch)
    loss = F.cross_entropy(choices, batch.choices, ignore_index=UNKNOWN, reduction="sum")
    known = batch.origins != UNKNOWN
    truth = batch.origins[known].float()
    loss += ORIGIN_WEIGHT * F.binary_cross_entropy_with_logits(origins[known], truth, reduction="sum")
    # A short note matters to its writer as much as a long one, so its lines count for a little more.
    return loss * (TYPICAL_LENGTH / max(batch.length, 5)) ** 0.3 / ROWS_PER_BATCH


def fit(examples, sizes):
    """Gives a running mean of the weights, which depends less on the last batches than the weights do."""
    network = Network(sizes)
    mean = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.995))
    optimizer = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    for epoch in range(EPOCHS):
        print(f"Epoch {epoch + 1} of {EPOCHS}", flush=True)
        optimizer.param_groups[0]["lr"] = RATE * min(1, 2 * (1 - epoch / EPOCHS))
        for batch in draw_epoch(examples):
            optimizer.zero_grad()
            loss_of(network, batch).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()
            mean.update_parameters(network)
    return mean.module.eval()


@torch.no_grad()
def report(network, examples):
    batches = list(batches_of(examples))
    guesses = torch.cat([network(batch)[0].argmax(1) for batch in batches])
    truth = torch.cat([batch.choices for batch in batches])
    right = (guesses == truth)[truth != UNKNOWN]
    print(f"The network labels {right.float().mean():.1%} of {len(right)} unseen lines rightly.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples")
    parser.add_argument("weights")
    parser.add_argument("--without", type=int, nargs="*", default=[], help="folds of the real notes to measure on")
    args = parser.parse_args()
    random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)

    examples = list(read_examples(args.examples))
    sizes = (torch.cat([example.shapes for example in examples]).max(0).values + 1).tolist()
    seen = [example for example in examples if example.fold not in args.without]
    network = fit(seen, sizes)
    forest = fit_forest([example for example in seen if example.isReal and example.isOriginal], SEED)
    if args.without:
        report(network, [example for example in examples if example.fold in args.without and example.isOriginal])
    with open(args.weights, "w", encoding="utf-8") as file:
        json.dump({"network": network.packed(), "forest": forest}, file)


if __name__ == "__main__":
    main()
