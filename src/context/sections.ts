import { mayHaveContext } from './hint.js';
import { skipBlank, splitLines, stepOver } from './lines.js';
import { pairEndMarkers, readBannerFile } from './read-banner.js';
import { readDigest } from './read-digest.js';
import { readKittyFile } from './read-kitty.js';
import type { Line, Section } from './types.js';

/** Each section's `end` is past the blank lines that follow it. */
export function findSections(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  const markers = pairEndMarkers(lines);
  for (let index = 0; index < lines.length;) {
    const section =
      readBannerFile(lines, index, markers.get(index)) ??
      readKittyFile(lines, index, sections.at(-1)?.end === index) ??
      readDigest(lines, index);
    index = section ? skipBlank(lines, section.end) : stepOver(lines, index);
    if (section) sections.push({ ...section, end: index });
  }
  return sections;
}

/** Whether there are pasted files or chats outside fences. An ordinary memo costs one search. */
export function hasContext(text: string): boolean {
  return mayHaveContext(text) && findSections(splitLines(text)).length > 0;
}
