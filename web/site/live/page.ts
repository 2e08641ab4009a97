// The pages read well with scripts off. These add what needs them.

/** "Swap it" changes the model in place. */
export function enhanceVariants(): void {
  const exhibit = document.querySelector('coldplate-exhibit');
  const buttons = document.querySelectorAll<HTMLButtonElement>('button[data-variant]');
  if (!exhibit) return;
  const mark = (): void => {
    for (const button of buttons)
      button.setAttribute('aria-pressed', `${button.dataset.variant === exhibit.state.variant}`);
  };
  for (const button of buttons) {
    button.hidden = false;
    button.onclick = () => {
      exhibit.state = { variant: button.dataset.variant as string };
      exhibit.scrollIntoView({ block: 'nearest' });
    };
  }
  exhibit.addEventListener('change', mark);
  void exhibit.ready.then(mark);
}

/** Choosing "myth" or "fact" opens the explanation and says whether the choice was right. */
export function enhanceQuiz(): void {
  for (const claim of document.querySelectorAll<HTMLElement>('.claim')) {
    const buttons = claim.querySelectorAll('button');
    for (const button of buttons) {
      button.hidden = false;
      button.onclick = () => {
        for (const each of buttons) each.setAttribute('aria-pressed', `${each === button}`);
        (claim.querySelector('output') as HTMLElement).textContent = button.dataset.reply ?? '';
        (claim.querySelector('details') as HTMLDetailsElement).open = true;
      };
    }
  }
}
