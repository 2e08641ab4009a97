import { addresses, modules } from 'package:files';
import type { BenchElement } from '../elements/bench';
import { defineElements } from '../elements/define';
import type { ExhibitElement } from '../elements/exhibit';
import { filesAt } from '../elements/files';
import type { LabElement } from '../elements/lab';
import type { ShareElement } from '../elements/share';
import type { SheetElement } from '../elements/sheet';
import type { StoryElement } from '../elements/story';

export type { BenchElement, ExhibitElement, LabElement, ShareElement, SheetElement, StoryElement };

declare global {
  interface HTMLElementTagNameMap {
    'coldplate-bench': BenchElement;
    'coldplate-exhibit': ExhibitElement;
    'coldplate-lab': LabElement;
    'coldplate-sheet': SheetElement;
    'coldplate-story': StoryElement;
    'coldplate-share': ShareElement;
  }
}

defineElements(
  filesAt(
    // A page may name a lab that does not exist.
    (name) => addresses[name] ?? new URL('data:,'),
    (name) => modules[name](),
  ),
);
