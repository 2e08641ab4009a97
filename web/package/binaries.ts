// The WebAssembly binaries. Their types are generated from the bindings in wasm/.
import type { MainModule as Controls } from '../../build/types/controls';
import type { MainModule as Core } from '../../build/types/core';
import type { MainModule as Labs } from '../../build/types/labs';
import type { MainModule as Stage } from '../../build/types/stage';
import type { MainModule as Stories } from '../../build/types/stories';
import type { Speaking } from '../words/speaking';

/** `stage` has all that `controls` has, and `core` all that `labs` and `stories` have. */
export interface Binaries {
  controls: Controls;
  stage: Stage;
  labs: Labs;
  stories: Stories;
  core: Core;
}

export type CoreBinary = Speaking<Core>;
export type LabsBinary = Speaking<Labs>;
export type StoriesBinary = Speaking<Stories>;

/** Emscripten's glue for a binary. */
export type Factory<Made> = (options: {
  canvas?: HTMLCanvasElement | undefined;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}) => Promise<Made>;

/** A new instance, with its own memory, of a binary that was compiled once. */
export function instantiate<Made>(
  factory: Factory<Made>,
  compiled: WebAssembly.Module,
  { canvas, imports }: { canvas?: HTMLCanvasElement | undefined; imports?: WebAssembly.Imports } = {},
): Promise<Made & { exports: WebAssembly.Exports }> {
  return new Promise((resolve, reject) => {
    let exports: WebAssembly.Exports;
    factory({
      canvas,
      instantiateWasm: (own, done) =>
        WebAssembly.instantiate(compiled, { ...own, ...imports })
          .then((instance) => {
            exports = instance.exports;
            done(instance);
          })
          .catch(reject),
    }).then((made) => resolve(Object.assign(made as Made & object, { exports })), reject);
  });
}
