// Runs build-pages.ts for each language, bundled with that language's strings.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { build } from 'esbuild';
import { speaking } from './bundle';
import { localeIds } from './languages/texts';

async function run(script: string, id: string): Promise<void> {
  const outfile = `build/scripts/${script}-${id}.mjs`;
  await build({
    entryPoints: [`scripts/lib/${script}.ts`],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    loader: { '.css': 'text' },
    plugins: [speaking(id)],
    logLevel: 'warning',
  });
  const [status] = await once(
    spawn(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' }),
    'exit',
  );
  if (status !== 0) throw new Error(`The pages in ${id} could not be written.`);
}

await run('take-pictures', 'en');
const queue = localeIds();
const work = async (): Promise<void> => {
  for (let id = queue.shift(); id; id = queue.shift()) await run('build-pages', id);
};
await Promise.all(Array.from({ length: availableParallelism() }, work));
