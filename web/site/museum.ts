import type { Coldplate, Exhibit, Lab, ReadyLesson, Story } from '../package/types';

export interface Prose {
  paragraphs: string[];
  deeper: string[];
}

/** pages/exhibits/<id>.json, of the content and the strings. */
export interface ExhibitProse {
  hook: string;
  how_big: string;
  figures: { figure: string; meaning: string }[];
  what: Prose;
  why: Prose;
  /** What a variant says in place of the two above. */
  when?: Record<string, { hook?: string; how_big?: string }>;
  labs: { id: string; inputs?: string; note?: string }[];
  swap: { name: string; text: string; good: string; bad: string; variant?: string; exhibit?: string }[];
  talk: string[];
  inwards?: { exhibit: string; title: string; text: string };
  outwards?: { exhibit: string; title: string; text: string };
}

/** What a page says of one variant of its exhibit. */
export interface Variant {
  id: string;
  title: string;
  hook: string;
  howBig: string;
  parts: Exhibit['parts'];
}

/** reading/<id>.json */
export interface Reading extends Heading {
  order: number;
  sections: {
    heading: string;
    paragraphs: string[];
    table?: { columns: string[]; rows: string[][] };
    lab?: { id: string; inputs: string };
    figure?: string;
    caption?: string;
  }[];
}

export interface Heading {
  title: string;
  hook: string;
}

/** The exhibit that a lab's own page shows under it. */
export interface Driven {
  exhibit: string;
  camera: object;
}

export const partsWidth = 1000;

/** All that the pages are made from. */
export interface Museum {
  coldplate: Coldplate;
  exhibits: (Exhibit & ExhibitProse & { kinds: Variant[] })[];
  labs: (Lab & { hook: string; drives?: Driven & { caption: string } })[];
  stories: (Story & { lab: string })[];
  quiz: Heading & { claims: { id: string; claim: string; fact: boolean; explanation: string; lab?: string }[] };
  glossary: Heading & { terms: { term: string; meaning: string; lab?: string }[] };
  readings: (Reading & { id: string })[];
  /** Of each exhibit's picture of its parts, at `partsWidth`. */
  partsHeights: Record<string, number>;
  /** False where no browser could be had to print them. */
  hasPdfs: boolean;
  lessons: ReadyLesson[];
  /** Whether a subject of the strings, such as "reading/power", has been left untranslated. */
  isInEnglish(subject: string): boolean;
  /** The one-file museum has no room for ready-made sheets, or for a second copy of each chart. */
  inOneFile: boolean;
}

export function labOf({ labs }: Museum, id: string): Museum['labs'][number] {
  const lab = labs.find((each) => each.id === id);
  if (!lab) throw new Error(`A page names the lab "${id}", which does not exist.`);
  return lab;
}
