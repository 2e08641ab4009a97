#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import words from '../../assets/text/cli.json';
import { listen, siteHandler } from '../package/serve';

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

const given = process.argv.slice(2);
const port = (process.env.PORT || '8080').trim();
if (given.join(' ') !== 'serve') stop(words.usage);
if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) stop(words.bad_port.replace('{port}', () => port));

try {
  const { address } = await listen(siteHandler(fileURLToPath(new URL('../site', import.meta.url))), Number(port));
  console.log(words.serving.replace('{address}', address));
} catch (error) {
  stop(words.cannot_listen.replace('{port}', port).replace('{cause}', (error as Error).message));
}
