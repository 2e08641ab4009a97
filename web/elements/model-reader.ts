import type ownModel from '../../assets/strings/en/own_model.json';
import type { Command, LabPanel, Problem } from '../../build/types/labs';
import { readModelFiles } from '../package/model-files';
import type { Worded } from '../words/message';
import { button, disclosure, h, type Row } from './dom';
import { loadFailure } from './load-failure';
import type { Runtime } from './runtime';
import { filePicker } from './transfer';

/** Takes a model's files by drop or picker, or its config by paste. The readers are fetched only then. */
export function modelReader(
  runtime: Runtime,
  dropZone: HTMLElement,
  send: (command: Command) => void,
  showMessages: (problems: Problem[], notices: string[], parent: HTMLElement) => void,
  reveal: () => void,
): Row<Worded<LabPanel>> {
  const words = runtime.words.group<typeof ownModel.chooser>('own_model.chooser');
  let key: string | undefined;
  let chosen: string | undefined;
  /** The files whose reading is awaited. Any later choice, of files or from the menu, overtakes them. */
  let awaited: Blob[] | undefined;
  const messages = h('div', { class: 'messages', role: 'status' });
  const show = (): void => {
    reveal();
    element.open = true;
    messages.scrollIntoView({ block: 'nearest' });
  };
  const say = (problems: Problem[], notices: string[] = []): void => {
    showMessages(problems, notices, messages);
    show();
  };

  const read = async (...files: Blob[]): Promise<void> => {
    if (files.length === 0 || !key) return;
    // First, since opening the drawer may bring the panel up to date, which would end the wait.
    reveal();
    awaited = files;
    messages.replaceChildren(h('p', {}, words.reading));
    show();
    const outcome = await runtime
      .core()
      .then((core) => readModelFiles(core, files))
      .catch((error: unknown) => {
        if (error instanceof WebAssembly.RuntimeError) runtime.renew();
        return { problem: { field: 'model', message: loadFailure(error, runtime.words.loading) } };
      });
    if (awaited !== files || !key) return;
    if ('problem' in outcome) return say([outcome.problem]);
    send({ id: 'type', key, value: outcome.value });
    say([], [words.read, ...outcome.value.warnings]);
  };

  const pasted = h('textarea', { rows: 4, spellcheck: 'false', 'aria-label': words.paste, placeholder: words.paste });
  const actions = h(
    'div',
    { class: 'actions' },
    ...filePicker(words.choose, read, true),
    button(words.use_pasted, () => read(new Blob([pasted.value]))),
  );
  const element = disclosure('model', words.title, h('p', {}, words.help), pasted, actions, messages);

  dropZone.ondragover = dropZone.ondrop = (event) => {
    if (!key || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void read(...event.dataTransfer.files);
  };
  return {
    element,
    update({ controls }) {
      const menu = controls.filter((control) => 'takesFile' in control).find((each) => each.takesFile && !each.locked);
      if (menu?.value !== chosen) {
        awaited = undefined;
        messages.replaceChildren();
      }
      key = menu?.key;
      chosen = menu?.value;
      element.hidden = !key;
    },
  };
}
