import { quiz as words } from '../../../assets/strings/en/pages/site.json';
import { button, setText } from '../../elements/dom';
import { fill } from '../../words/fill';
import { Answers } from './lesson/answers';
import { Desk } from './lesson/desk';
import { notices } from './notices';
import { reportProgress, resumedWork } from './platform';

const choices = ['myth', 'fact'];

const idOf = (claim: HTMLElement): string => claim.dataset.claim ?? '';

/** Returns whether the first try was right, if there has been one. */
function showClaim(claim: HTMLElement, answers: Answers): boolean | undefined {
  const { typed, first } = answers.get(idOf(claim));
  const buttons = [...claim.querySelectorAll('button')];
  const [chosen, firstChosen] = [typed[0], first].map((choice) => buttons[choices.indexOf(choice ?? '')]);
  for (const each of buttons) {
    each.hidden = false;
    each.setAttribute('aria-pressed', `${each === chosen}`);
  }
  setText(claim.querySelector('output') as Element, chosen?.dataset.reply ?? '');
  Object.assign(claim.querySelector('details') as Element, { hidden: !chosen, open: !!chosen });
  return firstChosen && 'right' in firstChosen.dataset;
}

/** Choosing "myth" or "fact" opens the explanation and says whether the choice was right. */
export function enhanceQuiz(signal: AbortSignal): void {
  const claims = [...document.querySelectorAll<HTMLElement>('.claim')];
  const score = document.querySelector('.score');
  if (!score || claims.length === 0) return;
  // They are kept with the lessons' answers: for each learner, and until "New class".
  const desk = new Desk();
  const [answers, cleared] = [new Answers(desk, 'quiz'), new Answers(desk, 'quiz-cleared')];
  const warning = notices();
  const show = (): boolean[] => {
    answers.adopt(claims.map((claim) => ({ question: idOf(claim), keys: [`quiz ${claim.firstChild?.textContent}`] })));
    const tries = claims.map((claim) => showClaim(claim, answers)).filter((each) => each !== undefined);
    const right = tries.filter(Boolean).length;
    setText(score, tries.length > 0 ? fill(words.score, { right, answered: tries.length }) : '');
    again.hidden = tries.length === 0;
    back.hidden = !cleared.all().some(({ first }) => first);
    warning.show(desk.records.allKept() ? [] : [words.not_kept]);
    return tries;
  };
  const report = (tries: boolean[]): void => {
    if (tries.length === 0) return;
    const percent = Math.round((100 * tries.filter(Boolean).length) / claims.length);
    const answered = tries.length / claims.length;
    const work = claims.map((claim) => `${idOf(claim)}=${answers.get(idOf(claim)).first}`).join('&');
    reportProgress({ lesson: 'quiz', percent, answered, complete: answered === 1, location: '', work });
  };
  /** The answers on show are set aside, and `next` gives those that take their place. */
  const swap = (label: string, next: (id: string) => ReturnType<Answers['get']>): HTMLElement =>
    button(label, () => {
      for (const id of claims.map(idOf)) {
        const coming = next(id);
        cleared.put(answers.get(id));
        answers.put(coming);
      }
      report(show());
      claims[0]?.querySelector('button')?.focus();
    });
  const again = swap(words.again, (question) => ({
    question,
    typed: [],
    first: '',
    changed: 0,
    checked: 0,
    language: '',
  }));
  const back = swap(words.back, (id) => cleared.get(id));
  score.after(again, ' ', back);

  for (const claim of claims) {
    choices.forEach((choice, index) => {
      (claim.querySelectorAll('button')[index] as HTMLElement).onclick = () => {
        answers.type(idOf(claim), 0, choice);
        answers.check(idOf(claim), choice);
        claim.append(warning.element);
        report(show());
      };
    });
  }
  const follow = (): void => {
    desk.refresh();
    show();
  };
  desk.records.onChangedElsewhere(follow, signal);
  // The first tries that a learning platform kept from another device.
  for (const [id, choice] of new URLSearchParams(resumedWork('quiz'))) {
    if (!choices.includes(choice) || answers.get(id).first || cleared.get(id).first) continue;
    answers.type(id, 0, choice);
    answers.check(id, choice);
  }
  report(show());
}
