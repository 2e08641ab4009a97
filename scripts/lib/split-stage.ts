import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { machines } from '../../web/elements/machines';

const features = ['mutable-globals', 'sign-ext', 'nontrapping-float-to-int', 'bulk-memory'];

/** Writes the stage as two files, with the functions that build the machines in the second. */
export async function splitStage(wasmFolder: string, outFolder: string): Promise<void> {
  const linked = `${wasmFolder}/stage.wasm`;
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(await readFile(linked)));
  const imported = imports.filter(({ kind }) => kind === 'function').length;
  const inMachine = new RegExp(`^(\\d+):.*exhibits::(${machines.join('|')})::`, 'gm');
  const symbols = await readFile(`${wasmFolder}/stage.mjs.symbols`, 'utf8');
  // Binaryen numbers a binary's own functions from 0, and the symbol map counts the imported ones too.
  const moved = [...symbols.matchAll(inMachine)].map(([, index]) => Number(index) - imported);
  if (moved.length === 0) throw new Error(`${wasmFolder}/stage.mjs.symbols names no function of a machine.`);

  const list = `${wasmFolder}/machines.txt`;
  await writeFile(list, moved.join('\n'));
  execFileSync('wasm-split', [
    linked,
    `--split-funcs=@${list}`,
    `--primary-output=${outFolder}/coldplate-stage.wasm`,
    `--secondary-output=${outFolder}/coldplate-machines.wasm`,
    ...features.map((feature) => `--enable-${feature}`),
  ]);
}
