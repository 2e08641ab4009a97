// The pages read well with scripts off. These add what needs them.
import { reportProgress } from './kit';

/** "Swap it" and "Show me" change the model in place. */
export function enhanceExhibit(): void {
  const exhibit = document.querySelector('coldplate-exhibit');
  const buttons = document.querySelectorAll<HTMLButtonElement>('button[data-variant]');
  if (!exhibit) return;
  // The visitor may have flown to another exhibit since the page was opened.
  const own = exhibit.getAttribute('exhibit') as string;
  const mark = (): void => {
    for (const button of buttons)
      button.setAttribute('aria-pressed', `${button.dataset.variant === exhibit.state.variant}`);
  };
  for (const button of buttons) {
    button.hidden = false;
    button.onclick = () => {
      exhibit.state = { exhibit: own, variant: button.dataset.variant as string };
      exhibit.scrollIntoView({ block: 'nearest' });
    };
  }
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href*="#exhibit="]:not([data-carries])')) {
    // Followed as a link, it would put the variant and the camera back to their defaults too.
    link.onclick = (event) => {
      event.preventDefault();
      exhibit.state = Object.fromEntries(new URLSearchParams(link.hash.slice(link.hash.lastIndexOf('#') + 1)));
      exhibit.scrollIntoView({ block: 'nearest' });
    };
  }
  exhibit.addEventListener('change', mark);
  void exhibit.ready.then(mark);
}

/** Choosing "myth" or "fact" opens the explanation and says whether the choice was right. */
export function enhanceQuiz(): void {
  const claims = [...document.querySelectorAll<HTMLElement>('.claim')];
  const firstTries = new Map<Element, boolean>();
  for (const claim of claims) {
    const buttons = claim.querySelectorAll('button');
    for (const button of buttons) {
      button.hidden = false;
      button.onclick = () => {
        for (const each of buttons) each.setAttribute('aria-pressed', `${each === button}`);
        (claim.querySelector('output') as HTMLElement).textContent = button.dataset.reply ?? '';
        (claim.querySelector('details') as HTMLDetailsElement).open = true;
        if (!firstTries.has(claim)) firstTries.set(claim, 'right' in button.dataset);
        const right = [...firstTries.values()].filter(Boolean).length;
        reportProgress({
          percent: Math.round((100 * right) / claims.length),
          complete: firstTries.size === claims.length,
        });
      };
    }
  }
}
