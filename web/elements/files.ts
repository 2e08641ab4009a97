import type { Binaries, Factory } from '../package/binaries';
import { fetchBytes } from '../package/fetch';
import { h } from './dom';

export type Paper = typeof import('../sheet/paper');
export type LabViews = typeof import('./lab-views');
/** Scripts that only some pages need. */
export interface Modules {
  paper: Paper;
  'lab-views': LabViews;
  'own-words': typeof import('./own-words');
  'story-player': typeof import('./story-player');
}
export type ModuleName = keyof Binaries | keyof Modules;
export type Stylesheet = 'coldplate.css' | 'coldplate-lab.css' | 'coldplate-sheet.css' | 'coldplate-story.css';
export type Bytes = Uint8Array<ArrayBuffer>;

/** A binary and its glue, which must be of the same build. */
export type BinaryFiles<Name extends keyof Binaries> = [Factory<Binaries[Name]>, Bytes];

/** Where the elements' files come from: beside the script, from a bundler, or from inside the script. */
export interface Files {
  read(name: string): Promise<Bytes>;
  /** Holds up the page until it has the text. */
  readNow(name: string): string;
  binary<Name extends keyof Binaries>(name: Name): Promise<BinaryFiles<Name>>;
  module<Name extends keyof Modules>(name: Name): Promise<Modules[Name]>;
  addStyles(parent: ParentNode, name: Stylesheet): Promise<void>;
  /** A one-file museum has only this one. */
  language?: string | undefined;
  /** The script's own address, if the rest of the site may lie beside it. */
  script?: string | undefined;
}

export function filesAt(locate: (name: string) => URL, importModule: (name: ModuleName) => Promise<unknown>): Files {
  const read = (name: string): Promise<Bytes> => fetchBytes(locate(name));
  return {
    read,
    readNow(name) {
      const request = new XMLHttpRequest();
      request.open('GET', locate(name), false);
      request.send();
      return request.responseText;
    },
    async binary<Name extends keyof Binaries>(name: Name) {
      const [glue, bytes] = await Promise.all([importModule(name), read(`coldplate-${name}.wasm`)]);
      return [(glue as { default: unknown }).default, bytes] as BinaryFiles<Name>;
    },
    module: importModule as Files['module'],
    // A link, because a strict content security policy forbids <style>, and Safari 15 has no adoptedStyleSheets.
    addStyles: (parent, name) =>
      new Promise((resolve, reject) => {
        const url = locate(name);
        const link = h('link', { rel: 'stylesheet', href: url.href });
        link.onload = () => resolve();
        link.onerror = () => {
          link.remove();
          reject(new Error(url.pathname));
        };
        parent.prepend(link);
      }),
  };
}
