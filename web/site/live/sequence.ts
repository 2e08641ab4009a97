// A kiosk that shows several set-ups in turn, while no one is using it.
import { bad_each } from '../../../assets/strings/en/pages/embedding.json';
import type { Problem } from '../../package/outcome';
import { fill } from '../../words/fill';
import type { AnyWidget } from './widgets';

const [shortest, longest] = [3, 3600];
let timer = 0;

export function stopSequence(): void {
  clearInterval(timer);
}

/** `show` puts up the set-up of that index. A story is left to reach its end. */
export function startSequence(each: string, count: number, show: (index: number) => AnyWidget): Problem[] {
  const seconds = Number(each);
  let [index, watched, lastTime] = [0, 0, 0];
  let widget = show(index);
  if (!(seconds >= shortest && seconds <= longest))
    return [{ field: 'each', message: fill(bad_each, { seen: each.slice(0, 40), shortest, longest }) }];
  timer = window.setInterval(() => {
    const { state } = widget;
    const time = widget.kioskMode.on && 'time' in state ? state.time : undefined;
    const over = time === undefined ? ++watched >= seconds : time < lastTime;
    lastTime = time ?? 0;
    // One that could not load has no kiosk, and must not stop the rest.
    if (widget.kioskMode.on && !widget.kioskMode.attracting) [watched, lastTime] = [0, 0];
    else if (over) {
      [index, watched, lastTime] = [(index + 1) % count, 0, 0];
      widget = show(index);
    }
  }, 1000);
  return [];
}
