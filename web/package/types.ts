// The package's types. What C++ returns is generated from the bindings, and what a program may give is written here.
import type * as Core from '../../build/types/core';
import type * as Stage from '../../build/types/stage';
import type { SheetContent } from '../sheet/content';
import type { Worded } from '../words/message';

export type { LabState, Model, OwnOption, StoryState } from '../../build/types/core';
export type { Camera, ExhibitState } from '../../build/types/stage';

export type View = Stage.ExhibitState['view'];
export type Level = Core.Lesson['level'];
export type Choice = Worded<Core.Choice>;
export type NumberInput = Worded<Core.NumberInput>;
export type ChoiceInput = Worded<Core.ChoiceInput>;
export type Lab = Worded<Core.LabDescription> & { assumptions: string[] };
export type Story = Worded<Core.LabDescription> & { headline: string; hook: string; staged: string };
export type Told = Worded<Core.Told>;
export type Exhibit = Worded<Core.ExhibitDescription>;
export type Step = Worded<Core.Step>;
export type Result = Worded<Core.Evaluation>;
export type Shared = Worded<Core.Shared>;

export type CatalogueTable = Omit<Worded<Core.Table>, 'file' | 'rows'> & {
  rows: (Omit<Worded<Core.Row>, 'derived'> & { sources: string[]; note: string })[];
};

export type ReadyLesson = Omit<Worded<Core.ReadyLesson>, 'minutes'> & {
  guide: {
    goals: string[];
    /** The points that the lesson serves, by the codes or headings that each standard gives them. */
    curriculum: { standard: string; points: string[] }[];
    timing: { minutes: number; what: string }[];
    misconceptions: { belief: string; reply: string }[];
  };
};

export type Inputs = Record<string, number | string>;
export type InputChanges = Record<string, number | string | Core.Model | undefined>;
export type ExhibitChanges = Partial<Omit<Stage.ExhibitState, 'camera'>> & {
  camera?: Partial<Stage.ExhibitState['camera']> | null;
};
export type LabChanges = Partial<Omit<Core.LabState, 'inputs' | 'file'>> & {
  inputs?: InputChanges;
  file?: string | null | undefined;
};
export type StoryChanges = Partial<Omit<Core.StoryState, 'inputs'>> & { inputs?: InputChanges };
export type Setup =
  (LabChanges & { lab: string }) | (ExhibitChanges & { exhibit: string }) | (StoryChanges & { story: string });
export type DrawingOptions = ExhibitChanges & { width?: number; height?: number; style?: 'colour' | 'line' };

/** A lesson as the museum returns it, with its version and all its ids. */
export type WholeLesson = Core.Lesson;
export type WholeStep = Core.LessonStep;
export type WholeQuestion = Core.OwnQuestion;

type Optional<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>;

/** These may leave out what format 2 added. */
export type OwnQuestion = Optional<WholeQuestion, 'id' | 'options' | 'right'>;
export type LessonStep = Omit<Optional<WholeStep, 'id'>, 'questions'> & { questions: OwnQuestion[] };
export type Lesson = Omit<Optional<WholeLesson, 'id' | 'version'>, 'steps'> & { steps: LessonStep[] };

type QuestionDraft = Partial<Omit<WholeQuestion, 'options'>> & { options?: (string | Partial<Core.OwnOption>)[] };

/** A lesson that may leave anything to its default, but for each step's set-up. */
export type LessonDraft = Partial<Omit<Core.Lesson, 'steps'>> & {
  steps: { setup: Setup; id?: string; note?: string; builtIn?: boolean; questions?: QuestionDraft[] }[];
};

export interface SheetOptions {
  exhibit?: string;
  lab?: string;
  story?: string;
  /** In place of those: a whole set-up, a lesson, or a link to either. */
  setup?: Setup;
  lesson?: LessonDraft;
  link?: string;
  /** A class set: this many sheets, with seeds that count up from `seed`. At most 200. */
  copies?: number;
  /** Where students open the museum, for the QR code. */
  base?: string;
  inputs?: InputChanges | string;
  level?: Level;
  seed?: number;
  /** 2 has multiple choice, and class sets whose keys all differ. Unless a lesson or link names one, it is 1. */
  version?: 1 | 2;
  /** Adds the answer key, on pages of its own. */
  answers?: boolean;
}

/** A Map or URLSearchParams serves as well as a record. */
type Entries = Iterable<readonly [string, InputChanges[string]]> & { get(key: string): unknown };

/** What bad input throws. */
export interface InputError extends Error {
  field: string;
}

export interface LoadOptions {
  /** A language's id, or a tag such as "es-MX". English if it is left out. */
  locale?: string;
}

export interface Locale {
  id: string;
  /** In itself. */
  name: string;
  direction: 'ltr' | 'rtl';
}

export interface Coldplate {
  /** The id of the language that it speaks. */
  locale: string;
  locales(): Locale[];
  labs(): Lab[];
  exhibits(): Exhibit[];
  stories(): Story[];
  catalogue(): CatalogueTable[];
  evaluate(lab: string, inputs?: InputChanges | Entries): Result;
  /** A story's timeline. `one-question` takes the inputs of `answer-cost`, and `one-step` those of `parallelism`. */
  story(story: string, inputs?: InputChanges | Entries): Told;
  /** One chapter's still, as SVG text. */
  storyDrawing(
    story: string,
    inputs?: InputChanges | Entries,
    options?: { chapter?: string; width?: number; height?: number },
  ): string;
  /** Reads a Hugging Face config.json, parsed or not, or the bytes of a GGUF or safetensors file or of its start. */
  readModel(textOrBytes: string | ArrayBuffer | ArrayBufferView | object): Core.Model;
  /** The same from a file of any size, or from all the parts of a split model. Of weights it reads only the header. */
  readModelFile(files: Blob | readonly Blob[]): Promise<Core.Model>;
  /** SVG text. */
  drawing(exhibit: string, options?: DrawingOptions): string;
  /** A lab's picture, as SVG text. */
  chart(lab: string, inputs?: InputChanges | Entries, options?: { width?: number }): string;
  /** Binary glTF 2.0, in metres. `instanced` makes it smaller, and needs a reader with EXT_mesh_gpu_instancing. */
  /** A reading page's picture, as SVG: `experts` or `growth`. */
  figure(id: string): string;
  glb(exhibit: string, options?: ExhibitChanges & { instanced?: boolean }): Uint8Array;
  /** A whole HTML page. */
  sheet(options: SheetOptions): string;
  /** What is on that page, as data. */
  questions(options: SheetOptions): SheetContent;
  toLink(setup: Setup): string;
  fromLink(link: string): { setup: Setup; warnings: string[] };
  /** Null if the set-up is off its sliders' stops, or would need more than 12 characters. */
  toCode(setup: Setup): string | null;
  fromCode(code: string): Setup;
  lessons(): ReadyLesson[];
  /** Reads a lesson file, parsed or not. */
  readLesson(textOrBytes: string | ArrayBuffer | ArrayBufferView | object): Core.Lesson;
  fromLessonLink(link: string): { lesson: Core.Lesson; warnings: string[] };
  /** `base` is where students open the museum. A list is a bench: its exhibit, then its lab. */
  share(subject: Setup | Setup[] | LessonDraft, options?: { base?: string }): Shared;
}
