export const oneFileName = 'coldplate-offline.html';

/** The one file less the files that it holds, from which an installed copy puts it together again. */
export const oneFileShellName = 'one-file-shell.txt';
export const gapFor = (name: string): string => `{{file ${name}}}`;
export const gaps = /\{\{file ([\w./-]+)\}\}/;

/** A lesson that is saved as one file goes between these, as a browser writes them back out. */
export const lessonSlot = ['<i id="lesson-start"></i>', '<i id="lesson-end"></i>'] as const;
