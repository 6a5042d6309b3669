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
declare function RevealHighlight(): {
  hljs: { highlight(code: string, options: { language: string }): { value: string } };
};
declare const RevealNotes: object | undefined;
