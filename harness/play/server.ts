/** Serves one page from memory, on loopback. It never reads the disk, so no path can reach a file. */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { errorCode, messageOf, UsageError } from '../base/errors.ts';

export const LOOPBACK = '127.0.0.1';
/** Any other name was pointed here by somebody else's site. The port may differ behind a tunnel. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

function refusal({ headers, method, url = '' }: IncomingMessage): [status: number, why: string] | undefined {
  if (!OWN_HOST.test(headers.host ?? ''))
    return [403, `This server answers only to ${LOOPBACK} and localhost.`];
  if (method !== 'GET' && method !== 'HEAD') return [405, 'This server only gives out a page.'];
  return /^\/(index\.html)?(\?|$)/.test(url) ? undefined : [404, 'There is one page here, at /.'];
}

export async function serve(page: string, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    const [status, body] = refusal(request) ?? [200, page];
    response.writeHead(status, {
      allow: 'GET, HEAD',
      'cache-control': 'no-store',
      'content-type': `text/${status === 200 ? 'html' : 'plain'}; charset=utf-8`,
      'cross-origin-resource-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    });
    response.end(body);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = errorCode(error) === 'EADDRINUSE' ? 'is in use' : `cannot be used (${messageOf(error)})`;
    throw new UsageError(`port ${port} ${cause}; choose another with --port, or any free one with --port 0`);
  }
  return server;
}
