/** Well inside the limit on nesting. */
const DEEPEST = 8;

/** Follows the nesting of a list, to be sure that each item is one and shows the number written. */
export class OpenList {
  /** Where the items of each depth start. */
  private readonly columns = [0];
  /** The last number at each depth, or 0 for a bullet. */
  private readonly numbers: number[] = [];

  /** Takes a line, which without an `indent` is no item. `column` is where its text starts. */
  add(indent: string | undefined, number: string | undefined, column: number, isFirst: boolean): boolean {
    const { columns, numbers } = this;
    if (indent === undefined) return !numbers.length;
    const depth = columns.indexOf(indent.length);
    const value = Number(number ?? 0);
    if (depth < 0 || depth > DEEPEST || (value && !isFirst && value !== (numbers[depth] ?? 0) + 1))
      return false;
    columns.splice(depth + 1, Infinity, column);
    numbers.splice(depth, Infinity, value);
    return true;
  }
}
