// Plays a story: it lets time pass, and has each frame drawn and written.
import type { Command, StoryFrame, StoryPanel } from '../../build/types/stories';
import type { StoriesBinary } from '../package/binaries';
import type { StoryState } from '../package/types';
import type { Worded } from '../words/message';
import type { Stage } from './annexes';
import { h, parseSvg } from './dom';
import type { Drawer } from './drawer';
import type { Kiosk } from './kiosk';
import type { LiveCanvas, Model } from './live-canvas';
import type { Runtime } from './runtime';
import { storyChat } from './story-chat';
import { storyDeck } from './story-deck';
import { storyStage } from './story-stage';
import { type StoryView, StoryWords } from './story-words';
import type { Twin } from './twin';

interface Pieces {
  frame: HTMLElement;
  surface: HTMLElement;
  messages: HTMLElement;
  twin: Twin;
  canvas: LiveCanvas;
  share: Drawer;
  kioskMode: Kiosk;
  runtime: Runtime;
}

interface Owner {
  binary(): StoriesBinary;
  send(command: Command): void;
  pass(state: StoryState): void;
  addresses(own: string): string[];
  /** Called once a drawing stands in for the canvas, or with why none could. */
  drawn(error?: unknown, retry?: () => void): void;
}

/** Building a model, or a hidden tab, must not make the story jump. */
const longestStep = 0.5;
const stillMilliseconds = 250;

export class StoryPlayer implements Model {
  private readonly views: StoryView[];
  private readonly stage: ReturnType<typeof storyStage>;
  private readonly poster = h('div', { class: 'poster' }, h('slot'));
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly prepared = new WeakSet<Stage>();
  private state!: StoryState;
  private panel!: Worded<StoryPanel>;
  private now!: Worded<StoryFrame>;
  private settings = '';
  private drawnAs = '';
  private lastTick = 0;
  private timer = 0;

  constructor(
    private readonly pieces: Pieces,
    private readonly owner: Owner,
  ) {
    const { frame, surface, share, messages, runtime } = pieces;
    const words = new StoryWords(runtime.words, () => this.state.story);
    const send = (command: Command): void => owner.send(command);
    this.stage = storyStage(words, send, (link) => this.hrefOf(link));
    const [chat, deck] = [storyChat(words), storyDeck(words, send, share.button)];
    this.views = [this.stage, chat, deck];
    surface.append(this.poster, this.stage.element);
    frame.classList.add('story');
    frame.setAttribute('role', 'group');
    frame.append(
      h('div', { class: 'theatre' }, this.stage.banner, surface, chat.element, deck.element),
      messages,
      share.panel,
    );
  }

  render(state: StoryState): void {
    this.state = state;
    const settings = JSON.stringify([state.story, state.inputs, state.locked, state.hide]);
    if (settings !== this.settings) {
      this.settings = settings;
      this.panel = this.owner.binary().storyPanel(state);
      this.pieces.frame.setAttribute('aria-label', this.panel.told.title);
      this.pieces.frame.dataset.hide = state.hide.join(' ');
      for (const view of this.views) view.tell(this.panel);
    }
    this.renderMode();
  }

  renderMode(): void {
    this.showFrame();
    this.keepTime();
  }

  /** Another has taken over. */
  stop(): void {
    clearTimeout(this.timer);
    this.drawnAs = '';
  }

  needs(): string[] {
    return ['story', this.now.cue.set.exhibit];
  }

  show(stage: Stage): void {
    const { twin, frame } = this.pieces;
    const room = twin.boxOf(this.stage.room);
    const [x, y, width, height] = room;
    // Tokens leave for the chat, which is beside the stage or under it.
    const beside: [number, number] = [twin.rightToLeft ? x - 12 : x + width + 12, y + 0.2 * height];
    const exit: [number, number] = frame.classList.contains('wide') ? beside : [x + 0.9 * width, y + height + 12];
    stage.showStory({ cue: this.now.cue, room, exit, playing: this.moves() });
  }

  onFrame(stage: Stage): void {
    // The later chapters' models come while the first is watched.
    if (this.isRunning() && !this.prepared.has(stage)) {
      this.prepared.add(stage);
      for (const exhibit of new Set(this.panel.told.chapters.map(({ exhibit }) => exhibit)))
        stage.prepare(exhibit).catch(() => {});
    }
    if (this.moves()) this.tick();
    else this.keepTime();
  }

  private isRunning(): boolean {
    return this.state.playing || this.pieces.kioskMode.attracting !== undefined;
  }

  private inStills(): boolean {
    return this.reducedMotion.matches || this.pieces.canvas.mode === 'unavailable';
  }

  private moves(): boolean {
    return this.isRunning() && !this.inStills();
  }

  private showFrame(): void {
    this.now = this.owner.binary().storyFrame(this.state, this.inStills());
    for (const view of this.views) view.show(this.now, this.state);
    if (this.pieces.canvas.mode === 'unavailable') void this.drawStill();
  }

  /** A live canvas keeps time by its own frames. */
  private keepTime(): void {
    const runs = this.isRunning() && this.pieces.canvas.visible;
    if (!runs) this.lastTick = 0;
    if (!runs || this.moves() || this.timer) return;
    this.timer = window.setTimeout(() => {
      this.timer = 0;
      if (this.isRunning() && this.pieces.canvas.visible) this.tick();
    }, stillMilliseconds);
  }

  private tick(): void {
    const time = performance.now();
    const value = this.lastTick ? Math.min((time - this.lastTick) / 1000, longestStep) : 0;
    const command = { id: this.pieces.kioskMode.attracting ? 'loop' : 'tick', value };
    const { state } = this.owner.binary().storyCommand(this.state, command);
    this.lastTick = time;
    if (!state.playing) {
      this.owner.send(command);
      return;
    }
    const { chapter } = this.now;
    this.owner.pass(state);
    this.state = state;
    this.renderMode();
    if (this.moves() || this.now.chapter !== chapter) this.pieces.canvas.update();
  }

  private async drawStill(): Promise<void> {
    const [, , width, height] = this.pieces.twin
      .boxOf(this.stage.room)
      .map((length) => Math.max(100, Math.round(length)));
    const wanted = `${this.settings} ${this.now.chapter} ${width} ${height}`;
    if (wanted === this.drawnAs) return;
    this.drawnAs = wanted;
    try {
      const core = await this.pieces.runtime.core();
      // Scrubbing asks for many drawings, and only the last is worth making.
      await new Promise((resolve) => setTimeout(resolve));
      if (wanted !== this.drawnAs) return;
      this.stage.room.prepend(this.poster);
      this.poster.replaceChildren(parseSvg(core.storyStill(this.state, this.now.chapter, width ?? 0, height ?? 0)));
      this.owner.drawn();
    } catch (error) {
      this.owner.drawn(error, () => {
        this.drawnAs = '';
        void this.drawStill();
      });
    }
  }

  /** Empty if the widget has been copied out of the museum, and has been told of no other. */
  private async hrefOf(link: string): Promise<string> {
    if (document.documentElement.hasAttribute('data-one-file')) return `#${link}`;
    const own = document.documentElement.hasAttribute('data-museum') ? this.pieces.runtime.files.script : undefined;
    if (own) return new URL(this.pieces.runtime.words.language.folder + link, own).href;
    const museum = await this.pieces.runtime.museum();
    const folder = this.owner.addresses(museum).find((address) => /^https?:\/\//.test(address));
    return folder ? folder.replace(/\/?$/, '/') + link : '';
  }
}
