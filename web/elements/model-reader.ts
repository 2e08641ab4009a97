import words from '../../assets/text/widget.json';
import type { Command, CoreBinary, LabPanel, Problem } from '../package/binaries';
import { button, disclosure, h, type Row } from './dom';
import { filePicker, firstBytes } from './transfer';

/** Takes a model's config.json by drop, picker or paste. The file is read on the device. */
export function modelReader(
  core: CoreBinary,
  dropZone: HTMLElement,
  send: (command: Command) => void,
  showMessages: (problems: Problem[], notices: string[]) => void,
): Row<LabPanel> {
  let key: string | undefined;

  const read = async (file: Blob | undefined): Promise<void> => {
    if (!file || !key) return;
    const bytes = await firstBytes(file, core.maxModelBytes);
    if (!bytes) return showMessages([{ field: key, message: words.model.unreadable }], []);
    const outcome = core.readModel(bytes);
    if ('problem' in outcome) return showMessages([outcome.problem], []);
    send({ id: 'type', key, value: outcome.value });
    showMessages([], [words.model.read, ...outcome.value.warnings]);
  };

  const pasted = h('textarea', { rows: 4, spellcheck: 'false', 'aria-label': words.model.paste });
  pasted.placeholder = words.model.paste;
  const actions = h(
    'div',
    { class: 'actions' },
    ...filePicker(words.model.choose, read),
    button(words.model.use_pasted, () => read(new Blob([pasted.value]))),
  );
  const element = disclosure('model', words.model.title, h('p', {}, words.model.help), pasted, actions);

  dropZone.ondragover = dropZone.ondrop = (event) => {
    if (!key || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void read(event.dataTransfer.files[0]);
  };
  return {
    element,
    update({ controls }) {
      key = controls.find((control) => 'takesFile' in control && control.takesFile && !control.locked)?.key;
      element.hidden = !key;
    },
  };
}
