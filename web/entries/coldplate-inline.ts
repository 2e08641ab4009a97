import { defineElements } from '../elements/define';
import { inlineFiles } from '../elements/inline-files';

defineElements({ ...inlineFiles, script: (document.currentScript as HTMLScriptElement | null)?.src });
