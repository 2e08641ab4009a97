import { ExhibitElement } from './exhibit';
import type { Files } from './files';
import { LabElement } from './lab';
import { LoadingElement } from './loading';
import { createRuntime } from './runtime';
import { ShareElement } from './share';
import { SheetElement } from './sheet';

export function defineElements(files: Files): void {
  if (!globalThis.customElements || customElements.get('coldplate-exhibit')) return;
  LoadingElement.runtime = createRuntime(files);
  customElements.define('coldplate-exhibit', ExhibitElement);
  customElements.define('coldplate-lab', LabElement);
  customElements.define('coldplate-sheet', SheetElement);
  customElements.define('coldplate-share', ShareElement);
}
