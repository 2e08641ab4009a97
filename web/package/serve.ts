import { createServer, type RequestListener, type Server } from 'node:http';
import sirv from 'sirv';

/** Serves the files of one folder and nothing else. */
export function siteHandler(folder: string): RequestListener {
  // `dev` looks at the disk on each request, so a rebuild shows without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { allow: 'GET, HEAD' }).end();
  };
}

/** On loopback, unless `host` says otherwise. Port 0 takes any free one. */
export function listen(
  handler: RequestListener,
  port: number,
  host = '127.0.0.1',
): Promise<{ server: Server; address: string }> {
  return new Promise((resolve, reject) => {
    const server = createServer(handler).on('error', reject);
    server.listen(port, host, () => {
      resolve({
        server,
        address: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as { port: number }).port}/`,
      });
    });
  });
}
