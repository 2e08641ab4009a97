import type { Binaries, CoreBinary, LabsBinary, StoriesBinary } from '../package/binaries';
import { english, findLanguage } from '../words/languages';
import { type Speaking, speaking } from '../words/speaking';
import { type Annexed, extras, type Stage } from './annexes';
import type { Files, Paper } from './files';
import { addFonts } from './fonts';
import { createInstances } from './instances';
import { once } from './once';
import { Strings } from './strings';
import { type Voice, voiceOf } from './voice';

/** What a page's widgets of one voice share. All voices share the binaries. Each piece is fetched when the first widget needs it. */
export interface Runtime {
  files: Files;
  words: Strings;
  /** The one for another voice. */
  speaking(voice: Voice): Runtime;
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
  /** The address of the museum that the script came from, in this language, or nothing if only the widgets' files were copied. */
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
  const made = new Map<string, Runtime>();
  const code = createInstances(files, () => runtimeFor(voiceOf(document.documentElement)).words);
  const paper = once(() => files.module('paper'));
  const museum = once(() => findMuseum(files.script));

  function runtimeFor(voice: Voice): Runtime {
    const language = findLanguage(files.language ?? voice.tag) ?? english;
    const key = voice.words ? JSON.stringify(voice) : language.id;
    if (!made.has(key)) made.set(key, inVoice(new Strings(files, language, voice), language.id));
    return made.get(key) as Runtime;
  }

  function inVoice(words: Strings, id: string): Runtime {
    const spoken = async <Binary extends object>(binary: Promise<Binary>, ...subjects: string[]) =>
      speaking((await Promise.all([binary, ...subjects.map((subject) => words.fetch(subject))]))[0], words);
    const core = () => spoken(code.core(), 'lesson');
    // A page that has the larger binary has no need of the smaller.
    const coreWillDo = (smaller: { asked(): boolean }): boolean => code.core.asked() && !smaller.asked();
    return {
      ...code.unworded,
      files,
      words,
      paper,
      speaking: runtimeFor,
      fonts: () => addFonts(document, files, id),
      async core() {
        const [, whole] = await Promise.all([words.fetch('all'), core(), code.annex(extras)]);
        await whole.prepare(extras);
        return whole;
      },
      leanCore: core,
      labs: () => (coreWillDo(code.labs) ? core() : spoken(code.labs(), 'shared', 'lab')),
      stories: async () => {
        const binary = coreWillDo(code.stories) ? core() : spoken(code.stories(), 'shared', 'lab');
        return (await Promise.all([binary, words.fetch('labs/answer-cost')]))[0];
      },
      spareLabs: () => spoken(code.spareLabs()),
      exhibits: () => spoken(code.exhibits(), 'shared'),
      museum: async () => (await museum()) && `${await museum()}${id === 'en' ? '' : `${id}/`}`,
    };
  }
  return runtimeFor(voiceOf(document.documentElement));
}
