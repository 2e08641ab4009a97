// Only the pages in coldplate-scorm.zip load this. It reports to a SCORM 1.2 platform, if there is one.

interface Platform {
  /** Ours. One attempt spans many pages, and a platform refuses to begin it twice. */
  coldplateBegun?: boolean;
  LMSInitialize(nothing: ''): string;
  LMSFinish(nothing: ''): string;
  LMSCommit(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** The standard has a package look in each frame above it, and then in the window that opened it. */
function findPlatform(from: Window | null): Platform | undefined {
  for (let frame = from; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: Platform };
      if (API) return API;
    } catch {
      // A frame of another origin.
    }
  }
  return undefined;
}

function report(platform: Platform): void {
  const get = (name: string): string => `${platform.LMSGetValue(`cmi.core.${name}`) ?? ''}`;
  const set = (name: string, value: string | number): string => platform.LMSSetValue(`cmi.core.${name}`, `${value}`);
  if (!platform.coldplateBegun) platform.LMSInitialize('');
  platform.coldplateBegun = true;
  if (['', 'not attempted'].includes(get('lesson_status'))) set('lesson_status', 'incomplete');
  document.documentElement.dataset.learner = `:${get('student_id')}`;

  let timer = 0;
  document.addEventListener('coldplate-progress', (event) => {
    const { percent, complete } = (event as CustomEvent<{ percent: number; complete: boolean }>).detail;
    // A second lesson takes nothing away from a finished one.
    if (get('lesson_status') === 'completed' && (!complete || percent < Number(get('score.raw')))) return;
    set('score.min', 0);
    set('score.max', 100);
    set('score.raw', percent);
    if (complete) set('lesson_status', 'completed');
    clearTimeout(timer);
    timer = window.setTimeout(() => platform.LMSCommit(''), 500);
  });

  let staying = false;
  const stay = (): void => {
    staying = true;
  };
  document.addEventListener('coldplate-leaving', stay);
  document.addEventListener('click', ({ target }) => {
    const link = (target as Element).closest('a');
    if (link && !link.download && link.pathname !== location.pathname) stay();
  });
  addEventListener('pagehide', () => {
    if (get('lesson_status') !== 'completed') set('exit', 'suspend');
    platform.LMSCommit('');
    platform.coldplateBegun = staying;
    if (!staying) platform.LMSFinish('');
  });
}

const platform = findPlatform(window) ?? findPlatform(window.top && opener);
if (platform) report(platform);
