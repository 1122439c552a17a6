import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { TIDY } from './memo-box.js';

export type Reply = (response: ServerResponse) => void;

export function json(status: number, body: unknown, headers = {}): Reply {
  return (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  };
}

export const answersWell = json(200, { formatted: TIDY, changed: true, source: 'llm' });

/** A real server on loopback that gives these replies in turn. A request past the last is kept waiting. */
export async function startServer(...replies: Reply[]) {
  const requests: { body: unknown; response: ServerResponse; abandoned: boolean }[] = [];
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', '*');
    response.setHeader('access-control-expose-headers', 'retry-after');
    if (request.method === 'OPTIONS') return void response.end();
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const seen = { body, response, abandoned: false };
    response.on('close', () => (seen.abandoned = !response.writableEnded));
    replies[requests.push(seen) - 1]?.(response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/format`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
