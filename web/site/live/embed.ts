// embed.html and kiosk.html: one widget or a bench, chosen by the fragment. docs/embedding.md gives the messages.
import type { BenchElement } from '../../elements/bench';
import { h, setAttributes } from '../../elements/dom';
import type { LabsBinary } from '../../package/binaries';
import type { Setup } from '../../package/types';
import { pageWords } from '../../words/fill';
import { runtime, withBinary } from './core';
import { type Options, optionFieldsOf, refuseForeignWords, setAccent, splitOptions } from './embed-options';
import { onSettled, showNotices } from './links';
import { fragment, writeFragment } from './place';
import { startSequence, stopSequence } from './sequence';
import { type AnyWidget, afresh, anyWidget, setUp, subjectOf } from './widgets';

/** Nothing here is secret, and a frame cannot know its parent's origin. */
function tell(type: string, content: object): void {
  if (parent !== window) parent.postMessage({ type: `coldplate:${type}`, ...content }, '*');
}

async function report(type: string, widget: AnyWidget): Promise<void> {
  if ('lab' in widget.state)
    await runtime()
      .words.fetch(`labs/${widget.state.lab}`)
      .catch(() => {});
  tell(type, { state: widget.state, ...('result' in widget && { result: widget.result }) });
}

/** A bench needs no set-up, but must name an exhibit that exists. */
function setupsOf(labs: LabsBinary, link: string, { bench }: Options): ReturnType<LabsBinary['fromPageLink']> {
  if (bench === undefined) return labs.fromPageLink(link);
  const named = labs.fromLink(`exhibit=${encodeURIComponent(bench)}`);
  if ('problem' in named) return named;
  return link ? labs.fromPageLink(link) : { value: { setups: [], warnings: [] } };
}

/** Shows the set-ups in the element that is there already, if it is of the right kind. */
function present(frame: HTMLElement, setups: Setup[], options: Options): AnyWidget | BenchElement {
  const first = setups[0] as Setup;
  const model = setups.find((setup) => 'exhibit' in setup);
  const bench = options.bench ?? (setups.some((setup) => 'lab' in setup) ? model?.exhibit : undefined);
  const [kind, id] = bench ? (['exhibit', bench] as const) : subjectOf(first);
  const tag = `coldplate-${bench ? 'bench' : kind}` as const;
  const shown = (frame.querySelector(`:scope > ${tag}`) ?? h(tag, { [kind]: id })) as AnyWidget | BenchElement;
  const { theme, controls, words, languages, kiosk = frame.classList.contains('kiosk') } = options;
  setAttributes(shown, {
    theme,
    controls,
    words,
    languages,
    kiosk,
    ...(tag === 'coldplate-exhibit' && { hide: options.without }),
  });
  if (!shown.isConnected) frame.replaceChildren(shown);
  frame.classList.toggle('filled', bench !== undefined);
  if ('show' in shown) {
    setAttributes(shown, { exhibit: bench });
    setAttributes(shown.model, { hide: options.without });
    shown.show(setups.map(afresh));
  } else {
    setUp(shown, first);
  }
  return shown;
}

export function startEmbed(frame: HTMLElement): void {
  /** Of a bench's two, the lab, unless a state names the exhibit. */
  const widget = (state?: { exhibit?: unknown }): AnyWidget | null =>
    frame.querySelector(state?.exhibit ? 'coldplate-exhibit' : 'coldplate-lab') ?? frame.querySelector(anyWidget);
  frame.classList.toggle('framed', parent !== window);
  let options: Options = {};
  let opened: Promise<unknown>;

  const show = async (): Promise<void> => {
    const [link, given] = splitOptions(fragment());
    const refused = refuseForeignWords(given);
    document.documentElement.lang = given.lang || pageWords.language.id;
    const opening = fragment();
    await withBinary(runtime().labs, frame, (labs) => {
      if (opening !== fragment()) return;
      options = given;
      stopSequence();
      const read = setupsOf(
        labs,
        link || (frame.classList.contains('kiosk') && !given.bench ? 'story=one-question' : ''),
        given,
      );
      if ('problem' in read) {
        tell('error', read.problem);
        return showNotices([read.problem.message], frame.querySelector(':scope > :not(.link-notice, noscript)'));
      }
      const { setups } = read.value;
      const inTurn = (index: number): AnyWidget =>
        present(frame, [setups[index] as Setup], { kiosk: '', ...options }) as AnyWidget;
      const chained = options.each !== undefined && options.bench === undefined;
      const problems = [
        ...refused,
        ...setAccent(frame, options.accent),
        ...(chained ? startSequence(options.each as string, setups.length, inTurn) : []),
      ];
      for (const problem of problems) tell('error', problem);
      const shown = chained ? (widget() as AnyWidget) : present(frame, setups, options);
      showNotices([...read.value.warnings, ...problems.map(({ message }) => message)], shown);
      void shown.ready.then(() => report('ready', widget() as AnyWidget));
    });
    document.body.dataset.shown = '';
  };
  addEventListener('hashchange', () => {
    opened = show();
  });
  opened = show();

  frame.addEventListener('change', ({ target }) => report('state', target as AnyWidget));
  frame.addEventListener('error', (event: Event) => tell('error', (event as CustomEvent).detail), true);
  new ResizeObserver(() => tell('height', { height: Math.ceil(frame.getBoundingClientRect().height) })).observe(frame);
  addEventListener('message', async ({ source, data }) => {
    if (source !== parent || !['coldplate:set', 'coldplate:get'].includes(data?.type)) return;
    await opened;
    const shown = widget(data.state);
    if (!shown) return;
    await shown.ready;
    const before = JSON.stringify(shown.state);
    if (data.type === 'coldplate:set') shown.state = data.state;
    // Every message gets an answer, and a change has given one already.
    if (JSON.stringify(shown.state) === before) await report('state', shown);
  });
  // A kiosk that is reloaded must open as it was set up, not as its last visitor left it.
  onSettled((link) => {
    const widgets = [...frame.querySelectorAll<AnyWidget>(anyWidget)];
    if (!widgets.some(({ kioskMode }) => kioskMode.on)) writeFragment(link + optionFieldsOf(options));
  });
}
