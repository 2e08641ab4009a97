import { answerOf, type Copy, firstNumberIn, promptOf, type Question, type SheetContent, workingOf } from './content';
import { type Html, html } from './html';

function worked(question: Question): Html {
  const working = workingOf(question).map((line) => html`<li>${line}</li>`);
  return html`<p>${promptOf(question)}</p>
${answerOf(question) && html`<p class="${question.kind === 'number' ? 'right' : 'note'}">${answerOf(question)}</p>`}
${working.length > 0 && html`<ul class="steps">${working}</ul>`}`;
}

function forOneSheet({ sections, plain, words }: SheetContent, copy: Copy): Html[] {
  return sections.map(
    ({ title }, index) => html`<section><h2>${plain ? words.questions : title}</h2>
<ol class="questions" start="${firstNumberIn(copy, index)}">${copy.questions[index]?.map((each) => html`<li>${worked(each)}</li>`)}</ol></section>`,
  );
}

/** Many sheets of a class set share a question, so each one's working is printed once, under a label such as "3.2". */
function forClassSet({ copies, words }: SheetContent): Html {
  const rows = copies.map(({ questions }) => questions.flat());
  const labels = new Map<Question, string>();
  const working = (rows[0] ?? []).flatMap((_, column) => {
    const alike = new Map<string, Question[]>();
    for (const row of rows) {
      const question = row[column] as Question;
      const key = `${promptOf(question)} ${answerOf(question)}`;
      if (!alike.get(key)?.push(question)) alike.set(key, [question]);
    }
    return [...alike.values()].map((group, index) => {
      const label = alike.size === 1 ? `${column + 1}` : `${column + 1}.${index + 1}`;
      for (const question of group) labels.set(question, label);
      return html`<li><b>${label}</b><div>${worked(group[0] as Question)}</div></li>`;
    });
  });
  const cell = (question: Question): Html =>
    html`<td>${question.kind === 'number' && question.answer} <small>${labels.get(question)}</small></td>`;
  return html`<section><h2>${words.by_sheet}</h2><p>${words.by_sheet_lead}</p>
<table><thead><tr><th scope="col">${words.sheet}</th>${rows[0]?.map((_, column) => html`<th scope="col">${column + 1}</th>`)}</tr></thead>
<tbody>${rows.map((row, index) => html`<tr><th scope="row">${copies[index]?.seed}</th>${row.map(cell)}</tr>`)}</tbody></table></section>
<section><h2>${words.working}</h2><ul class="labelled">${working}</ul></section>`;
}

export function answerKey(sheet: SheetContent): Html {
  const { words, copies } = sheet;
  const [first] = copies;
  const parts = first.parts.map((part) => html`<li>${answerOf(part)}</li>`);
  return html`<article class="sheet key">
<header><div><p class="brand">${words.key} · ${copies.length === 1 ? first.edition : sheet.level}</p><h1>${sheet.title}</h1></div></header>
<p class="told">${words.reasons}</p>
${parts.length > 0 && html`<section><h2>${words.parts}</h2><ol class="named">${parts}</ol></section>`}
${copies.length === 1 ? forOneSheet(sheet, first) : forClassSet(sheet)}
</article>`;
}
