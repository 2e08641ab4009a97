import createCore from 'wasm:core';
import { sheetPage } from '../sheet/page';
import { type CoreBinary, instantiate, unwrap } from './binaries';
import type { Coldplate, SheetOptions } from './types';

function bytesOf(input: string | ArrayBuffer | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return input instanceof ArrayBuffer ? new Uint8Array(input) : new TextEncoder().encode(String(input ?? ''));
}

/** Anything but a record is passed on as it is, to be refused. */
function withAddresses(options: SheetOptions): unknown {
  const isRecord = typeof options === 'object' && options !== null && !Array.isArray(options);
  return isRecord ? { ...options, base: [options.base, COLDPLATE_BASE_URL] } : options;
}

function wrap(core: CoreBinary): Coldplate {
  const evaluate: Coldplate['evaluate'] = (lab, inputs) => unwrap(core.evaluate(lab, inputs));
  const questions: Coldplate['questions'] = (options) => unwrap(core.sheet(withAddresses(options)));
  return {
    labs: () => core.labs(),
    exhibits: () => core.exhibits(),
    catalogue: () => core.catalogue(),
    evaluate,
    // One byte past the limit is enough to be refused, and a huge file is never copied in.
    readModel: (input) => unwrap(core.readModel(bytesOf(input).subarray(0, core.maxModelBytes + 1))),
    drawing: (exhibit, options) => unwrap(core.drawing(exhibit, options)),
    chart: (lab, inputs, options) =>
      core.labChart({ lab, inputs: evaluate(lab, inputs).inputs }, { width: options?.width ?? 620, svg: true }).svg,
    glb: (exhibit, options) => unwrap(core.glb(exhibit, options)),
    sheet: (options) => sheetPage(questions(options)),
    questions,
    toLink: (setup) => unwrap(core.toLink(setup)),
    fromLink: (link) => unwrap(core.fromLink(link)),
    toCode: (setup) => unwrap(core.toCode(setup)) || null,
    fromCode: (code) => unwrap(core.fromCode(code)),
    lessons: () => core.lessons(),
    readLesson: (input) => unwrap(core.readLesson(bytesOf(input).subarray(0, core.maxLessonBytes + 1))),
    fromLessonLink: (link) => unwrap(core.fromLessonLink(link)),
    share: (subject, options) => unwrap(core.share(subject, [options?.base, COLDPLATE_BASE_URL])),
  };
}

export async function loadFrom(wasm: BufferSource): Promise<Coldplate> {
  return wrap(await instantiate(createCore, await WebAssembly.compile(wasm)));
}
