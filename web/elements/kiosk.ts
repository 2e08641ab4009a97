import type { KioskStep, Problem } from '../../build/types/stage';
import { h, setAttributes, setText } from './dom';
import { joinKiosk, type KioskMember, leaveKiosk } from './kiosk-clock';
import { languageButton } from './language-button';
import type { Strings } from './strings';

interface Owner {
  step(wait: string, idleSeconds: number, used: boolean): KioskStep;
  words(): Strings;
  /** The attribute. */
  languages(): string | null;
  /** Called when `attracting` has changed. */
  redraw(): void;
  startAgain(): void;
}

/** One widget's part in a kiosk: its sign, and what it shows while no one is there. */
export class Kiosk implements KioskMember {
  /** What the attract loop lays over the state. */
  attracting: object | undefined;
  on = false;
  private wait = '';
  private button: HTMLElement | undefined;
  private hadFocus = false;
  private readonly sign = h('p', { class: 'sign', role: 'status' });
  /** The sign's room is kept while it is blank, so that nothing moves under a visitor's first touch. */
  private readonly signpost = h('div', { class: 'signpost' }, this.sign);

  constructor(
    private readonly surface: HTMLElement,
    private readonly owner: Owner,
  ) {}

  /** Takes the `kiosk` attribute. Null turns it off. */
  set(wait: string | null): Problem[] {
    this.wait = wait ?? '';
    const read = wait === null ? undefined : this.owner.step(wait, 0, false);
    this.on = read !== undefined && read.phase !== 'off';
    this.surface.closest('.widget')?.classList.toggle('kiosk', this.on);
    this.signpost.remove();
    this.offerLanguages();
    if (this.on) joinKiosk(this);
    else leaveKiosk(this);
    return read?.problems ?? [];
  }

  step(idleSeconds: number, used: boolean): KioskStep {
    return this.owner.step(this.wait, idleSeconds, used);
  }

  show(step: KioskStep | undefined, counts = false): void {
    const words = this.owner.words();
    const { invitation, countdown: pattern } = words.widget.kiosk;
    const countdown = counts && step?.phase === 'warning' ? words.fill(pattern, { seconds: step.secondsLeft }) : '';
    setText(this.sign, step?.phase === 'attract' ? invitation : countdown);
    if (!step) this.signpost.remove();
    else if (!this.signpost.parentNode)
      (this.surface.querySelector('.notes') ?? this.surface.parentElement)?.prepend(this.signpost);
    // In the top layer, where there is one, no transform or clip of the page's can hide the countdown.
    if (this.sign.hasAttribute('popover') !== !!countdown) {
      setAttributes(this.sign, { popover: countdown ? 'manual' : null });
      if (countdown) this.sign.showPopover?.();
    }
    const attracting = step?.phase === 'attract' ? { spin: true, ...(step.view && { view: step.view }) } : undefined;
    if (JSON.stringify(attracting) === JSON.stringify(this.attracting)) return;
    this.attracting = attracting;
    this.owner.redraw();
  }

  startAgain(): void {
    this.hadFocus = false;
    this.offerLanguages();
    this.owner.startAgain();
  }

  /** The button that changed the language has been made again. */
  refocus(): void {
    if (this.hadFocus) this.button?.querySelector('button')?.focus({ preventScroll: true });
    this.hadFocus = false;
  }

  private offerLanguages(): void {
    this.button?.remove();
    this.button = this.on ? languageButton(this.owner.words(), this.owner.languages()) : undefined;
    this.surface.closest('.widget')?.classList.toggle('multilingual', Boolean(this.button));
    if (!this.button) return;
    this.button.onclick = () => {
      this.hadFocus = true;
    };
    this.signpost.append(this.button);
  }
}
