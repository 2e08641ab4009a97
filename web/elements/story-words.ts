import type { Reading, StoryFrame, StoryPanel } from '../../build/types/stories';
import type { StoryState } from '../package/types';
import type { Phrase, Worded } from '../words/message';
import type { Strings } from './strings';

export type Panel = Worded<StoryPanel>;
export type Frame = Worded<StoryFrame>;

/** One part of a story's widget. */
export interface StoryView {
  element: HTMLElement;
  /** Called when the inputs have changed. */
  tell(panel: Panel): void;
  /** Called for every frame, so it must touch only what differs. */
  show(frame: Frame, state: StoryState): void;
}

export class StoryWords {
  private readonly formats = new Map<number, Intl.NumberFormat>();

  constructor(
    readonly strings: Strings,
    private readonly story: () => string,
  ) {}

  /** From the story's own strings. */
  say(key: string, args: Phrase['args'] = {}): string {
    return this.strings.say({ $key: `stories/${this.story()}.${key}`, args });
  }

  reading({ amount, decimals }: Reading): string {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    if (!this.formats.has(decimals))
      this.formats.set(decimals, new Intl.NumberFormat(this.strings.language.numbers, digits));
    return (this.formats.get(decimals) as Intl.NumberFormat).format(amount);
  }
}
