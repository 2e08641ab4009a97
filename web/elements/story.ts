import type { Command } from '../../build/types/stories';
import type { StoriesBinary } from '../package/binaries';
import type { StoryChanges, StoryState } from '../package/types';
import type { Stylesheet } from './files';
import type { Model } from './live-canvas';
import type { Runtime } from './runtime';
import type { StoryPlayer } from './story-player';
import { type Changed, Widget } from './widget';

/** Most of it is in story-player.ts, which only a page with a story fetches. */
export class StoryElement extends Widget<StoriesBinary, StoryState, StoryChanges> {
  static readonly observedAttributes = ['story', 'inputs', 'locked', 'hide', 'theme', 'kiosk', 'base'];

  protected override model: Model | undefined = undefined;
  private Player!: typeof StoryPlayer;
  private player!: StoryPlayer;

  /** @internal Whether its inputs are other than a story's own. */
  get isAltered(): boolean {
    return JSON.stringify(this.current?.inputs) !== JSON.stringify(this.binary.firstStory().inputs);
  }

  protected override get stylesheet(): Stylesheet {
    return 'coldplate-story.css';
  }

  protected override reserveRoom(style: CSSStyleDeclaration): void {
    // As in story.css.
    style.height = 'max(var(--coldplate-height, 720px), 320px)';
  }

  protected override fitsReservedRoom(): boolean {
    return false;
  }

  protected async fetchBinary(runtime: Runtime): Promise<StoriesBinary> {
    for (const name of ['stage', 'machines', 'story']) runtime.prefetch(name);
    const [binary, { StoryPlayer }] = await Promise.all([runtime.stories(), runtime.files.module('story-player')]);
    this.Player = StoryPlayer;
    return binary;
  }

  protected subjectOf({ story }: { story?: unknown }): string {
    return `stories/${story ?? 'one-question'}`;
  }

  protected build(): void {
    const { frame, surface, twin, canvas, share, messages, kioskMode } = this;
    this.player?.stop();
    this.model = this.player = new this.Player(
      { frame, surface, twin, canvas, share, messages, kioskMode, runtime: this.runtime },
      {
        binary: () => this.binary,
        send: (command) => this.send(command),
        // Time passes with no event, until it stops.
        pass: (state) => (this.current = this.shown = state),
        addresses: (own) => this.addresses(own),
        drawn: (error, retry) => {
          if (retry) this.reportLoadFailure(error, retry);
          this.markReady();
        },
      },
    );
  }

  protected apply(state: StoryState | null, command: Command): Changed<StoryState> {
    return this.binary.storyCommand(state ?? this.binary.firstStory(), command);
  }

  protected render(state: StoryState): void {
    this.player.render(state);
  }

  protected renderMode(): void {
    // Whether there is room for every chapter's name.
    this.frame.classList.toggle('roomy', this.frame.offsetWidth >= 1060 * this.layout.textScale);
    this.player.renderMode();
  }

  protected onDrawer(): void {}

  protected override settled(): void {
    if (this.canvas.mode !== 'unavailable') super.settled();
  }
}
