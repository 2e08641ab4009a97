// check.html. It tries each thing for real, and so cannot leave the judging to a binary that may not run.
import { check as words } from '../../../assets/text/pages/teach.json';
import { h, setText } from '../../elements/dom';
import { runtime } from './core';
import { canKeepOffline } from './offline';
import { inOneFile } from './place';
import { remember } from './storage';

type Test = keyof typeof words.tests;

/** A frame this slow, in milliseconds, makes a model jerk as it turns. */
const slowFrame = 100;
const frameCount = 6;

async function frameTime(exhibit: HTMLElementTagNameMap['coldplate-exhibit']): Promise<number> {
  const times: number[] = [];
  exhibit.state = { camera: { yaw: -60 } };
  for (let last = performance.now(); times.length < frameCount; last = performance.now()) {
    exhibit.state = { camera: { yaw: -60 + 15 * times.length } };
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - last);
  }
  return times.sort((a, b) => a - b)[frameCount / 2] as number;
}

export async function startDeviceCheck(main: HTMLElement): Promise<void> {
  const verdict = main.querySelector('.verdict') as HTMLElement;
  const say = (id: keyof typeof words.verdicts): void => {
    verdict.dataset.verdict = id;
    setText(verdict.querySelector('strong') as HTMLElement, words.verdicts[id].title);
    setText(verdict.querySelector('span') as HTMLElement, words.verdicts[id].text);
  };
  const report = (test: Test, passed: boolean): boolean => {
    const { name, yes, no } = words.tests[test];
    const outcome = h('span', { class: 'outcome', 'data-passed': `${passed}` }, passed ? words.yes : words.no);
    main.querySelector('.tests')?.append(h('li', {}, outcome, h('strong', {}, name), h('span', {}, passed ? yes : no)));
    return passed;
  };
  say('checking');

  // The model is near the top, because a widget that is off screen does not draw.
  const exhibit = h('coldplate-exhibit', { exhibit: 'module' });
  const computes = await runtime()
    .core()
    .then(
      (core) => 'value' in core.evaluate('gpu-memory', {}),
      () => false,
    );
  if (computes) {
    verdict.after(exhibit);
    await exhibit.ready;
  }
  const probe = h('canvas').getContext('webgl2');
  probe?.getExtension('WEBGL_lose_context')?.loseContext();
  const live = exhibit.stats.renderer === 'webgl';
  report('labs', computes);
  const draws =
    computes && report('models', live || (probe !== null && !matchMedia('(forced-colors: active)').matches));
  const smooth = !live || report('speed', (await frameTime(exhibit)) < slowFrame);
  const keeps = report('storage', remember('check', '1') && remember('check', ''));
  report('offline', inOneFile || (keeps && (await canKeepOffline())));
  say(!computes ? 'text_only' : !draws ? 'drawings' : !smooth ? 'slow' : !keeps ? 'forgetful' : 'ready');
}
