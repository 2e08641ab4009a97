// What the built package offers, as its public functions tell it.
import type { Coldplate, Exhibit, ExhibitState, InputError, Lab, Story, View } from '../../../web/package/types';
import type { Names } from './public-names';

export interface Control {
  key: string;
  stops: unknown[];
  /** A code must have room for every one of its stops. */
  front: boolean;
  lockable: boolean;
  /** Its default follows another input, and may lie between its stops. */
  follows?: boolean;
}

export interface Subject {
  /** The field that names it in a set-up. */
  kind: string;
  id: string;
  controls: Control[];
  names: Names;
}

const views: Record<View, null> = { real: null, xray: null, exploded: null, cutaway: null };
const hundredths = Array.from({ length: 101 }, (_, index) => index / 100);

function tableOf({ inputs }: Pick<Lab, 'inputs'>): Pick<Subject, 'controls' | 'names'> {
  const names = { defaults: {} as Names, choices: {} as Names, stops: {} as Names };
  const controls = inputs.map((input) => {
    const stops = 'choices' in input ? input.choices.map((choice) => choice.id) : input.stops;
    names.defaults[input.key] = input.default;
    names['choices' in input ? 'choices' : 'stops'][input.key] = stops.join(' ');
    const follows = input.key === 'bits' && inputs.some(({ key }) => key === 'model');
    return { key: input.key, stops, front: !input.assumption, lockable: true, follows };
  });
  return { controls, names };
}

function labSubject(cp: Coldplate, lab: Lab): Subject {
  const [{ id }, { controls, names }] = [lab, tableOf(lab)];
  return { kind: 'lab', id, controls, names: { ...names, outputs: Object.keys(cp.evaluate(id).outputs).join(' ') } };
}

function storySubject(cp: Coldplate, story: Story): Subject {
  const { controls, names } = tableOf(story);
  const chapters = cp.story(story.id).chapters.map(({ id }) => id);
  return { kind: 'story', id: story.id, controls, names: { ...names, chapters: chapters.join(' ') } };
}

function exhibitSubject(cp: Coldplate, { id, variants, parts, counts }: Exhibit): Subject {
  const whole = (changes: object) => cp.fromLink(cp.toLink({ exhibit: id, ...changes })).setup as ExhibitState;
  const tourOf = (variant: string): ExhibitState[] => {
    const states: ExhibitState[] = [];
    try {
      for (;;) states.push(whole({ variant, tour: true, tourStep: states.length }));
    } catch (error) {
      if ((error as InputError).field !== 'tourStep') throw error;
    }
    return states;
  };
  const tours = variants.map((variant) => [variant, tourOf(variant)] as const);
  const toured = tours.flatMap(([, states]) => states);
  const offered: Record<string, unknown[]> = {
    variant: variants,
    view: Object.keys(views),
    part: parts.map((part) => part.id),
    count: counts,
    explode: hundredths,
    cut: hundredths,
  };
  // The finest controls go last, where they lengthen only the codes that use them.
  const { exhibit: _, camera, explode, cut, ...coarse } = whole({});
  // A state has these only while it is inside.
  const { inside, along, facing } = whole({ inside: true });
  const walk = inside ? { inside: false, along, facing } : {};
  const controls = Object.entries({ ...coarse, camera, explode, cut, ...walk }).map(([key, usual]) => {
    const own = typeof usual === 'boolean' ? [!usual] : (offered[key] ?? []);
    const all = [...own, ...toured.map((state) => (key in state ? state[key as keyof ExhibitState] : usual))];
    const stops = all.filter((stop) => JSON.stringify(stop) !== JSON.stringify(usual));
    return { key, stops, front: true, lockable: false };
  });
  const names = {
    variants: variants.join(' '),
    parts: parts.map((part) => part.id).join(' '),
    counts: counts.join(' '),
    tours: Object.fromEntries(tours.map(([variant, states]) => [variant, [...states.keys()].join(' ')])),
  };
  return { kind: 'exhibit', id, controls, names };
}

export function subjectsOf(cp: Coldplate): Subject[] {
  return [
    ...cp.labs().map((lab) => labSubject(cp, lab)),
    ...cp.exhibits().map((each) => exhibitSubject(cp, each)),
    ...cp.stories().map((each) => storySubject(cp, each)),
  ];
}
