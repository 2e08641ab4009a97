import { BenchElement } from './bench';
import { ExhibitElement } from './exhibit';
import type { Files } from './files';
import { LabElement } from './lab';
import { LoadingElement } from './loading';
import { createRuntime } from './runtime';
import { ShareElement } from './share';
import { SheetElement } from './sheet';
import { StoryElement } from './story';

export function defineElements(files: Files): void {
  if (!globalThis.customElements || customElements.get('coldplate-exhibit')) return;
  LoadingElement.runtime = createRuntime(files);
  // First, so that a widget finds the bench that holds it ready.
  customElements.define('coldplate-bench', BenchElement);
  customElements.define('coldplate-exhibit', ExhibitElement);
  customElements.define('coldplate-lab', LabElement);
  customElements.define('coldplate-story', StoryElement);
  customElements.define('coldplate-sheet', SheetElement);
  customElements.define('coldplate-share', ShareElement);
}
