import { kiosk as words } from '../../assets/text/widget.json';
import type { Binary, KioskStep, Problem } from '../package/binaries';
import { fill } from '../package/fill';
import { h, setText } from './dom';
import { joinKiosk, type KioskMember, leaveKiosk } from './kiosk-clock';

interface Owner {
  binary(): Binary;
  /** Called when `attracting` has changed. */
  redraw(): void;
  startAgain(): void;
}

/** One widget's part in a kiosk: its sign, and what it shows while no one is there. */
export class Kiosk implements KioskMember {
  /** What the attract loop lays over the state. */
  attracting: KioskStep['show'];
  on = false;
  private wait = '';
  private readonly sign = h('p', { class: 'sign', role: 'status' });

  constructor(
    private readonly surface: HTMLElement,
    private readonly owner: Owner,
  ) {}

  /** Takes the `kiosk` attribute. Null turns it off. */
  set(wait: string | null): Problem[] {
    this.wait = wait ?? '';
    const read = wait === null ? undefined : this.owner.binary().kiosk(wait, 0, false);
    this.on = read !== undefined && read.state.phase !== 'off';
    this.surface.parentElement?.classList.toggle('kiosk', this.on);
    if (this.on) joinKiosk(this);
    else leaveKiosk(this);
    return read?.problems ?? [];
  }

  step(idleSeconds: number, used: boolean): KioskStep {
    return this.owner.binary().kiosk(this.wait, idleSeconds, used).state;
  }

  show(step: KioskStep | undefined): void {
    const countdown = fill(words.countdown, { seconds: step?.secondsLeft ?? 0 });
    setText(this.sign, step?.phase === 'attract' ? words.invitation : step?.phase === 'warning' ? countdown : '');
    this.sign.dataset.phase = step?.phase ?? '';
    if (!this.sign.isConnected) this.surface.append(this.sign);
    if (JSON.stringify(step?.show) === JSON.stringify(this.attracting)) return;
    this.attracting = step?.show;
    this.owner.redraw();
  }

  startAgain(): void {
    this.owner.startAgain();
  }
}
