"""How weights are stored, as src/structure/model/matrix.ts reads them."""

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+"


def pack(matrix):
    middle = len(DIGITS) // 2
    step = float(f"{matrix.abs().max() / middle:.4g}")
    steps = (matrix / step).round().clamp(-middle, middle).int().flatten().tolist()
    return {"columns": matrix.shape[1], "step": step, "weights": "".join(DIGITS[middle + n] for n in steps)}
