"""Fits the boosted trees that src/structure/model/forest.ts runs."""

import json
import tempfile
from pathlib import Path

import torch
from catboost import CatBoostClassifier

from network import CHOICES, TYPICAL_LENGTH
from packing import pack

TREES, QUESTIONS = 600, 4
RATE = 0.09
FEATURES_TRIED = 0.15
NEVER = {"float_feature_index": 0, "border": 99}


def fit_forest(notes, seed):
    """Learns from the shapes of the lines alone, and gives the trees packed."""
    shapes = torch.cat([note.shapes for note in notes])
    choices = torch.cat([note.choices for note in notes])
    lengths = torch.cat([torch.full_like(note.choices, len(note.choices)) for note in notes])
    # Each note counts nearly alike, however many lines it has.
    weights = (TYPICAL_LENGTH / lengths.clamp(min=4)) ** 0.8
    known = choices >= 0
    model = CatBoostClassifier(
        iterations=TREES,
        depth=QUESTIONS,
        learning_rate=RATE,
        rsm=FEATURES_TRIED,
        random_seed=seed,
        thread_count=1,
        verbose=False,
        allow_writing_files=False,
    )
    model.fit(shapes[known].numpy(), choices[known].numpy(), sample_weight=weights[known].numpy())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "forest.json")
        model.save_model(str(path), format="json")
        trees = json.loads(path.read_text(encoding="utf-8"))["oblivious_trees"]
    return packed(trees)


def packed(trees):
    questions, leaves = [], []
    for tree in trees:
        # CatBoost lists first the question whose answer is a leaf's lowest bit, and may stop a tree short.
        splits, values = tree["splits"] or [], tree["leaf_values"]
        questions += [NEVER] * (QUESTIONS - len(splits)) + splits[::-1]
        leaves += values + [0] * (2**QUESTIONS * CHOICES - len(values))
    return {
        "features": [question["float_feature_index"] for question in questions],
        "limits": [int(question["border"]) for question in questions],
        "leaves": pack(torch.tensor(leaves).view(-1, CHOICES)),
    }
