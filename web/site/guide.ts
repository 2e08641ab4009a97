import { guide as words } from '../../assets/strings/en/pages/teach.json';
import { levels } from '../../assets/strings/en/sheet.json';
import type { ReadyLesson } from '../package/types';
import { answerOf, letterOf, type SheetContent } from '../sheet/content';
import { type Html, html } from '../sheet/html';
import { qrSvg } from '../sheet/qr';
import { withoutMarks } from '../words/bidi';
import { fill } from '../words/fill';

/** A ready lesson's one-page guide. Its answers are those of the lesson's own sheet. */
export function guideBody({ hook, guide, lesson }: ReadyLesson, sheet: SheetContent): Html {
  const length = fill(words.length, { minutes: guide.timing.reduce((sum, { minutes }) => sum + minutes, 0) });
  const [{ qr, questions }] = sheet.copies;
  const answers = questions.flat().map((question) => {
    if (question.kind === 'choice')
      return html`<li><b>${letterOf(question, question.right)}.</b> ${answerOf(question)}</li>`;
    const sum = question.kind === 'number' && question.working.at(-1)?.numbers;
    return sum ? html`<li><b>${answerOf(question)}</b> (${sum})</li>` : html`<li>${answerOf(question)}</li>`;
  });
  return html`<article class="sheet guide">
<header><div><p class="brand">${words.brand} · ${levels[lesson.level]} · ${length}</p><h1>${lesson.title}</h1>
<p>${hook} ${words.open}</p></div>${qr && qrSvg(qr, sheet.words.scan as string)}</header>
<section><h2>${words.goals}</h2><ul>${guide.goals.map((goal) => html`<li>${goal}</li>`)}</ul>
<p class="curriculum"><b>${words.curriculum}</b> <bdi translate="no">${withoutMarks(guide.curriculum.map(({ standard, points }) => `${standard}: ${points.join(', ')}`).join(' · '))}</bdi></p></section>
<section><h2>${words.timing}</h2><table>${guide.timing.map(({ minutes, what }) => html`<tr><th scope="row">${fill(words.minutes, { minutes })}</th><td>${what}</td></tr>`)}</table></section>
<section><h2>${words.misconceptions}</h2><ul>${guide.misconceptions.map(({ belief, reply }) => html`<li><b><q>${belief}</q></b> ${reply}</li>`)}</ul></section>
<section><h2>${fill(words.answers, { seed: lesson.seed })}</h2><ol>${answers}</ol></section>
</article>`;
}
