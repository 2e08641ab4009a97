import type { ExhibitChanges } from '../../package/types';
import { followVariants } from './variants';

/** On an exhibit's page, "Swap it" and "Show me" change the model in place. */
export function enhanceExhibit(): void {
  const exhibit = document.querySelector('coldplate-exhibit');
  if (!exhibit) return;
  const show = (changes: ExhibitChanges): void => {
    exhibit.state = changes;
    exhibit.scrollIntoView({ block: 'nearest' });
  };
  // The visitor may have flown to another exhibit since the page was opened.
  const own = exhibit.getAttribute('exhibit') as string;
  followVariants(exhibit, document, (variant) => show({ exhibit: own, variant }));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href*="#exhibit="]:not([data-carries])')) {
    // Followed as a link, it would put the variant and the camera back to their defaults too.
    link.onclick = (event) => {
      event.preventDefault();
      show(Object.fromEntries(new URLSearchParams(link.hash.slice(link.hash.lastIndexOf('#') + 1))));
    };
  }
}
