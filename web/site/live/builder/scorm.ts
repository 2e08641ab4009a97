import script from 'part:scorm.js';
import { scorm as words } from '../../../../assets/strings/en/pages/offline.json';
import { button, h } from '../../../elements/dom';
import { download } from '../../../elements/transfer';
import type { CoreBinary } from '../../../package/binaries';
import { unwrap } from '../../../package/outcome';
import type { Lesson } from '../../../package/types';
import { lessonPackage } from '../../../scorm/package';
import { failureText } from '../core';
import { notices } from '../notices';
import { platformId } from '../platform';
import { museumWith } from './one-file';

export function scormPanel(core: CoreBinary, lesson: Lesson): HTMLElement {
  const notice = notices();
  const save = button(words.save, async () => {
    notice.show([]);
    try {
      const { title, fileName } = unwrap(core.share(lesson, []));
      const zip = lessonPackage({ id: platformId(lesson), title, script }, await museumWith(core, lesson));
      download(`${fileName}.zip`, zip, 'application/zip');
    } catch (error) {
      notice.show([failureText(error)]);
    }
  });
  return h('div', { class: 'panel' }, h('h3', {}, words.title), h('p', {}, words.help), notice.element, save);
}
