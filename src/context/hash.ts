/** Nothing where there is no Web Crypto, as on a page served over plain HTTP. */
export async function sha256(text: string): Promise<string | undefined> {
  try {
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
    return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  } catch {
    return undefined;
  }
}

/** `sha256:52e0…c1`. A hash that was already shortened stays as typed. */
export function shortHash(hash: string): string {
  return `sha256:${hash.replace(/^(\w{4})\w{3,}(\w\w)$/, '$1…$2')}`;
}
