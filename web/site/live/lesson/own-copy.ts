import { student as words } from '../../../../assets/strings/en/pages/teach.json';
import { button, disclosure, h } from '../../../elements/dom';
import { download } from '../../../elements/transfer';
import { stages } from '../../../sheet/content';
import { fill } from '../../../words/fill';
import { type Asked, type Form, isCheckable } from './question';

export interface Finishing extends Form {
  all: Asked[];
  name(): string;
  score(): string;
  /** What is handed in says which answers are right, so handing in is a check too. */
  checkAll(): void;
}

/** The answers on one page, to print, to save, or to show where a frame allows neither. */
export function ownCopy(form: Finishing): { elements: HTMLElement[]; refresh(): void } {
  const { core, sheet, answers, all } = form;
  const paragraph = ({ question, number, whole }: Asked): string => {
    const { typed, first } = answers.get(question.id);
    const shown = (given: string): string => core.shownAnswer([question, ...sheet.copies[0].parts], question.id, given);
    const retried = first && first !== whole() && fill(words.first_try, { first: shown(first) });
    if (question.kind === 'inquiry') {
      const lines = stages.map(
        (stage, index) => `${sheet.words[stage]}. ${question[stage]}\n${typed[index] || words.no_answer}`,
      );
      return `${number}. ${[...lines, retried].filter(Boolean).join('\n')}`;
    }
    const verdicts: Record<string, string> = words.verdicts;
    const verdict =
      first &&
      isCheckable(question) &&
      verdicts[core.mark(question, whole(), answers.get(question.id).language).verdict];
    const answer = [shown(whole()) || words.no_answer, verdict, retried].filter(Boolean).join(' ');
    return `${number && `${number}. `}${question.prompt}\n${answer}`;
  };
  const paragraphs = (): string[] => [
    [sheet.title, sheet.copies[0].edition, `${words.name}: ${form.name()}`, form.score()].join('\n'),
    ...all.map(paragraph),
  ];

  const copy = h('div', { class: 'copy' });
  const shown = disclosure('review', words.review, copy);
  const refresh = (): void => {
    if (shown.open) copy.replaceChildren(...paragraphs().map((text) => h('p', {}, text)));
  };
  shown.ontoggle = () => {
    if (shown.open) form.checkAll();
    refresh();
  };
  const printIt = button(words.print, () => {
    shown.open = true;
    form.checkAll();
    refresh();
    print();
  });
  const save = button(words.save, () => {
    form.checkAll();
    // The byte-order mark and the line ends are for Notepad.
    const text = `\ufeff${paragraphs().join('\n\n').replaceAll('\n', '\r\n')}\r\n`;
    download(`${fill(words.file_name, { name: form.name() }).trim()}.txt`, text, 'text/plain');
  });
  return { elements: [h('h3', {}, words.own_copy), shown, h('div', { class: 'row' }, printIt, save)], refresh };
}
