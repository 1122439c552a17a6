import type { Rule } from '../proposal/options.js';

export const TEXT: Rule = ['a string', (value) => typeof value === 'string'];

type Rules = Readonly<Record<string, Rule>>;

/** Names the first bad value, and does not quote it, since it may be a secret. The first rule's is required. */
export function faultIn(values: object, rules: Rules): string | undefined {
  const broken = Object.entries(rules).find(([name, [, accepts]], index) => {
    const value: unknown = Reflect.get(values, name);
    return (value !== undefined || !index) && !accepts(value);
  });
  return broken && `${broken[0]} must be ${broken[1][0]}.`;
}

export function validate(options: object, rules: Rules): void {
  const fault = faultIn(options, rules);
  if (fault) throw new TypeError(`The option ${fault}`);
}

/** The origin of an http or https URL, as a browser would send it. */
export function originOf(address: string): string | undefined {
  const isWeb = /^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address);
  return isWeb ? new URL(address).origin : undefined;
}

/** Whether it can be sent in a header. */
export function isSecret(value: unknown): boolean {
  return typeof value === 'string' && /^[!-~]+$/.test(value);
}
