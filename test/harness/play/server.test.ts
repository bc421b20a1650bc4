import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../../harness/play/server.ts';

async function start() {
  const server = await serve('the page', 0);
  onTestFinished(() => server.close());
  return server.address();
}

test.each([
  ['GET', '/', '127.0.0.1:8347', 200, 'the page'],
  ['GET', '/index.html?from=mail', 'LOCALHOST', 200, 'the page'],
  ['HEAD', '/', '[::1]:9000', 200, ''],
  ['GET', '/package.json', 'localhost', 404, 'There is one page here, at /.'],
  ['GET', '/../package.json', 'localhost', 404, 'There is one page here, at /.'],
  ['GET', '/index.html/%2e%2e', 'localhost', 404, 'There is one page here, at /.'],
  ['POST', '/', 'localhost', 405, 'This server only gives out a page.'],
  ['GET', '/', 'localhost.example', 403, 'This server answers only to 127.0.0.1 and localhost.'],
  ['GET', '/', 'not-localhost:8347', 403, 'This server answers only to 127.0.0.1 and localhost.'],
])('%s %s with the Host header %s gives %i', async (method, path, host, status, body) => {
  const { address, port } = await start();
  const sent = request({ host: address, port, method, path, headers: { host }, agent: false }).end();
  const [response] = await once(sent, 'response');
  expect([response.statusCode, await text(response)]).toEqual([status, body]);
});

test('it listens on loopback only, and says what to do about a port in use', async () => {
  const { address, port } = await start();
  expect(address).toBe('127.0.0.1');
  await expect(serve('', port)).rejects.toThrow(
    `port ${port} is in use; choose another with --port, or any free one with --port 0`,
  );
});
