import type { Rule } from '../proposal/options.js';

/** Throws a TypeError that names the first bad option, and not its value, which may be a secret. */
export function validate(options: object, rules: Readonly<Record<string, Rule>>, required: string): void {
  for (const [name, [wanted, accepts]] of Object.entries(rules)) {
    const value: unknown = Reflect.get(options, name);
    if ((value !== undefined || name === required) && !accepts(value))
      throw new TypeError(`The option ${name} must be ${wanted}.`);
  }
}
