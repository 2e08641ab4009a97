// Storage may be full or blocked, and in a sandbox even looking at it throws.

export function recall(key: string): string {
  try {
    return localStorage.getItem(`coldplate:${key}`) ?? '';
  } catch {
    return '';
  }
}

/** False if it could not be kept. Empty text forgets the key. */
export function remember(key: string, text: string): boolean {
  try {
    if (text) localStorage.setItem(`coldplate:${key}`, text);
    else localStorage.removeItem(`coldplate:${key}`);
    return true;
  } catch {
    return false;
  }
}
