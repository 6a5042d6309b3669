// What the pages use of reveal.js, which comes without types.
declare const Reveal: {
  initialize(options: object): Promise<void>;
  getCurrentSlide(): HTMLElement;
  isPaused(): boolean;
  isOverview(): boolean;
  next(options: { skipFragments: boolean }): void;
  prev(options: { skipFragments: boolean }): void;
  on(event: string, listener: () => void): void;
};
declare const RevealHighlight: object;
declare const RevealNotes: object | undefined;
