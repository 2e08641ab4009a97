import createCore from 'wasm:core';
import createStage from 'wasm:stage';
import type { Binaries } from '../package/binaries';
import * as paper from '../sheet/paper';
import { h } from './dom';
import type { BinaryFiles, Files } from './files';
import * as labViews from './lab-views';
import * as ownWords from './own-words';
import type { PackedFiles } from './packed-files';
import * as storyPlayer from './story-player';
import { unpacked, unpackedText } from './unpack';

/** A larger file stands in for each that it holds. */
const holderOf = (name: string): string => name.replace(/^(coldplate-[a-z]+(?:-[A-Z]\w+)?)-.*\.json$/, '$1-all.json');

/** For pages that can fetch nothing: file:// and script-only sandboxes. `fetchMore` adds a file that is not in `packed`. */
export const inlineFiles = (packed: PackedFiles, fetchMore?: (name: string) => Promise<void>): Files => ({
  async read(name) {
    if (!packed[holderOf(name)]) await fetchMore?.(holderOf(name));
    return unpacked(packed[holderOf(name)] as string);
  },
  readNow: (name) => unpackedText(packed[holderOf(name)] as string),
  binary: async <Name extends keyof Binaries>(name: Name) =>
    (name !== 'stage' && name !== 'controls'
      ? [createCore, unpacked(packed['coldplate-core.wasm'])]
      : [createStage, unpacked(packed['coldplate-stage.wasm'])]) as BinaryFiles<Name>,
  module: async (name) => ({ paper, 'lab-views': labViews, 'story-player': storyPlayer, 'own-words': ownWords })[name],
  addStyles: async (parent, name) => parent.prepend(h('style', {}, unpackedText(packed[name]))),
});
