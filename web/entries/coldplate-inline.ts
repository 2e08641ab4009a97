import { defineElements } from '../elements/define';
import { inlineFiles } from '../elements/inline-files';

// coldplate.js asks for them where it cannot fetch its own.
document.currentScript?.dispatchEvent(new CustomEvent('coldplate-files', { detail: inlineFiles }));
defineElements({ ...inlineFiles, script: (document.currentScript as HTMLScriptElement | null)?.src });
