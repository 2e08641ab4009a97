import css from 'inline:coldplate.css';
import bold from 'inline:coldplate-bold.woff2';
import core from 'inline:coldplate-core.wasm';
import die from 'inline:coldplate-die.wasm';
import extras from 'inline:coldplate-extras.wasm';
import labCss from 'inline:coldplate-lab.css';
import machines from 'inline:coldplate-machines.wasm';
import regular from 'inline:coldplate-regular.woff2';
import sheetCss from 'inline:coldplate-sheet.css';
import stage from 'inline:coldplate-stage.wasm';
import storyCss from 'inline:coldplate-story.css';
import story from 'inline:coldplate-story.wasm';
import variants from 'inline:coldplate-variants.wasm';
import languageFiles from 'package:language';
import type { annexes } from './annexes';

/** Gzipped, in base64. */
export const packedFiles = {
  'coldplate.css': css,
  'coldplate-lab.css': labCss,
  'coldplate-sheet.css': sheetCss,
  'coldplate-story.css': storyCss,
  'coldplate-core.wasm': core,
  'coldplate-extras.wasm': extras,
  'coldplate-stage.wasm': stage,
  'coldplate-die.wasm': die,
  'coldplate-machines.wasm': machines,
  'coldplate-story.wasm': story,
  'coldplate-variants.wasm': variants,
  ...languageFiles,
  'coldplate-regular.woff2': regular,
  'coldplate-bold.woff2': bold,
} satisfies Record<`coldplate-${keyof typeof annexes}.wasm`, string> & Record<string, string>;

export type PackedFiles = typeof packedFiles & Record<string, string | undefined>;
