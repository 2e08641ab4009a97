// coldplate-inline-<language>.js, which coldplate-inline.js asks for.
import detail from 'package:language';

document.currentScript?.dispatchEvent(new CustomEvent('coldplate-files', { detail }));
