import css from 'inline:coldplate.css';
import bold from 'inline:coldplate-bold.ttf';
import core from 'inline:coldplate-core.wasm';
import regular from 'inline:coldplate-regular.ttf';
import stage from 'inline:coldplate-stage.wasm';
import { defineElements } from '../elements/define';
import { h } from '../elements/dom';

const files = {
  'coldplate-core.wasm': core,
  'coldplate-stage.wasm': stage,
  'coldplate-regular.ttf': regular,
  'coldplate-bold.ttf': bold,
};

defineElements({
  read: async (name) => files[name],
  addStyles: async (parent) => parent.prepend(h('style', {}, new TextDecoder().decode(css))),
});
