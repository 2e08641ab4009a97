/** embedding.html: each example's frame is as tall as what it holds. */
export function fitExamples(main: HTMLElement): void {
  for (const frame of main.querySelectorAll('iframe')) {
    const follow = (): void => {
      const content = frame.contentDocument?.querySelector('main');
      const fit = (): unknown =>
        Object.assign(frame, { height: Math.ceil(content?.getBoundingClientRect().bottom ?? 0) + 20 });
      if (content) new ResizeObserver(fit).observe(content);
    };
    frame.addEventListener('load', follow);
    follow();
  }
}
