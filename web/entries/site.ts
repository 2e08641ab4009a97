import { enhanceCatalogue } from '../site/live/catalogue';
import { connectLinks } from '../site/live/links';
import { enhanceExhibit, enhanceQuiz } from '../site/live/page';

enhanceCatalogue();
enhanceQuiz();
enhanceExhibit();
void connectLinks();
