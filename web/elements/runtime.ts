import loading from '../../assets/strings/en/loading.json';
import {
  type Binaries,
  type CoreBinary,
  type Factory,
  instantiate,
  type LabsBinary,
  type StoriesBinary,
} from '../package/binaries';
import { type Speaking, speaking } from '../words/speaking';
import { type Annexed, annexOf, extras, pictureOf, placeholders, type Stage, withAnnexes } from './annexes';
import type { Bytes, Files, Paper } from './files';
import { type Once, once } from './once';
import { Strings } from './strings';

/** What every widget on a page shares. Each piece is fetched when the first widget needs it. */
export interface Runtime {
  files: Files;
  words: Strings;
  fonts(): Promise<unknown>;
  paper(): Promise<Paper>;
  /** The instances that draw nothing, and that work out every widget's state. */
  core(): Promise<CoreBinary>;
  /** The same instance, which may lack its extras and most words. A class opens a lesson the sooner without them. */
  leanCore(): Promise<CoreBinary & Annexed>;
  labs(): Promise<LabsBinary & Annexed>;
  stories(): Promise<StoriesBinary>;
  exhibits(): Promise<Speaking<Stage>>;
  /** An instance for one job, whose memory is given back once it is dropped. */
  spareLabs(): Promise<LabsBinary>;
  /** Has those made afresh, since a trap may leave an instance's memory in any state. */
  renew(): void;
  controlsOn(canvas: HTMLCanvasElement): Promise<Binaries['controls']>;
  stageOn(canvas: HTMLCanvasElement): Promise<Stage>;
  /** Starts to fetch a binary or an annex. Whatever needs it asks again, and deals with a failure. */
  prefetch(name: string | undefined): void;
  /** The address of the museum that the script came from, or nothing if only the widgets' files were copied. */
  museum(): Promise<string>;
}

async function findMuseum(script: string | undefined): Promise<string> {
  if (!script?.startsWith('http')) return '';
  const folder = new URL('.', script).href;
  if (document.documentElement.hasAttribute('data-museum')) return folder;
  try {
    // Some hosts answer every address with their own home page.
    return (await (await fetch(`${folder}embed.html`)).text()).includes('data-museum') ? folder : '';
  } catch {
    return '';
  }
}

export function createRuntime(files: Files): Runtime {
  const words = new Strings(files);
  const compile = (name: string, bytes: Bytes): Promise<WebAssembly.Module> => {
    if (bytes[0] !== 0 || bytes[1] !== 0x61)
      throw new Error(words.fill(loading.not_wasm, { name: `coldplate-${name}.wasm` }));
    return WebAssembly.compile(bytes);
  };
  const compiled = <Name extends keyof Binaries>(name: Name) =>
    once(async () => {
      if (typeof WebAssembly !== 'object') throw new Error(loading.no_wasm);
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
  const spoken = <Binary extends object>(subjects: string[], make: () => Promise<Binary>) =>
    once(async () =>
      speaking((await Promise.all([make(), ...subjects.map((subject) => words.fetch(subject))]))[0], words),
    );
  const core = spoken(['lesson'], async () => withPictures(await code.core()));
  const labs = spoken(['shared', 'lab'], async () => withPictures(await code.labs()));
  const stories = spoken(['shared', 'lab'], async () => instantiate(...(await code.stories()), { imports }));
  const exhibits = spoken(['shared'], stageOn);
  const font = async (name: string, weight: string): Promise<void> => {
    // From bytes, since a shadow root cannot declare a font and a content security policy may forbid fetching one.
    document.fonts.add(await new FontFace('Coldplate Sans', await files.read(name), { weight }).load());
  };
  return {
    files,
    words,
    fonts: once(() => Promise.all([font('coldplate-regular.woff2', '400'), font('coldplate-bold.woff2', '600')])),
    paper: once(() => files.module('paper')),
    async core() {
      const [, whole] = await Promise.all([words.fetch('all'), core(), annex(extras)]);
      await whole.prepare(extras);
      return whole;
    },
    leanCore: core,
    // A page that has the larger binary has no need of the smaller.
    labs: () => (core.asked() && !labs.asked() ? core() : labs()),
    stories: async () =>
      (await Promise.all([core.asked() && !stories.asked() ? core() : stories(), words.fetch('labs/answer-cost')]))[0],
    spareLabs: async () => speaking(await withPictures(await (labs.asked() ? code.labs() : code.core())), words),
    exhibits,
    renew() {
      for (const instance of [core, labs, stories, exhibits]) instance.forget();
    },
    controlsOn: async (canvas) =>
      code.stage.asked() ? stageOn(canvas) : instantiate(...(await code.controls()), { canvas, imports }),
    stageOn,
    prefetch(name) {
      const needless = name === 'controls' ? code.stage.asked() : name?.startsWith('picture') && !labs.asked();
      if (name && !needless) (code[name as keyof Binaries]?.() ?? annex(name)).catch(() => {});
    },
    museum: once(() => findMuseum(files.script)),
  };
}
