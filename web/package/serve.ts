import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import compression from 'compression';
import send from 'send';
import type english from '../../assets/strings/en/cli.json';
import byLanguage from '../../build/server-words.json';
import { html } from '../sheet/html';
import { findLanguage } from '../words/languages';

/** By a language's tag. */
export const serverWords = (tag: string): typeof english => Reflect.get(byLanguage, findLanguage(tag)?.id ?? 'en');

/** In the language of the folder that was asked for. */
function notFound(path: string): string {
  const { id = 'en', direction = 'ltr' } = findLanguage(path.split('/')[1] ?? '') ?? {};
  const { title, text, home, code } = serverWords(id).not_found;
  const root = id === 'en' ? '/' : `/${id}/`;
  return html`<!doctype html>
<html lang="${id}" dir="${direction}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="${root}site.css">
<main><header class="title"><h1>${title}</h1><p class="hook">${text}</p></header>
<p class="row links"><a href="${root}">${home}</a><a href="${root}lesson.html">${code}</a></p></main>
</html>
`.text;
}

/** An address that is malformed, or leads out of the folder, is to its visitor one that is not there. */
const absent = [400, 403, 404];

function refuse(response: ServerResponse, status: number, headers: Record<string, string> = {}): void {
  if (response.headersSent) return void response.destroy();
  // They describe the file that is not being sent.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  if (absent.includes(status))
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFound(response.req.url ?? ''));
  else response.writeHead(status, headers).end();
}

/** Serves the files of one folder and nothing else. It looks at the disk each time, so a rebuild needs no restart. */
export function siteHandler(folder: string): RequestListener {
  const serve: RequestListener = (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405, { allow: 'GET, HEAD' });
    send(request, (request.url ?? '/').split('?')[0] as string, { root: folder, extensions: ['html'] })
      .on('directory', () => refuse(response, 404))
      .on('error', ({ status = 500, headers }) => {
        if (status !== 416 || !/^bytes=-0*[1-9]/.test(request.headers.range ?? ''))
          return refuse(response, status, headers);
        // The last bytes of a file that has fewer are all of it, which `send` refuses.
        delete request.headers.range;
        response.removeHeader('content-range');
        serve(request, response);
      })
      .pipe(response);
  };
  return serve;
}

const gzippedTypes: Record<string, string> = { wasm: 'application/wasm', json: 'application/json' };

/** Turns a request for one of the largest files to the gzip that the build made of it. */
function preferGzipped(folder: string, request: IncomingMessage, response: ServerResponse): void {
  const { url = '', headers } = request;
  const type = gzippedTypes[/^\/[\w-]+\.(wasm|json)$/.exec(url)?.[1] ?? ''];
  const wanted = !headers.range && /(^|, ?)gzip(,|$)/.test(`${headers['accept-encoding']}`);
  if (!type || !wanted || !existsSync(`${folder}${url}.gz`)) return;
  request.url += '.gz';
  response.setHeader('content-type', type).setHeader('content-encoding', 'gzip');
}

/** The same, compressed. */
export function classroomHandler(folder: string): RequestListener {
  const files = siteHandler(folder);
  // Its types ask for Express's request and response, of which it uses only Node's part.
  const compress = compression({
    // A range counts the bytes of the file as it is.
    filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
  }) as unknown as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  return (request, response) => {
    preferGzipped(folder, request, response);
    compress(request, response, () => files(request, response));
  };
}

/** On loopback, unless `host` says otherwise. Port 0 takes any free one. */
export function listen(
  handler: RequestListener,
  port: number,
  host = '127.0.0.1',
): Promise<{ server: Server; address: string }> {
  return new Promise((resolve, reject) => {
    // On crowded wifi a reply may still be on its way when Node's own 5 s are up.
    const server = createServer({ keepAliveTimeout: 60_000 }, handler).on('error', reject);
    server.listen(port, host, () => {
      resolve({
        server,
        address: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as { port: number }).port}/`,
      });
    });
  });
}
