// Apart from the guards, because the command reads its settings before it knows that Hono is installed.

/** The origin of an http or https URL, as a browser would send it. */
export function originOf(address: string): string | undefined {
  const isWeb = /^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address);
  return isWeb ? new URL(address).origin : undefined;
}
