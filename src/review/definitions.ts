/** A memo's link definitions, by their label in brackets and in lower case. */
export type Definitions = ReadonlyMap<string, string>;

const DEFINITION = /^ {0,3}(\[[^\]^\n][^\]\n]{0,200}\]): *\S.*/gm;
const LABEL = /\[[^[\]\n]+\]/g;

export function findDefinitions(markdown: string): Definitions {
  const found = Array.from(
    markdown.matchAll(DEFINITION),
    ([line, label = '']) => [label.toLowerCase(), line] as const,
  );
  // Of two with one label, the first counts.
  return new Map(found.reverse());
}

/** A block is rendered alone, so it takes along the definitions that its links refer to. */
export function withDefinitions(markdown: string, definitions?: Definitions): string {
  if (!definitions?.size) return markdown;
  const labels = new Set(markdown.toLowerCase().match(LABEL));
  const needed = [...labels].flatMap((label) => definitions.get(label) ?? []);
  return [...needed, markdown].join('\n\n');
}
