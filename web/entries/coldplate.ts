import { defineElements } from '../elements/define';
import { h } from '../elements/dom';
import { type Files, filesAt } from '../elements/files';
import { once } from '../elements/runtime';

const script = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;
const beside = filesAt((name) => new URL(name, script));

/** A file:// page or a sandboxed frame may fetch nothing, but it may run the script that has everything inside. */
const inside = once(
  () =>
    new Promise<Files>((resolve, reject) => {
      const inline = h('script', { src: new URL('coldplate-inline.js', script).href });
      inline.addEventListener('coldplate-files', (event) => resolve((event as CustomEvent<Files>).detail));
      inline.onerror = () => reject(new Error('coldplate-inline.js'));
      document.head.append(inline);
    }),
);
const cannotFetch = origin === 'null' || script.startsWith('file:');
const read: Files['read'] = (name) =>
  cannotFetch ? beside.read(name).catch(async () => (await inside()).read(name)) : beside.read(name);

defineElements({ ...beside, read, script });
