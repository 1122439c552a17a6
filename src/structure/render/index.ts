import type { Block } from '../blocks.js';
import { sourceOf } from '../rows.js';
import type { StructureOptions } from '../types.js';
import { renderCode } from './fence.js';
import { renderList } from './list.js';
import { renderTable } from './table.js';
import { renderInline, renderLines } from './text.js';

/**
 * The one renderer: Markdown for a block, from the characters of `source`, with no blank line round it.
 * `level` is for a heading. What is Markdown already comes back as it is.
 */
export function renderBlock(
  { kind, rows }: Block,
  source: string,
  level: number,
  options: StructureOptions,
): string {
  const [{ role, marker, text, first }] = rows;
  const typed = sourceOf(source, rows[0], rows.at(-1));
  if (role === 'kept') return typed;
  switch (kind) {
    case 'heading':
      // Hashes at the end would close the heading and vanish.
      return `${'#'.repeat(level)} ${renderInline(text, options).replace(/(?<=^| )#+$/, marker?.style === '#' ? '$&' : '\\$&')}`;
    case 'list':
      return renderList(rows, source, options) ?? typed;
    case 'quote':
      if (role === 'chat' || !marker) return `> ${renderLines(rows, options).replaceAll('\n', '\n> ')}`;
      return rows
        .map((row) =>
          row.first === row.last || row.role === 'kept' ? sourceOf(source, row) : `> ${row.text}`,
        )
        .join('\n');
    case 'table':
      return renderTable(rows, options);
    case 'code':
      return renderCode(typed);
    case 'paragraph':
      return renderLines(rows, options);
    case 'other':
      // At the very top, "---" would open front matter.
      return marker?.form === 'markdown' && first.indent < 4 ? first.text : first.id > 1 ? '---' : '***';
  }
}
