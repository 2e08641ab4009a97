import { enhanceCatalogue } from './catalogue';
import { startDeviceCheck } from './device-check';
import { startEmbed } from './embed';
import { fitExamples } from './examples';
import { enhanceExhibit } from './exhibit';
import { startLesson } from './lesson/page';
import { connectLinks } from './links';
import { enhanceQuiz } from './quiz';
import { startSheetPage } from './sheet-maker';

export type Applications = Record<string, (main: HTMLElement, signal: AbortSignal) => unknown>;

const applications: Applications = {
  'lesson.html': startLesson,
  'sheet.html': startSheetPage,
  'check.html': startDeviceCheck,
  'embedding.html': fitExamples,
  'embed.html': startEmbed,
  'kiosk.html': startEmbed,
};

/** The stylesheet then shows the comic strip. */
async function standInIfFailed(story: HTMLElementTagNameMap['coldplate-story']): Promise<void> {
  const mark = (): unknown => story.classList.toggle('failed', !('story' in story.state));
  await story.ready;
  mark();
  story.addEventListener('change', mark);
}

/** Brings a page to life. `signal` ends it, in the one-file museum, where one page gives way to the next. */
export function startPage(path: string, signal: AbortSignal, more: Applications = {}): void {
  const main = document.querySelector('main') as HTMLElement;
  main.dataset.started = '';
  for (const menu of document.querySelectorAll<HTMLDetailsElement>('.folded')) {
    menu.open = false;
    (menu.lastElementChild as HTMLElement).onclick = () => menu.removeAttribute('open');
  }
  const application = applications[path] ?? more[path];
  if (application) return void application(main, signal);
  for (const model of document.querySelectorAll('coldplate-exhibit')) {
    if (model.dataset.camera) model.state = { camera: JSON.parse(model.dataset.camera) };
  }
  for (const story of document.querySelectorAll('coldplate-story')) void standInIfFailed(story);
  enhanceCatalogue();
  enhanceQuiz(signal);
  enhanceExhibit(signal);
  connectLinks(signal);
}
