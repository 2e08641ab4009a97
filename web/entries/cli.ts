#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { classroomHandler, listen, serverWords } from '../package/serve';
import { fill } from '../words/fill';

const words = serverWords(new Intl.NumberFormat().resolvedOptions().locale);

const everywhere = '0.0.0.0';

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function readArguments(): { host: string | undefined; port: string } {
  try {
    const options = {
      host: { type: 'boolean' },
      port: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    } as const;
    // --host may stand alone, which parseArgs allows only of a flag.
    const args = process.argv
      .slice(2)
      .flatMap((word) => (word.startsWith('--host=') ? ['--host', word.slice(7)] : word));
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (values.help) {
      console.log(words.usage);
      process.exit(0);
    }
    if (positionals[0] !== 'serve' || positionals.length > (values.host ? 2 : 1)) stop(words.usage);
    return {
      host: values.host ? positionals[1] || everywhere : undefined,
      port: (values.port ?? (process.env.PORT || '8080')).trim(),
    };
  } catch (error) {
    stop(`${(error as Error).message}\n${words.usage}`);
  }
}

/** The blocks are the light squares, so the colours are set whatever the terminal's own. */
function qrCode(text: string): string {
  const lines = renderUnicodeCompact(text, { border: 3 }).split('\n');
  return lines.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join('\n');
}

function showClassroom(address: string): void {
  const cards = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const own = cards.filter(({ family, internal }) => family === 'IPv4' && !internal);
  const addresses = address.includes(everywhere)
    ? own.map((card) => address.replace(everywhere, card.address))
    : [address];
  for (const each of addresses) console.log(`\n${qrCode(each)}\n${fill(words.classroom, { address: each })}`);
  console.log(addresses.length > 0 ? words.firewall : words.no_network);
}

const { host, port } = readArguments();
if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) stop(fill(words.bad_port, { port }));

try {
  const { address } = await listen(
    classroomHandler(fileURLToPath(new URL('../site', import.meta.url))),
    Number(port),
    host,
  );
  console.log(fill(words.serving, { address: address.replace(everywhere, '127.0.0.1') }));
  if (host) showClassroom(address);
} catch (error) {
  stop(fill(words.cannot_listen, { port, cause: (error as Error).message }));
}
