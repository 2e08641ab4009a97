// What a learning platform is told. web/entries/scorm.ts listens.

export function reportProgress(detail: { percent: number; complete: boolean }): void {
  document.dispatchEvent(new CustomEvent('coldplate-progress', { detail }));
}

/** The page is about to close, but the visit goes on in another. */
export function reportLeaving(): void {
  document.dispatchEvent(new Event('coldplate-leaving'));
}
