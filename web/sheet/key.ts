import {
  answerOf,
  type Choice,
  type Copy,
  firstNumberIn,
  letterOf,
  promptOf,
  type Question,
  type SheetContent,
  sumOf,
  workingOf,
} from './content';
import { type Html, html } from './html';

/** What a page is wide enough for, with no number broken. */
const columnsInTable = 5;

function stepsOf(question: Question): Html | false {
  const working = workingOf(question).map((line) => html`<li>${line}</li>`);
  return working.length > 0 && html`<ul class="steps">${working}</ul>`;
}

/** The right option, and then what to say to those who chose another. */
function replies(question: Choice, lettered: boolean): Html {
  const named = (id: string, text: string): string => (lettered ? `${letterOf(question, id)}. ${text}` : text);
  const right = question.options.find(({ id }) => id === question.right);
  const wrong = question.options
    .filter((option) => option !== right && option.reply)
    .map(
      ({ id, text, reply }) =>
        html`<li class="wrong"><b>${lettered ? named(id, '') : ''}<q>${text}</q></b> ${reply}</li>`,
    );
  return html`<p class="right">${named(question.right, answerOf(question))}</p>
<ul class="steps">${right?.reply && html`<li>${right.reply}</li>`}${wrong}</ul>`;
}

function worked(question: Question, lettered = true): Html {
  if (question.kind === 'choice') return html`<p>${question.prompt}</p>${replies(question, lettered)}`;
  return html`<p>${promptOf(question)}</p>
${answerOf(question) && html`<p class="${question.kind === 'number' ? 'right' : 'note'}">${answerOf(question)}</p>`}
${stepsOf(question)}`;
}

function forOneSheet({ sections, plain, words }: SheetContent, copy: Copy): Html[] {
  return sections.map(
    ({ title }, index) => html`<section><h2>${plain ? words.questions : title}</h2>
<ol class="questions" start="${firstNumberIn(copy, index)}">${copy.questions[index]?.map((each) => html`<li>${worked(each)}</li>`)}</ol></section>`,
  );
}

/** One question of a class set. Many sheets share a form of it, whose working is printed once, under a label such as "3.2". */
function columnOf(asked: Question[], number: number): { number: number; cells: Html[]; working: Html[] } {
  const wording = asked.map((question) => `${promptOf(question)} ${answerOf(question)}`);
  const forms = [...new Set(wording)];
  const labelOf = (form: number): string => (forms.length === 1 ? `${number}` : `${number}.${form + 1}`);
  const told = new Set<string>();
  const working = forms.map((form, index) => {
    const question = asked[wording.indexOf(form)] as Question;
    // A problem is worded once. Its other forms differ only in their numbers, which the working shows.
    const again = told.has(question.id) && question.kind === 'number';
    told.add(question.id);
    const sums = again && question.working.map(sumOf).join('; ');
    return html`<li${again && html` class="again"`}><b>${labelOf(index)}</b><div>${sums || worked(question, false)}</div></li>`;
  });
  const cells = asked.map((question, row) => {
    const letter = question.kind === 'choice' && letterOf(question, question.right);
    const label = forms.length > 1 && html` <small>(${labelOf(forms.indexOf(wording[row] as string))})</small>`;
    return html`<td>${letter || (question.kind === 'number' && question.answer)}${label}</td>`;
  });
  const needed = forms.length > 1 || asked.some(({ kind }) => kind === 'number' || kind === 'choice');
  return { number, cells: needed ? cells : [], working };
}

function forClassSet({ copies, words }: SheetContent): Html {
  const rows = copies.map(({ questions }) => questions.flat());
  const columns = (rows[0] ?? []).map((_, index) =>
    columnOf(
      rows.map((row) => row[index] as Question),
      index + 1,
    ),
  );
  const marked = columns.filter(({ cells }) => cells.length > 0);
  const tableCount = Math.ceil(marked.length / columnsInTable);
  const each = Math.ceil(marked.length / tableCount);
  const tables = Array.from({ length: tableCount }, (_, index) => {
    const shown = marked.slice(index * each, (index + 1) * each);
    return html`<table><thead><tr><th scope="col">${words.sheet}</th>${shown.map(({ number }) => html`<th scope="col">${words.question} ${number}</th>`)}</tr></thead>
<tbody>${copies.map(({ seed }, row) => html`<tr><th scope="row">${seed}</th>${shown.map(({ cells }) => cells[row])}</tr>`)}</tbody></table>`;
  });
  return html`${tableCount > 0 && html`<section><h2>${words.by_sheet}</h2><p>${words.by_sheet_lead}</p>${tables}</section>`}
<section><h2>${words.working}</h2><ul class="labelled">${columns.map(({ working }) => working)}</ul></section>`;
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
