import { defineElements } from '../elements/define';
import { h } from '../elements/dom';
import { inlineFiles } from '../elements/inline-files';
import { packedFiles } from '../elements/packed-files';

const script = (document.currentScript as HTMLScriptElement | null)?.src;

/** Each language but English is a script beside this one. */
const fetchLanguage = (name: string): Promise<void> =>
  new Promise((resolve, reject) => {
    const file = name.replace(/^coldplate-(.*)-[^-]*$/, 'coldplate-inline-$1.js');
    const more = h('script', { src: new URL(file, script || document.baseURI).href });
    more.addEventListener('coldplate-files', (event) => {
      Object.assign(packedFiles, (event as CustomEvent).detail);
      resolve();
    });
    more.onerror = () => reject(new Error(file));
    document.head.append(more);
  });

const files = inlineFiles(packedFiles, fetchLanguage);
// coldplate.js asks for them where it cannot fetch its own.
document.currentScript?.dispatchEvent(new CustomEvent('coldplate-files', { detail: files }));
defineElements({ ...files, script });
