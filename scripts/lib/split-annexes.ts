// Cuts the annexes of web/elements/annexes.ts out of a binary that has been linked whole.
import { execFileSync } from 'node:child_process';
import { copyFile, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { type annexes, extras, pictureOf } from '../../web/elements/annexes';

const features = ['mutable-globals', 'sign-ext', 'nontrapping-float-to-int', 'bulk-memory'].map(
  (name) => `--enable-${name}`,
);

/** The C++ functions that each annex of the stage starts from. */
const stageRoots: Record<keyof typeof annexes, RegExp> = {
  machines: /exhibits::(server|rack|cluster)::/,
  die: /exhibits::die::/,
  variants: /exhibits::module::(pcie_card|superchip)\W/,
  story: /ui::(StoryView::|show_story)/,
};

const extraRoots = [
  /exhibits::(die|module|server|rack|cluster)::/,
  /print::(\S+::)?(drawing|draw_model|glb|Document|still|story_still|story_drawing|comic_strip)\W|glb_bytes/,
  /scene::(frame_camera|hull_of)\W|teach::(class_tally|tally_csv)\W/,
  /ModelFiles|_model_files\S*__invoke|::(open|close)_files\W/,
  /::(describe_exhibits|describe_catalogue|figure_svg)\W/,
];

/** A symbol map's names, of a binary's own functions. Binaryen calls those 0, 1 and so on. */
async function readSymbols(map: string, binary: string): Promise<string[]> {
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(await readFile(binary)));
  const lines = (await readFile(map, 'utf8')).split('\n');
  return lines.slice(imports.filter(({ kind }) => kind === 'function').length).map((line) => line.replace(/^\d+:/, ''));
}

/** Who calls each function. One that is exported, or that a pointer may reach, has a caller that is in no annex. */
function callersIn(binary: string): Map<string, string[]> {
  const graph = execFileSync('wasm-opt', [binary, ...features, '--quiet', '--print-call-graph'], {
    maxBuffer: 2 ** 28,
  });
  const callers = new Map<string, string[]>();
  const add = (callee = '', caller = ''): unknown => callers.set(callee, [...(callers.get(callee) ?? []), caller]);
  for (const [, caller, callee] of `${graph}`.matchAll(/"(\d+)" -> "(\d+)"/g))
    if (caller !== callee) add(callee, caller);
  for (const [, reached] of `${graph}`.matchAll(/"(\d+)" \[style="filled(?:, rounded"|", fillcolor="gray")/g))
    add(reached);
  return callers;
}

/** The functions whose names match, and all that only they lead to. */
function membersOf(pattern: RegExp, names: string[], callers: Map<string, string[]>): Set<string> {
  const members = new Set(names.flatMap((name, index) => (pattern.test(name) ? [`${index}`] : [])));
  for (let before = 0; before < members.size; ) {
    before = members.size;
    for (const [callee, all] of callers) if (all.every((caller) => members.has(caller))) members.add(callee);
  }
  return members;
}

async function split(folder: string, name: string, patterns: [annex: string, RegExp][]): Promise<void> {
  const [whole, primary] = [`${folder}/${name}.wasm`, `${folder}/${name}-split.wasm`];
  const names = await readSymbols(`${folder}/${name}.mjs.symbols`, whole);
  const callers = callersIn(whole);
  await copyFile(whole, primary);
  // Each split numbers the functions afresh.
  let firstNumbers = names.map((_, index) => `${index}`);
  for (const [annex, pattern] of patterns) {
    const members = membersOf(pattern, names, callers);
    if (members.size === 0) throw new Error(`No function of ${whole} matches ${pattern}, for the annex '${annex}'.`);
    const list = `${folder}/${annex}.txt`;
    await writeFile(list, firstNumbers.flatMap((first, index) => (members.has(first) ? [index] : [])).join('\n'));
    const outputs = [`--primary-output=${primary}`, `--secondary-output=${folder}/coldplate-${annex}.wasm`];
    execFileSync('wasm-split', [primary, `--split-funcs=@${list}`, ...outputs, '--symbolmap', ...features]);
    firstNumbers = (await readSymbols(`${primary}.symbols`, primary)).map((was) => firstNumbers[Number(was)] ?? '');
  }
  // Splitting leaves a kilobyte to be tidied away, and laying the branches out afresh saves half as much again.
  const tidying = folder.includes('quick') ? [] : ['--flatten', '--rereloop', '-Oz', '-Oz'];
  execFileSync('wasm-opt', [primary, ...tidying, ...features, '--quiet', '-o', `${folder}/coldplate-${name}.wasm`]);
}

export async function splitAnnexes(wasmFolder: string, outFolder: string): Promise<void> {
  const labs = (await readdir('assets/content/labs')).map((name) => name.replace('.json', ''));
  const patterns: Record<string, [string, RegExp][]> = {
    stage: Object.entries(stageRoots),
    core: [[extras, new RegExp(extraRoots.map(({ source }) => source).join('|'))]],
    labs: labs.map((id) => [pictureOf(id), new RegExp(`::picture_of_${id.replaceAll('-', '_')}\\W`)]),
  };
  const written = async (name: string): Promise<number> =>
    (await stat(`${wasmFolder}/${name}.wasm`).catch(() => undefined))?.mtimeMs ?? 0;
  for (const [name, each] of Object.entries(patterns)) {
    if ((await written(`coldplate-${name}`)) <= (await written(name))) await split(wasmFolder, name, each);
    for (const part of [name, ...each.map(([annex]) => annex)])
      await copyFile(`${wasmFolder}/coldplate-${part}.wasm`, `${outFolder}/coldplate-${part}.wasm`);
  }
}
