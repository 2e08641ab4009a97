import createCore from 'wasm:core';
import createStage from 'wasm:stage';
import type { Binaries } from '../package/binaries';
import * as paper from '../sheet/paper';
import { h } from './dom';
import type { BinaryFiles, Files } from './files';
import * as labViews from './lab-views';
import type { PackedFiles } from './packed-files';
import * as storyPlayer from './story-player';
import { unpacked, unpackedText } from './unpack';

/** For pages that can fetch nothing: file:// and script-only sandboxes. A larger file stands in for each that it holds. */
export const inlineFiles = (packed: PackedFiles): Files => ({
  read: async (name) => unpacked(packed[name as keyof PackedFiles] ?? packed['coldplate-en-all.json']),
  readNow: () => unpackedText(packed['coldplate-en-all.json']),
  binary: async <Name extends keyof Binaries>(name: Name) =>
    (name !== 'stage' && name !== 'controls'
      ? [createCore, unpacked(packed['coldplate-core.wasm'])]
      : [createStage, unpacked(packed['coldplate-stage.wasm'])]) as BinaryFiles<Name>,
  module: async (name) => ({ paper, 'lab-views': labViews, 'story-player': storyPlayer })[name],
  addStyles: async (parent, name) => parent.prepend(h('style', {}, unpackedText(packed[name]))),
});
