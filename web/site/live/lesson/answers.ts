import { recall, remember } from '../storage';

export interface Reply {
  /** One text, or three for predict, try and explain. */
  typed: string[];
  /** What was typed when it was first checked. */
  first?: string;
}

interface Saved {
  v: 1;
  name: string;
  /** Keyed by the lesson's title, and by the question's place and words. */
  replies: Record<string, Reply>;
}

export interface Answers {
  name(): string;
  setName(name: string): void;
  get(key: string): Reply;
  set(key: string, reply: Reply): void;
  /** Clears the name and the answers to every lesson. Returns the step that brings them back. */
  clear(): () => void;
}

const blank = (): Saved => ({ v: 1, name: '', replies: {} });

function parse(text: string): Saved {
  try {
    const saved = JSON.parse(text);
    return typeof saved.name === 'string' && saved.replies instanceof Object ? saved : blank();
  } catch {
    return blank();
  }
}

/** A student's answers on this device. With no `onSaved` they are a preview's, and are never stored. */
export function openAnswers(onSaved?: (kept: boolean) => void): Answers {
  // A learning platform names its student, who may share this device with others.
  const place = `answers${document.documentElement.dataset.learner ?? ''}`;
  let saved = parse(onSaved ? recall(place) : '');
  let kept = true;
  const change = (edit: () => void): void => {
    // Another tab may hold another lesson.
    if (onSaved && kept) saved = parse(recall(place));
    edit();
    if (!onSaved) return;
    kept = remember(place, saved.name || Object.keys(saved.replies).length > 0 ? JSON.stringify(saved) : '');
    onSaved(kept);
  };
  return {
    name: () => saved.name,
    setName: (name) => change(() => Object.assign(saved, { name })),
    get: (key) => (Array.isArray(saved.replies[key]?.typed) ? (saved.replies[key] as Reply) : { typed: [] }),
    set: (key, reply) => change(() => Object.assign(saved.replies, { [key]: reply })),
    clear() {
      const before = blank();
      change(() => {
        Object.assign(before, saved);
        Object.assign(saved, blank());
      });
      return () => change(() => Object.assign(saved, before));
    },
  };
}
