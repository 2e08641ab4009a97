import { enhanceCatalogue } from '../site/live/catalogue';
import { connectLinks } from '../site/live/links';
import { enhanceQuiz, enhanceVariants } from '../site/live/page';

enhanceCatalogue();
enhanceQuiz();
enhanceVariants();
void connectLinks();
