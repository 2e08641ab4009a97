import { defineElements } from '../elements/define';
import { h } from '../elements/dom';
import { type Files, filesAt } from '../elements/files';
import { once } from '../elements/once';

const script = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;
let failures = 0;
const beside = filesAt(
  (name) => new URL(name, script),
  // A browser remembers that a module failed to load, so each new try needs an address of its own.
  (name) =>
    import(new URL(`coldplate-${name}.js${failures ? `?again=${failures}` : ''}`, script).href).catch(
      (error: unknown) => {
        failures++;
        throw error;
      },
    ),
);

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
let fellBack: Files | undefined;
const either = <T>(ask: (files: Files) => Promise<T>): Promise<T> =>
  ask(fellBack ?? beside).catch(async (error: unknown) => {
    if (!cannotFetch) throw error;
    fellBack = await inside();
    return ask(fellBack);
  });

defineElements({
  ...beside,
  read: (name) => either((files) => files.read(name)),
  readNow: (name) => (fellBack ?? beside).readNow(name),
  binary: (name) => either((files) => files.binary(name)),
  module: (name) => either((files) => files.module(name)),
  script,
});
