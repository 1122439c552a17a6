import { STYLES } from '../context/types.js';
import type { StructureOptions } from '../structure/types.js';
import type { FormatOptions } from './types.js';

export { STYLES };

export type Rule = readonly [wanted: string, accepts: (value: unknown) => boolean];

export const FLAG: Rule = ['true or false', (value) => typeof value === 'boolean'];

export const RULES: Record<keyof FormatOptions, Rule> = {
  formatter: ['a function', (value) => typeof value === 'function'],
  task: ['format or polish', (value) => value === 'format' || value === 'polish'],
  timeout: ['a number of milliseconds above 0', (value) => typeof value === 'number' && value > 0],
  force: FLAG,
  headingLevel: [
    'a whole number from 1 to 6',
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= 6,
  ],
  breaks: FLAG,
  punctuation: FLAG,
  style: [`one of ${STYLES.join(', ')}`, (value) => STYLES.some((style) => style === value)],
  // Not `instanceof`, which fails for a signal from another frame.
  signal: ['an AbortSignal', (value) => value !== null && typeof value === 'object' && 'aborted' in value],
};

/** Throws a TypeError that names the first bad argument. Unknown options are ignored. */
export function validate(text: unknown, options: unknown): void {
  if (typeof text !== 'string') refuse('The text', 'a string', text);
  if (typeof options !== 'object' || options === null) refuse('The options', 'an object', options);
  for (const [name, [wanted, accepts]] of Object.entries(RULES)) {
    const value: unknown = Reflect.get(options, name);
    if (value !== undefined && !accepts(value)) refuse(`The option ${name}`, wanted, value);
  }
}

function refuse(name: string, wanted: string, value: unknown): never {
  const isPrintable = value === null || typeof value === 'number' || typeof value === 'boolean';
  const given = isPrintable ? String(value) : typeof value === 'string' ? `"${value}"` : typeof value;
  throw new TypeError(`${name} must be ${wanted}, not ${given}.`);
}

/** Whether the formatter is asked whatever the text looks like. Tidy Markdown can still be full of typos. */
export function isForced({ force, task }: FormatOptions): boolean {
  return force === true || task === 'polish';
}

export function structureOptions(options: FormatOptions): StructureOptions {
  const { headingLevel = 1, breaks = true, punctuation = true } = options;
  return { headingLevel, breaks, punctuation };
}
