// Holds every #include in src/ to the directions that src/CMakeLists.txt declares.
import { readdirSync, readFileSync } from 'node:fs';

const declared = readFileSync('src/CMakeLists.txt', 'utf8').matchAll(/^coldplate_library\((.+)\)$/gm);
const mayUse = new Map<string, Set<string>>();
for (const [, names = ''] of declared) {
  const [folder = '', ...uses] = names.split(' ');
  mayUse.set(folder, new Set([folder, ...uses.flatMap((used) => [...(mayUse.get(used) ?? [])])]));
}

/** The only folders that may include each outside library. */
const libraries: [RegExp, string[]][] = [
  [/^glm\//, ['scene', 'render']],
  [/^rapidjson\//, ['base', 'estimate']],
  [/^GLES/, ['render']],
  [/^(SDL|imgui|backends\/)/, ['ui']],
  [/^emscripten|^(iostream|fstream|sstream|thread|regex|filesystem)$/, []],
];

const faults: string[] = [];
const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.[ch]pp$/.test(name));
for (const file of files) {
  const [folder = ''] = file.split('/');
  for (const [, quote, header = ''] of readFileSync(`src/${file}`, 'utf8').matchAll(/^#include (["<])(.+)[">]/gm)) {
    const allowed =
      quote === '<'
        ? (libraries.find(([pattern]) => pattern.test(header))?.[1].includes(folder) ?? true)
        : header === `${folder}_each.inc` || mayUse.get(folder)?.has(header.split('/')[0] ?? '');
    if (!allowed) faults.push(`src/${file} may not include ${header}`);
  }
}
console.log(faults.join('\n') || `The includes of ${files.length} files point the right way.`);
process.exitCode = faults.length > 0 ? 1 : 0;
