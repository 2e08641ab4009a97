// Getting text and files into and out of a page.
import { withoutMarks } from '../words/bidi';
import { button, h } from './dom';

/** Plain http has no clipboard API. If the old way fails too, the text is left selected for copying by hand. */
export async function copyText(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

/** A button, and the unseen input that it opens. Choosing the same file again counts as a new choice. */
export function filePicker(label: string, use: (...files: File[]) => Promise<void>, multiple = false): HTMLElement[] {
  const picker = h('input', { type: 'file', hidden: true, multiple });
  picker.onchange = async () => {
    if (picker.files?.length) await use(...picker.files);
    picker.value = '';
  };
  return [button(label, () => picker.click()), picker];
}

/** One byte past a limit is enough to be refused, so a huge file is never loaded. Undefined if it cannot be read. */
export async function firstBytes(file: Blob, limit: number): Promise<Uint8Array | undefined> {
  return file
    .slice(0, limit + 1)
    .arrayBuffer()
    .then(
      (bytes) => new Uint8Array(bytes),
      () => undefined,
    );
}

export function download(name: string, content: BlobPart, type: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  h('a', { href: url, download: withoutMarks(name) }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
