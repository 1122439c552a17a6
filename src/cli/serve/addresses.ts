import { BlockList, isIP, isIPv6 } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  return host === 'localhost' || (isIP(host) !== 0 && LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4'));
}

/** The name or address in a `Host` header, without its port or brackets. */
export function hostnameOf(host: string): string | undefined {
  if (isIPv6(host)) return host;
  const url = `http://${host}`;
  return /[/@*]/.test(host) || !URL.canParse(url) ? undefined : new URL(url).hostname.replace(/^\[|\]$/g, '');
}

/**
 * Whether a server that listens on `address` answers to this `Host`. Any site can point its own name at this
 * machine, and its pages then count as the server's own origin. So a name must be one that we were given.
 */
export function answersTo(host: string, address: string, names: readonly string[]): boolean {
  const name = hostnameOf(host);
  if (name === undefined) return false;
  return (
    isLoopback(name) || name === address || names.includes(name) || (isIP(name) !== 0 && !isLoopback(address))
  );
}
