// Fetches, compiles and starts the binaries, each when it is first needed.
import { type Binaries, type Factory, instantiate } from '../package/binaries';
import { type Annexed, annexOf, extras, pictureOf, placeholders, type Stage, withAnnexes } from './annexes';
import type { Bytes, Files } from './files';
import { type Once, once } from './once';
import type { Runtime } from './runtime';
import type { Strings } from './strings';

type Whole<Name extends keyof Binaries> = Binaries[Name] & Annexed;

export interface Instances {
  core: Once<Whole<'core'>>;
  labs: Once<Whole<'labs'>>;
  stories: Once<Binaries['stories']>;
  exhibits: Once<Stage>;
  annex(name: string): Promise<WebAssembly.Module>;
  spareLabs(): Promise<Whole<'labs'>>;
  unworded: Pick<Runtime, 'renew' | 'controlsOn' | 'stageOn' | 'prefetch'>;
}

/** `words` are for a failure. */
export function createInstances(files: Files, words: () => Strings): Instances {
  const compile = (name: string, bytes: Bytes): Promise<WebAssembly.Module> => {
    if (bytes[0] !== 0 || bytes[1] !== 0x61)
      throw new Error(words().fill(words().loading.not_wasm, { name: `coldplate-${name}.wasm` }));
    return WebAssembly.compile(bytes);
  };
  const compiled = <Name extends keyof Binaries>(name: Name) =>
    once(async () => {
      if (typeof WebAssembly !== 'object') throw new Error(words().loading.no_wasm);
      const [glue, bytes] = await files.binary(name);
      return [glue, await compile(name, bytes)] as const;
    });
  const annexes: Record<string, Once<WebAssembly.Module>> = {};
  const annex = (name: string): Promise<WebAssembly.Module> => {
    annexes[name] ??= once(async () => compile(name, await files.read(`coldplate-${name}.wasm`)));
    return annexes[name]();
  };
  const code = {
    core: compiled('core'),
    labs: compiled('labs'),
    stories: compiled('stories'),
    stage: compiled('stage'),
    controls: compiled('controls'),
  };
  // A larger binary may answer for a smaller, so all are given these.
  const imports = { placeholder: placeholders };
  const stageOn = async (canvas?: HTMLCanvasElement): Promise<Stage> =>
    withAnnexes(await instantiate(...(await code.stage()), { canvas, imports }), annexOf, annex);
  const withPictures = async <Made extends object>([glue, module]: readonly [Factory<Made>, WebAssembly.Module]) => {
    const made = await instantiate(glue, module, { imports });
    // The core has every lab's picture.
    return withAnnexes(made, 'chart' in made ? (name) => (name === extras ? name : undefined) : pictureOf, annex);
  };
  const shared = {
    core: once(async () => withPictures(await code.core())),
    labs: once(async () => withPictures(await code.labs())),
    stories: once(async () => instantiate(...(await code.stories()), { imports })),
    exhibits: once(stageOn),
  };
  return {
    ...shared,
    annex,
    spareLabs: async () => withPictures(await (shared.labs.asked() ? code.labs() : code.core())),
    unworded: {
      renew(): void {
        for (const instance of Object.values(shared)) instance.forget();
      },
      controlsOn: async (canvas: HTMLCanvasElement): Promise<Binaries['controls']> =>
        code.stage.asked() ? stageOn(canvas) : instantiate(...(await code.controls()), { canvas, imports }),
      stageOn,
      prefetch(name: string | undefined): void {
        const needless = name === 'controls' ? code.stage.asked() : name?.startsWith('picture') && !shared.labs.asked();
        if (name && !needless) (code[name as keyof Binaries]?.() ?? annex(name)).catch(() => {});
      },
    },
  };
}
