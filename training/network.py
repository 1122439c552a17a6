"""The network that src/structure/model/network.ts runs, layer for layer."""

import torch
from torch import nn
from torch.nn import functional as F

from packing import pack

CHOICES = 5
# In lines. The lines of a shorter note count for more in training.
TYPICAL_LENGTH = 18
WORDS, WORD_SIZE = 8191, 12
ROW_SIZE, STATE_SIZE, MIX_SIZE = 64, 40, 64

# The shares that training hides, so that nothing is leaned on alone. Real notes are few, and soon known by heart.
HIDDEN_WORDS, HIDDEN_WORDINGS = 0.4, 0.2
HIDDEN_FEATURES_OF_ROW, HIDDEN_FEATURES_OF_NOTE = 0.12, 0.1
HIDDEN_UNITS = 0.2


class Network(nn.Module):
    def __init__(self, sizes):
        super().__init__()
        self.sizes = sizes
        self.register_buffer("offsets", torch.tensor([0, *sizes[:-1]]).cumsum(0))
        self.shape = nn.Parameter(torch.randn(sum(sizes), ROW_SIZE) * 0.05)
        self.words = nn.Parameter(torch.zeros(WORDS, WORD_SIZE))
        self.wording = nn.Linear(3 * WORD_SIZE, ROW_SIZE)
        self.recurrent = nn.GRU(ROW_SIZE, STATE_SIZE, bidirectional=True)
        self.mix = nn.Linear(ROW_SIZE + 4 * STATE_SIZE, MIX_SIZE)
        self.output = nn.Linear(MIX_SIZE, CHOICES + 1)

    def mask(self, share, *size):
        return F.dropout(torch.ones(size), share, self.training)

    def read_words(self, batch):
        """Each row's first word, its last, and the mean of all."""
        vectors = F.embedding(batch.tokens % WORDS, self.words) * self.mask(HIDDEN_WORDS, len(batch.tokens), 1)
        counts = batch.token_counts
        # Words are learned from the other texts. From so few real notes they would only be learned by heart.
        is_real = torch.repeat_interleave(batch.origins == 1, counts)[:, None]
        vectors = torch.where(is_real, vectors.detach(), vectors)
        ends = counts.cumsum(0)
        has_words = (counts > 0)[:, None]
        first = vectors[(ends - counts).clamp(max=len(vectors) - 1)] * has_words
        last = vectors[(ends - 1).clamp(min=0)] * has_words
        mean = mean_by(vectors, torch.repeat_interleave(counts), len(counts))
        return self.wording(torch.cat([first, last, mean], 1) * self.mask(HIDDEN_WORDINGS, len(counts), 1))

    def read_shapes(self, batch):
        rows, features = batch.shapes.shape
        of_note = self.mask(HIDDEN_FEATURES_OF_NOTE, rows // batch.length, features)
        shown = self.mask(HIDDEN_FEATURES_OF_ROW, rows, features) * of_note.repeat_interleave(batch.length, 0)
        return F.embedding_bag(batch.shapes + self.offsets, self.shape, per_sample_weights=shown, mode="sum")

    def forward(self, batch):
        """The score of each choice for each row, and the score of its being from a real note."""
        rows = F.dropout(F.relu(self.read_shapes(batch) + self.read_words(batch)), HIDDEN_UNITS, self.training)
        notes = rows.view(-1, batch.length, ROW_SIZE).transpose(0, 1)
        contexts = self.recurrent(notes)[0].transpose(0, 1).flatten(0, 1)
        contexts = F.dropout(contexts, HIDDEN_UNITS, self.training)
        habits = mean_by(contexts, batch.looks, len(rows))[batch.looks]
        scores = self.output(F.relu(self.mix(torch.cat([rows, contexts, habits], 1))))
        return scores[:, :CHOICES], scores[:, CHOICES]

    def packed(self):
        def biased(weight, bias):
            # Rows are multiplied four at a time.
            return F.pad(torch.cat([weight, bias[:, None]], 1), (0, 0, 0, -len(weight) % 4))

        gru = dict(self.recurrent.named_parameters())
        layers = {"shape": self.shape, "words": self.words}
        for name in ("wording", "mix", "output"):
            layers[name] = biased(getattr(self, name).weight, getattr(self, name).bias)
        for direction, suffix in (("down", "l0"), ("up", "l0_reverse")):
            for part, kind in (("Input", "ih"), ("State", "hh")):
                layers[direction + part] = biased(gru[f"weight_{kind}_{suffix}"], gru[f"bias_{kind}_{suffix}"])
        return {"sizes": self.sizes, "layers": {name: pack(matrix.detach()) for name, matrix in layers.items()}}


def mean_by(vectors, groups, count):
    sums = torch.zeros(count, vectors.shape[1]).index_add(0, groups, vectors)
    return sums / torch.bincount(groups, minlength=count).clamp(min=1)[:, None]
