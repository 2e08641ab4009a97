import createCore from 'wasm:core';
import { not_one_of } from '../../assets/strings/en/widget.json';
import { placeholders } from '../elements/annexes';
import { contentOf } from '../sheet/content';
import { sheetPage } from '../sheet/page';
import { findLanguage, type Language, languages } from '../words/languages';
import type { Table } from '../words/message';
import { speaking } from '../words/speaking';
import { Words } from '../words/words';
import { type CoreBinary, instantiate } from './binaries';
import { readModelBytes, readModelFiles } from './model-files';
import { unwrap } from './outcome';
import type { CatalogueTable, Coldplate, LoadOptions, ReadyLesson, Story } from './types';

const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const recordOf = <T>(value: T): T =>
  ['Map', 'URLSearchParams'].includes(kindOf(value)) ? (Object.fromEntries(value as Map<string, unknown>) as T) : value;

/** Bytes are not copied, and of a text one letter past the limit is enough to be refused. */
function bytesOf(field: string, input: unknown, limit: number, words: Words): Uint8Array {
  const kind = kindOf(recordOf(input));
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (kind.endsWith('ArrayBuffer')) return new Uint8Array(input as ArrayBuffer);
  const parsed = kind === 'Object' || kind === 'Array';
  if (!parsed && !['String', 'Null', 'Undefined'].includes(kind))
    return unwrap({ problem: { field, message: words.say({ $key: 'input.not_a_file', args: { field, kind } }) } });
  const text = parsed ? JSON.stringify(recordOf(input)) : String(input ?? '');
  return new TextEncoder().encode(text.slice(0, limit + 1));
}

function blobsOf(input: unknown, words: Words): Blob[] {
  const given = ['Array', 'FileList', 'Set'].includes(kindOf(input)) ? [...(input as Iterable<unknown>)] : [input];
  for (const each of given) {
    const { size, slice, arrayBuffer } = Object(each) as Blob;
    if (size >= 0 && [slice, arrayBuffer].every((method) => typeof method === 'function')) continue;
    const message = words.say({ $key: 'model_files.refusals.not_a_file', args: { kind: kindOf(each) } });
    unwrap({ problem: { field: 'model', message } });
  }
  return given as Blob[];
}

/** Anything but a record is passed on as it is, to be refused. */
function withAddresses(given: unknown): unknown {
  const options = recordOf(given) as { base?: string };
  return kindOf(options) === 'Object' ? { ...options, base: [options.base, COLDPLATE_BASE_URL] } : options;
}

function catalogue(core: CoreBinary, words: Words): CatalogueTable[] {
  return core.catalogue().map(({ file, rows, ...table }) => ({
    ...table,
    rows: rows.map(({ derived, ...row }) => {
      const { note = '', sources = [] } = words.group<{ note?: string; sources?: string[] }>(`notes/${file}.${row.id}`);
      const none = words.say({ $key: 'catalogue.no_source', args: {} });
      return { ...row, sources: sources.length > 0 ? sources : [none], note: `${note} ${derived}`.trim() };
    }),
  }));
}

function lessons(core: CoreBinary, words: Words): ReadyLesson[] {
  return core.lessons().map(({ minutes, ...ready }) => {
    const guide = words.group<Omit<ReadyLesson['guide'], 'timing'> & { timing: string[] }>(`lessons/${ready.id}.guide`);
    const timing = guide.timing.map((what, index) => ({ minutes: minutes[index] as number, what }));
    return { ...ready, guide: { ...guide, timing } };
  });
}

function wrap(core: CoreBinary, words: Words): Coldplate {
  const questions: Coldplate['questions'] = (options) => contentOf(unwrap(core.sheet(withAddresses(options))), words);
  return {
    locale: words.language.id,
    locales: () => languages.map(({ id, name, direction }) => ({ id, name, direction: direction as 'ltr' | 'rtl' })),
    labs: () => core.labs().map((lab) => ({ ...lab, assumptions: words.group(`labs/${lab.id}.assumptions`) })),
    exhibits: () => core.exhibits(),
    stories: () =>
      core.stories().map((story) => {
        const { headline, hook, staged } = words.group<Story>(`stories/${story.id}`);
        return { ...story, headline, hook, staged };
      }),
    story: (story, inputs) => unwrap(core.story(story, inputs)),
    storyDrawing: (story, inputs, options) => unwrap(core.storyDrawing(story, inputs, options)),
    catalogue: () => catalogue(core, words),
    evaluate: (lab, inputs) => unwrap(core.evaluate(lab, inputs)),
    readModel: (input) => unwrap(readModelBytes(core, bytesOf('model', input, core.maxModelBytes, words))),
    readModelFile: async (input) => unwrap(await readModelFiles(core, blobsOf(input, words))),
    drawing: (exhibit, options) => unwrap(core.drawing(exhibit, options)),
    chart: (lab, inputs, options) => unwrap(core.chart(lab, inputs, options)),
    figure: (id) => unwrap(core.figure(id)),
    glb: (exhibit, options) => unwrap(core.glb(exhibit, options)),
    sheet: (options) => sheetPage(questions(options)),
    questions,
    toLink: (setup) => unwrap(core.toLink(setup)),
    fromLink: (link) => unwrap(core.fromLink(link)),
    toCode: (setup) => unwrap(core.toCode(setup)) || null,
    fromCode: (code) => unwrap(core.fromCode(code)),
    lessons: () => lessons(core, words),
    readLesson: (input) =>
      unwrap(
        core.readLesson(bytesOf('lesson', input, core.maxLessonBytes, words).subarray(0, core.maxLessonBytes + 1)),
      ),
    fromLessonLink: (link) => unwrap(core.fromLessonLink(link)),
    share: (subject, options) => unwrap(core.share(subject, [recordOf(options)?.base, COLDPLATE_BASE_URL])),
  };
}

export function languageFor(options: LoadOptions | undefined): Language {
  const seen = String(options?.locale ?? 'en');
  const allowed = languages.map(({ id }) => id).join(', ');
  const message = (): string => new Words().fill(not_one_of, { field: 'locale', allowed, seen: seen.slice(0, 40) });
  return findLanguage(seen.trim()) ?? unwrap({ problem: { field: 'locale', message: message() } });
}

/** Takes the files coldplate-core.wasm, its annex coldplate-extras.wasm, and coldplate-<language>-all.json. */
export async function loadFrom(...files: Promise<Uint8Array<ArrayBuffer>>[]): Promise<Coldplate> {
  const [wasm, annex, strings] = await Promise.all(files);
  const words = new Words();
  words.add(JSON.parse(new TextDecoder().decode(strings)) as Table);
  const imports = { placeholder: placeholders };
  const core = await instantiate(createCore, await WebAssembly.compile(wasm as BufferSource), { imports });
  await WebAssembly.instantiate(annex as BufferSource, { primary: core.exports });
  return wrap(speaking(core, words), words);
}
