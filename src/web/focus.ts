// Keeping the keyboard's place, and the eye's.

/** For a button that is about to go away: the focus stays on the card that held it. */
export function keepFocus({ currentTarget }: Event): void {
  const holder = (currentTarget as Element).closest<HTMLElement>('section, main');
  holder?.setAttribute('tabindex', '-1');
  holder?.focus({ preventScroll: true });
}

/** Scrolls `first` to the top, unless everything from it down to the end of `last` can be seen. */
export function bringIntoView(first: Element | null | undefined, last = first): void {
  const [top, bottom] = [first?.getBoundingClientRect().top ?? 0, (last ?? first)?.getBoundingClientRect().bottom ?? 0];
  if (top < 0 || bottom > innerHeight) scrollBy(0, top < 0 ? top - 8 : Math.min(top - 8, bottom - innerHeight + 8));
}
