// The code of most models, and of each lab's picture, is in annexes: files that only the pages that show them fetch.
import type { Binaries } from '../package/binaries';

/** Of the stage, with the exhibits and variants that each builds. scripts/lib/split-annexes.ts cuts them out. */
export const annexes = {
  machines: ['server', 'rack', 'cluster'],
  die: ['die'],
  variants: ['pcie', 'superchip'],
  story: ['story'],
};

export const annexOf = (subject: string): string | undefined =>
  Object.entries(annexes).find(([, held]) => held.includes(subject))?.[0];

/** Of the core: all that a lesson can do without. That is the models, their drawings, the tally and the readers of model files. */
export const extras = 'extras';

export const pictureOf = (lab: string): string => `picture-${lab}`;

export interface Annexed {
  canBuild(subject: string): boolean;
  /** Fetches what it lacks. */
  prepare(subject: string): Promise<void>;
}

export type Stage = Binaries['stage'] & Annexed;

/** A binary imports one of these for each function that has been moved, to call if it is needed too soon. */
export const placeholders = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error('An annex is missing.');
    },
  },
);

/** An annex has no memory of its own: linking it fills the gaps in the instance's table of functions. */
export function withAnnexes<Binary extends { exports: WebAssembly.Exports }>(
  binary: Binary,
  nameOf: (subject: string) => string | undefined,
  compiled: (annex: string) => Promise<WebAssembly.Module>,
): Binary & Annexed {
  const added = new Set<string | undefined>([undefined]);
  return Object.assign(binary, {
    canBuild: (subject: string) => added.has(nameOf(subject)),
    async prepare(subject: string) {
      const annex = nameOf(subject);
      if (annex && !added.has(annex)) await WebAssembly.instantiate(await compiled(annex), { primary: binary.exports });
      added.add(annex);
    },
  });
}
