// Measures the text that the browser has drawn, and knows nothing of how it was laid out.

/** Runs in the page. Returns how many lines of text it measured, and a sentence for each fault. */
function measure(widget) {
  const slack = 1;
  const smallestInChart = 9;
  const ruler = document.createElement('canvas').getContext('2d');
  const faults = new Set();
  const lines = [];

  /** The letters' own boxes, which are not as tall as their lines. */
  const inkOf = (node, style) => {
    ruler.font = `${style.fontWeight} 100px ${style.fontFamily}`;
    const ink = ruler.measureText(node.data);
    const range = new Range();
    range.selectNodeContents(node);
    const drawn = [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
    return drawn.map(({ left, right, top, height }) => {
      const scale = height / (ink.fontBoundingBoxAscent + ink.fontBoundingBoxDescent);
      const baseline = top + scale * ink.fontBoundingBoxAscent;
      const [above, below] = [scale * ink.actualBoundingBoxAscent, scale * ink.actualBoundingBoxDescent];
      return { left, right, top: baseline - above, bottom: baseline + below };
    });
  };

  const checkBounds = (node, boxes, name) => {
    const free = { x: true, y: true };
    for (let holder = node.parentElement; holder; holder = holder.parentElement ?? holder.getRootNode().host) {
      const style = getComputedStyle(holder);
      const edge = holder.getBoundingClientRect();
      const framed =
        holder === widget || holder.matches('svg, button, .tray, .field, .readout, .sheet, .sign, .surface');
      for (const [axis, overflow, start, end] of [
        ['x', style.overflowX, 'left', 'right'],
        ['y', style.overflowY, 'top', 'bottom'],
      ]) {
        if (/auto|scroll/.test(overflow)) free[axis] = false;
        if (!free[axis] || (!framed && overflow === 'visible')) continue;
        if (boxes.some((box) => box[start] < edge[start] - slack || box[end] > edge[end] + slack))
          faults.add(`${name} runs out of ${[holder.localName, ...holder.classList].join('.')}`);
      }
      if (holder === widget) return;
    }
  };

  const visit = (node) => {
    // A menu's closed value and a field's text are the browser's to scroll.
    if (node.matches?.('select, textarea')) return;
    // What is there only for screen readers is clipped to nothing.
    if (node instanceof Element && getComputedStyle(node).clipPath === 'inset(50%)') return;
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) visit(child);
    const parent = node.parentElement;
    if (node.nodeType !== Node.TEXT_NODE || !node.data.trim() || !parent) return;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return;
    const style = getComputedStyle(parent);
    // A chat's older lines have scrolled away.
    const chatTop = parent.closest('.talk .answer')?.getBoundingClientRect().top ?? -Infinity;
    const boxes = inkOf(node, style).filter(({ top }) => top >= chatTop - slack);
    const name = `“${node.data.trim().slice(0, 60)}”`;
    checkBounds(node, boxes, name);
    if (parent.closest('svg') && /[\p{L}\p{N}]…/u.test(node.data)) faults.add(`${name} is cut short`);
    if (parent.closest('.chart') && Number.parseFloat(style.fontSize) < smallestInChart)
      faults.add(`${name} is too small`);
    // A part's label is a pill, all of which must be clear and on the stage.
    const pill = parent.closest('.labels button');
    const taken = pill ? [pill.getBoundingClientRect().toJSON()] : boxes;
    if (pill) checkBounds(node, taken, name);
    // A kiosk's sign is an opaque card that is meant to lie over the picture.
    lines.push(...taken.map((box) => ({ ...box, node: pill ?? node, name, layer: parent.closest('.sign') })));
  };
  visit(widget);

  lines.sort((one, other) => one.top - other.top);
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      if (other.top >= one.bottom - slack) break;
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      if (across > slack && one.node !== other.node && one.layer === other.layer)
        faults.add(`${one.name} overlaps ${other.name}`);
    }
  }
  return { lines: lines.length, faults: [...faults] };
}

/** Gives the page `textFaults(element)`, so that a sweep need not leave it between measurements. */
export const addTextFaults = (page) =>
  page.evaluate(`window.textFaults = (element) => {
    const { lines, faults } = (${measure})(element);
    return lines > 0 ? faults : ['there is no text'];
  }`);
