import type { LoadingText } from '../words/languages';

/** A browser's own words for a lost connection, which come as a TypeError, help no one. */
export const loadFailure = (error: unknown, { load_failed, unreachable }: LoadingText): string =>
  `${load_failed} ${error instanceof TypeError ? unreachable : (error as Error).message}`;
