import type { Box, ChartRequest, Command, ChartView as View } from '../../build/types/labs';
import type { Worded } from '../words/message';
import { type DeviceMeasure, deviceMeasure } from './device-measure';
import { button, h, parseSvg, setText } from './dom';
import type { Load } from './exhibit-drivers';
import type { FrameLayout } from './frame-layout';
import { hotspotList } from './hotspots';
import type { LiveCanvas } from './live-canvas';
import { followFinger, isFinger } from './pointer';
import type { Runtime } from './runtime';
import type { WidgetText } from './strings';
import type { Twin } from './twin';

const narrowest = 320;
/** A chart with more room than this is magnified, so that it can be read on a projector. */
const roomy = 560;
const mostZoom = 1.3;

type ChartView = Worded<View>;
type Hotspot = ChartView['hotspots'][number];

/** A lab's picture: SVG, of which the canvas draws all but the labels while it is live. */
export class LabChart {
  readonly element = h('div', { class: 'picture' });
  /** On a bench, where the model is the picture and the chart is a small one. */
  glance = false;
  /** What the exhibit that the lab drives is showing. */
  shown: Load = {};
  private readonly figure = h('div', { role: 'img' });
  private readonly box = h('div', {}, this.figure);
  private readonly note = h('p', { 'aria-live': 'polite' });
  private readonly play = button('', () => (this.frameRequest ? this.pause() : this.tick(performance.now())));
  private readonly setHotspots: (hotspots: Hotspot[]) => void;
  private readonly words: WidgetText;
  private readonly measure: DeviceMeasure;
  /** This device's own speeds, which are kept nowhere else. */
  private measured: Load = {};
  private view: ChartView | undefined;
  private summary = '';
  private fitted = '';
  private room = 0;
  private zoom = 1;
  private seconds = 0;
  private frameRequest = 0;

  constructor(
    private readonly twin: Twin,
    private readonly canvas: LiveCanvas,
    private readonly layout: FrameLayout,
    runtime: Runtime,
    private readonly send: (command: Command) => void,
    private readonly draw: (request: ChartRequest) => ChartView,
  ) {
    const hotspots = hotspotList((index) => this.tap(index));
    this.setHotspots = hotspots.update;
    this.words = runtime.words.widget;
    this.measure = deviceMeasure(runtime.spareLabs, (found) => {
      this.measured = found;
      send({ id: 'tap', value: { view: 'memory' } });
    });
    setText(this.play, this.words.play);
    this.box.append(hotspots.element);
    this.element.append(
      this.box,
      h('div', { class: 'under' }, this.play, this.note, this.measure.button),
      this.measure.outcome,
    );
    const drag = (event: PointerEvent): void => {
      if (!this.view?.draggable) return;
      const { x, y, width } = this.figure.getBoundingClientRect();
      const scale = this.view.width / width;
      send({
        id: 'drag',
        value: { x: scale * (event.clientX - x), y: scale * (event.clientY - y), width: this.view.width },
      });
    };
    this.figure.onpointerdown = this.figure.onpointermove = (event) => {
      if (event.buttons === 1 && !isFinger(event)) drag(event);
    };
    followFinger(this.figure, drag);
  }

  /** How the next chart is to be laid out. The canvas asks for marks before it is live. */
  request(onCanvas = this.canvas.mode === 'live', sameRoom = false): ChartRequest {
    if (!sameRoom) this.room = this.element.clientWidth;
    const { room } = this;
    this.fitted = this.fitting(room, onCanvas);
    // Where the reader has asked for larger text, the chart is laid out narrower and then magnified.
    this.zoom = Math.max(1, Math.min(this.layout.textScale, room / narrowest), Math.min(mostZoom, room / roomy));
    const shown = { ...this.shown, ...this.measured };
    return { width: room / this.zoom, seconds: this.seconds, onCanvas, glance: this.glance, shown };
  }

  render(view: ChartView, summary: string): void {
    if (summary !== this.summary) setText(this.note, '');
    this.summary = summary;
    this.figure.setAttribute('aria-label', summary);
    this.show(view);
  }

  /** Lays it out again only if its room or its painter has changed. */
  fit(onCanvas = this.canvas.mode === 'live'): void {
    if (this.fitted !== this.fitting(this.element.clientWidth, onCanvas)) this.show(this.draw(this.request(onCanvas)));
  }

  pause(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    setText(this.play, this.words.play);
  }

  private fitting(room: number, onCanvas: boolean): string {
    return `${room} ${this.layout.textScale} ${onCanvas} ${this.glance}`;
  }

  private show(view: ChartView): void {
    const { zoom } = this;
    this.view = view;
    Object.assign(this.box.style, { width: `${zoom * view.width}px`, height: `${zoom * view.height}px` });
    this.figure.replaceChildren(parseSvg(view.svg));
    this.figure.firstElementChild?.setAttribute('aria-hidden', 'true');
    this.setHotspots(view.hotspots.map((spot) => ({ ...spot, box: spot.box.map((length) => zoom * length) as Box })));
    this.measure.update(view.measure);
    this.play.hidden = !view.animated;
    this.note.hidden = view.hotspots.every(({ changes }) => changes);
    if (!view.animated) this.pause();
    const { marks, draggable } = view;
    const hotspots = view.hotspots.map(({ box }) => box);
    this.twin.mark(this.box, {
      kind: 'chart',
      id: 'hotspot',
      zoom,
      marks,
      hotspots,
      draggable,
      act: (index) => this.tap(index as number),
    });
  }

  private tap(index: number): void {
    const hotspot = this.view?.hotspots[index];
    if (hotspot?.changes) this.send({ id: 'tap', value: hotspot.changes });
    else setText(this.note, hotspot?.label ?? '');
  }

  private tick(before: number): void {
    setText(this.play, this.words.pause);
    this.frameRequest = requestAnimationFrame((now) => {
      this.seconds += Math.max(0, Math.min(now - before, 250)) / 1000;
      if (!this.canvas.visible) return this.pause();
      this.tick(now);
      this.show(this.draw(this.request()));
      this.canvas.update();
    });
  }
}
