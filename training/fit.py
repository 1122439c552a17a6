"""Fits the network to the examples that train.ts wrote, and packs its weights."""

import argparse
import json
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from batches import ROWS_PER_BATCH, UNKNOWN, Batch, Example, batches_of, draw_epoch, read_examples
from network import ROLES, Network

SEED = 2026
NETWORKS = 2
EPOCHS = 9
RATE = 0.01
DECAY = 0.1
PEER_WEIGHT = 0.5
TYPICAL_LENGTH = 18


def loss_of(network: Network, batch: Batch) -> Tensor:
    known = batch.peers != UNKNOWN
    peers = batch.peers[known].float()
    loss = torch.zeros(())
    for scores in network(batch):
        loss += functional.cross_entropy(scores[:, :ROLES], batch.roles, ignore_index=UNKNOWN, reduction="sum")
        loss += PEER_WEIGHT * functional.binary_cross_entropy_with_logits(scores[known, ROLES], peers, reduction="sum")
    # A short note matters to its writer as much as a long one, so its lines count for a little more.
    weight: float = (TYPICAL_LENGTH / max(batch.length, 5)) ** 0.3
    return loss * weight / 2 / ROWS_PER_BATCH


def fit(examples: list[Example], sizes: list[int]) -> Network:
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
    network.load_state_dict(mean.module.state_dict())
    return network.eval()


def report(networks: list[Network], examples: list[Example]) -> None:
    batches = batches_of(examples)
    guesses = torch.cat(
        [torch.stack([each(batch)[1][:, :ROLES].softmax(1) for each in networks]).sum(0).argmax(1) for batch in batches]
    )
    truth = torch.cat([batch.roles for batch in batches])
    right = (guesses == truth)[truth != UNKNOWN]
    print(f"The networks label {right.float().mean():.1%} of {len(right)} unseen lines rightly.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--without", type=int, nargs="*", default=[], help="folds of the real notes to measure on")
    args = parser.parse_args()
    random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)

    examples = list(read_examples(args.examples))
    sizes = (torch.cat([example.rows.shapes for example in examples]).max(0).values + 1).tolist()
    seen = [example for example in examples if example.fold not in args.without]
    networks = [fit(seen, sizes) for _ in range(NETWORKS)]
    with torch.no_grad():
        packed = [network.pack() for network in networks]
        if args.without:
            report(networks, [each for each in examples if each.fold in args.without and each.is_as_typed])
        scores = [network(examples[0].rows)[1].tolist() for network in networks]
    args.weights.write_text(json.dumps({"networks": packed, "scores": scores}), encoding="utf-8")


if __name__ == "__main__":
    main()
