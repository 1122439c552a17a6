export const T = (globalThis as any).T ?? {};
export const t = (name: string, value: number): number => T[name] ?? value;
