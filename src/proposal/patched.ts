// Formats a memo of which some ranges are known from elsewhere: a paste's markup, or a dump.
import { draftStructure, type Patch, type StructureOptions } from '../structure/index.js';
import { countBreaks } from '../text/lines.js';
import { lastOf, runsOf } from '../text/runs.js';
import type { Range } from '../text/types.js';
import type { Work } from '../text/work.js';
import { expectedFinding, toBlocks } from './blocks.js';
import type { Block } from './types.js';

/** `start` and `end` are its range in the patched text. */
type Placed = Patch & { readonly start: number; readonly end: number; readonly line: number };

/** The patches of several lists, in order. Of two that overlap, the one of the earlier list stays. */
export function mergePatches(lists: readonly (readonly Patch[])[]): Patch[] {
  const merged = lists.reduce<Patch[]>(
    (kept, list) => [...kept, ...list.filter((patch) => !touches(kept, patch))],
    [],
  );
  return merged.sort((one, other) => one.from - other.from);
}

export function touches(ranges: readonly Range[], { from, to }: Range): boolean {
  return ranges.some((range) => range.from < to && from < range.to);
}

/**
 * The device's blocks for a memo. It is formatted and checked once, with the patches in place, and the blocks
 * are then given the memo's own ranges. What the patches say that they change is expected.
 */
export function* patchedBlocks(
  memo: string,
  patches: readonly Patch[],
  options: StructureOptions,
): Work<Block[]> {
  let [text, line] = ['', 1];
  const placed = patches.map((patch, index): Placed => {
    const above = patches[index - 1];
    line += countBreaks(memo.slice(above?.from ?? 0, patch.from));
    text += memo.slice(above?.to ?? 0, patch.from);
    // An entry takes whole lines, but a Copy button may share one with its code.
    if (above?.to === patch.from && patch.entries.length && !/[\r\n]$/.test(above.text)) text += '\n';
    const start = text.length;
    text += patch.text;
    return { ...patch, start, end: text.length, line };
  });
  text += memo.slice(patches.at(-1)?.to ?? 0);
  const given = placed.flatMap(({ start, entries }) =>
    entries.map((entry) => ({ ...entry, from: start + entry.from, to: start + entry.to })),
  );
  const drafts = yield* draftStructure(text, options, { given });
  const blocks = yield* toBlocks(text, drafts);
  return placed.length ? inMemo(memo, blocks, placed) : blocks;
}

function inMemo(memo: string, blocks: readonly Block[], placed: readonly Placed[]): Block[] {
  let next = 0;
  const held = blocks.map((block) => {
    const first = next;
    while ((placed[next]?.start ?? Infinity) < block.to) next++;
    return { block, patches: placed.slice(first, next), last: placed[next - 1], below: placed[next] };
  });
  let [from, gainedLines] = [0, 0];
  // A place inside a patch has none in the memo, so no block may end there.
  return runsOf(held, ({ block, last }) => (last?.end ?? 0) > block.to).map((run) => {
    const { block, last, below } = lastOf(run);
    const to = Math.min(block.to + (last ? last.to - last.end : 0), below?.from ?? memo.length);
    const range = { from, to, source: memo.slice(from, to) };
    const patches = run.flatMap((each) => each.patches);
    // A patch is sure, and must not wait with a close call.
    const parts = run.map(({ block: each }) =>
      each.uncertain && patches.length ? { ...each, markdown: each.source, findings: [] } : each,
    );
    const found = parts.flatMap(({ findings, clash }) =>
      findings.map((each) => (each === clash ? each : { ...each, line: each.line - gainedLines })),
    );
    gainedLines += countBreaks(parts.map(({ source }) => source).join('')) - countBreaks(range.source);
    from = to;
    if (!patches.length) return { ...block, ...range, findings: found };
    const expected = patches.flatMap(({ edits, line }) =>
      edits.map((edit) => expectedFinding({ line, ...edit })),
    );
    return {
      ...range,
      ...(block.clash && { clash: block.clash }),
      markdown: parts.map(({ markdown }) => markdown).join(''),
      kind: block.uncertain ? 'paragraph' : (parts[1] ?? block).kind,
      uncertain: false,
      findings: [...expected.sort((one, other) => one.line - other.line), ...found],
      ticked: found.every(({ expected }) => expected),
    };
  });
}
