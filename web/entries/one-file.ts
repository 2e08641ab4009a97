// What one-file-start.ts unpacks and runs. Each page lies in a <noscript>, where it shows by itself if scripts are off.
import { one_file as words } from '../../assets/strings/en/pages/site.json';
import { defineElements } from '../elements/define';
import { h } from '../elements/dom';
import { inlineFiles } from '../elements/inline-files';
import type { PackedFiles } from '../elements/packed-files';
import { runtime } from '../site/live/core';
import { fragment, pagePath, sources } from '../site/live/place';
import { startPage } from '../site/live/start';
import { teachersPages } from '../site/live/teachers-pages';
import { pageWords } from '../words/fill';
import './qr-reader';

const { packedFiles } = document.currentScript as HTMLScriptElement & { packedFiles: PackedFiles };
defineElements({ ...inlineFiles(packedFiles), language: pageWords.language.id });
// The pages share the widgets' letters beyond English's, which the file holds once.
void runtime().fonts();

const main = document.querySelector('main') as HTMLElement;
const carriesLesson = document.querySelector('[data-lesson]') !== null;
for (const menu of carriesLesson ? document.querySelectorAll('.masthead nav') : [])
  menu.prepend(h('a', { href: '#' }, words.lesson));
let open: AbortController | undefined;

function route(): void {
  const named = sources.has(pagePath()) ? pagePath() : 'index.html';
  const isLesson = !pagePath() && (fragment() ? /\b(steps|ready)=/.test(fragment()) : carriesLesson);
  const path = isLesson ? 'lesson.html' : named;
  if (path !== document.body.dataset.page) {
    const first = !open;
    open?.abort();
    open = new AbortController();
    const source = sources.get(path) as HTMLElement;
    main.innerHTML = source.textContent ?? '';
    document.title = source.dataset.title ?? '';
    document.body.dataset.page = path;
    scrollTo(0, 0);
    if (!first) main.focus({ preventScroll: true });
    startPage(path, open.signal, teachersPages);
  }
  document.getElementById(fragment().slice(1))?.scrollIntoView();
}

addEventListener('hashchange', route);
route();
