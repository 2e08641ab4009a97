import type { KioskStep } from '../../build/types/stage';
import { chooseLanguage } from './voice';

export interface KioskMember {
  /** Asks C++ what to do after this long untouched. */
  step(idleSeconds: number, used: boolean): KioskStep;
  /** Only one member of a page `counts` down aloud. */
  show(step: KioskStep | undefined, counts?: boolean): void;
  startAgain(): void;
}

// Not `scroll`, which a change of layout also fires.
const touches = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input', 'click'];
// Dragging a link or a picture, and a long press, each open something that a visitor could not close.
const exits = ['contextmenu', 'dragstart', 'dragover', 'drop', 'auxclick'];

/** One clock for the whole page, so that using one widget never lets its neighbour start again. */
const members = new Map<KioskMember, { used: boolean }>();
let touchedAt = 0;
let timer = 0;

function scrollBack(root: Document | ShadowRoot): void {
  for (const element of root.querySelectorAll('*')) {
    if (element.scrollTop || element.scrollLeft) element.scrollTo({ top: 0, left: 0, behavior: 'instant' });
    if (element.shadowRoot) scrollBack(element.shadowRoot);
  }
}

const inUse = (): boolean => [...members.values()].some(({ used }) => used);

function tick(): void {
  const wasInUse = inUse();
  let counting = false;
  for (const [member, record] of members) {
    const step = member.step((performance.now() - touchedAt) / 1000, record.used);
    if (step.phase === 'attract' && record.used) {
      record.used = false;
      member.startAgain();
    }
    member.show(step, !counting);
    counting ||= step.phase === 'warning';
  }
  if (!wasInUse || inUse()) return;
  scrollBack(document);
  chooseLanguage();
}

function touched(event: Event): void {
  if (event.type === 'pointermove' && (event as PointerEvent).buttons === 0) return;
  touchedAt = performance.now();
  for (const record of members.values()) record.used = true;
  tick();
}

const block = (event: Event): void => event.preventDefault();

export function joinKiosk(member: KioskMember): void {
  if (members.size === 0) {
    touchedAt = performance.now();
    timer = window.setInterval(tick, 500);
    for (const type of touches) document.addEventListener(type, touched, { capture: true, passive: true });
    for (const type of exits) document.addEventListener(type, block);
  }
  if (!members.has(member)) members.set(member, { used: false });
  tick();
}

export function leaveKiosk(member: KioskMember): void {
  if (!members.delete(member)) return;
  member.show(undefined);
  if (members.size > 0) return;
  chooseLanguage();
  clearInterval(timer);
  for (const type of touches) document.removeEventListener(type, touched, { capture: true });
  for (const type of exits) document.removeEventListener(type, block);
}
