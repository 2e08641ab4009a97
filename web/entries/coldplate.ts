import { defineElements } from '../elements/define';
import { filesAt } from '../elements/files';

const script = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

defineElements({ ...filesAt((name) => new URL(name, script)), script });
