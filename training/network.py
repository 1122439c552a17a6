"""The network that src/structure/model/network.ts runs, layer for layer."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from batches import Batch
from packing import pack

ROLES = 5
WORDS, WORD_SIZE = 4093, 10
ROW_SIZE, STATE_SIZE, MIX_SIZE = 36, 20, 32
KIN, SOURCES = 9, 6

# The shares that training hides, so that nothing is leaned on alone. Real notes are few, and soon known by heart.
HIDDEN_WORDS, HIDDEN_WORDINGS = 0.4, 0.2
HIDDEN_FEATURES_OF_ROW, HIDDEN_FEATURES_OF_NOTE = 0.12, 0.1
HIDDEN_UNITS, HIDDEN_SOURCES = 0.2, 0.35


class Network(nn.Module):
    def __init__(self, sizes: list[int]) -> None:
        super().__init__()
        self.sizes = sizes
        self.offsets = torch.tensor([0, *sizes[:-1]]).cumsum(0)
        self.shape = nn.Parameter(torch.randn(sum(sizes), ROW_SIZE) * 0.05)
        self.words = nn.Parameter(torch.zeros(WORDS, WORD_SIZE))
        self.wording = nn.Linear(3 * WORD_SIZE, ROW_SIZE)
        self.recurrent = nn.GRU(ROW_SIZE, STATE_SIZE, bidirectional=True)
        self.mix = nn.Linear(ROW_SIZE + 2 * STATE_SIZE, MIX_SIZE)
        self.output = nn.Linear(MIX_SIZE, ROLES + 1)
        self.remix = nn.Linear(MIX_SIZE + KIN * ROLES, MIX_SIZE)
        self.revision = nn.Linear(MIX_SIZE, ROLES + 1)
        # What is peculiar to made-up text is learned here, and is not shipped. Real notes, the first, have none.
        self.source_rows = nn.Embedding.from_pretrained(torch.zeros(SOURCES, ROW_SIZE), freeze=False, padding_idx=0)
        self.source_scores = nn.Embedding.from_pretrained(torch.zeros(SOURCES, ROLES + 1), freeze=False, padding_idx=0)

    def mask(self, share: float, *size: int) -> Tensor:
        return functional.dropout(torch.ones(size), share, self.training)

    def read_words(self, batch: Batch) -> Tensor:
        """Each row's first word, its last, and the mean of all."""
        vectors = functional.embedding(batch.tokens % WORDS, self.words) * self.mask(HIDDEN_WORDS, len(batch.tokens), 1)
        counts = batch.token_counts
        # Words are learned from the other texts. From so few real notes they would only be learned by heart.
        is_real = torch.repeat_interleave(batch.are_real, counts)[:, None]
        vectors = torch.where(is_real, vectors.detach(), vectors)
        ends = counts.cumsum(0)
        has_words = (counts > 0)[:, None]
        first = vectors[(ends - counts).clamp(max=len(vectors) - 1)] * has_words
        last = vectors[(ends - 1).clamp(min=0)] * has_words
        mean = mean_by(vectors, torch.repeat_interleave(counts), len(counts))
        read: Tensor = self.wording(torch.cat([first, last, mean], 1) * self.mask(HIDDEN_WORDINGS, len(counts), 1))
        return read

    def read_shapes(self, batch: Batch) -> Tensor:
        rows, features = batch.shapes.shape
        of_note = self.mask(HIDDEN_FEATURES_OF_NOTE, rows // batch.length, features)
        shown = self.mask(HIDDEN_FEATURES_OF_ROW, rows, features) * of_note.repeat_interleave(batch.length, 0)
        return functional.embedding_bag(batch.shapes + self.offsets, self.shape, per_sample_weights=shown, mode="sum")

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each row's scores, before and after it has heard its kin: one for each role, and one for being a peer."""
        is_told = self.mask(HIDDEN_SOURCES, len(batch.sources) // batch.length).repeat_interleave(batch.length) > 0
        sources = batch.sources * is_told
        rows = self.read_shapes(batch) + self.read_words(batch) + self.source_rows(sources)
        rows = functional.dropout(functional.relu(rows), HIDDEN_UNITS, self.training)
        notes = rows.view(-1, batch.length, ROW_SIZE).transpose(0, 1)
        contexts = self.recurrent(notes)[0].transpose(0, 1).flatten(0, 1)
        contexts = functional.dropout(contexts, HIDDEN_UNITS, self.training)
        thoughts = functional.relu(self.mix(torch.cat([rows, contexts], 1)))
        first: Tensor = self.output(thoughts) + self.source_scores(sources)
        heard = hear(first[:, :ROLES].softmax(1), batch)
        return first, first + self.revision(functional.relu(self.remix(torch.cat([thoughts, *heard], 1))))

    def pack(self) -> dict[str, object]:
        gru = dict(self.recurrent.named_parameters())
        layers = {"shape": pack(self.shape), "words": pack(self.words)}
        for name in ("wording", "mix", "output", "remix", "revision"):
            layer = getattr(self, name)
            layers[name] = pack(layer.weight, layer.bias)
        for direction, suffix in (("down", "l0"), ("up", "l0_reverse")):
            for part, kind in (("Input", "ih"), ("State", "hh")):
                layers[direction + part] = pack(gru[f"weight_{kind}_{suffix}"], gru[f"bias_{kind}_{suffix}"])
        return {"sizes": self.sizes, "layers": layers}


def hear(chances: Tensor, batch: Batch) -> list[Tensor]:
    """For each row, the chances of the others in each of its groups, and those of each row that it is linked to."""
    count = len(chances)
    in_groups = [
        mean_by(chances, group, count)[group] - chances / torch.bincount(group, minlength=count)[group, None]
        for group in batch.groups.unbind(1)
    ]
    return in_groups + [chances[link] * (link >= 0)[:, None] for link in batch.links.unbind(1)]


def mean_by(vectors: Tensor, groups: Tensor, count: int) -> Tensor:
    sums = torch.zeros(count, vectors.shape[1]).index_add(0, groups, vectors)
    return sums / torch.bincount(groups, minlength=count).clamp(min=1)[:, None]
