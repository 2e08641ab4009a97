export const oneFileName = 'coldplate-offline.html';

/** A lesson that is saved as one file goes between these, as a browser writes them back out. */
export const lessonSlot = ['<i id="lesson-start"></i>', '<i id="lesson-end"></i>'] as const;
