"""How weights are stored, as src/structure/model/matrix.ts reads them."""

import torch
from torch import Tensor
from torch.nn import functional

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+"
MIDDLE = len(DIGITS) // 2


def pack(weight: Tensor, bias: Tensor | None = None) -> dict[str, object]:
    """Also rounds the tensors in place, so that the network then gives what the stored weights give."""
    matrix = weight if bias is None else torch.cat([weight, bias[:, None]], 1)
    step = float(f"{matrix.abs().max() / MIDDLE:.4g}")
    steps = (matrix / step).round().clamp(-MIDDLE, MIDDLE)
    weight.copy_(steps[:, : weight.shape[1]] * step)
    if bias is not None:
        bias.copy_(steps[:, -1] * step)
        # Rows are multiplied four at a time.
        steps = functional.pad(steps, (0, 0, 0, -len(steps) % 4))
    digits = "".join(DIGITS[MIDDLE + each] for each in steps.int().flatten().tolist())
    return {"columns": steps.shape[1], "step": step, "weights": digits}
