// The data that Rust hands to the pages that take answers, and what those pages store.

/** A key, and what the student sees. */
type Choice = [string, string];
type CodeLine = { before: string; options: Choice[]; after: string; pool: number };

/** `quiz/question.rs` says what each kind means. */
type Input =
  | { kind: "options"; options: Choice[] }
  | { kind: "numbers"; count: number | null; keys: number[] }
  | { kind: "lines"; lines: CodeLine[]; is_code: boolean }
  | { kind: "grid" };

/** Each reply is a pattern of answers, and an index in `Answers.replies`. */
type Question = { prompt: string; input: Input; replies: [string, number][] };

/** Its `html` is a list of indices in `Answers.pieces`. */
type Feedback = { isRight: boolean; text?: string; html?: number[] };

type Answers = { pieces: string[]; replies: Feedback[]; questions: Question[]; own: Homework };

/** The rows of the search in one order of D. */
type Table = {
  order: string[];
  /** For each row, the indices of its questions. */
  rows: number[][];
  /** Before the first row and after each, the indices in `shown` of the picture, stack and line. */
  views: number[][];
};

type Homework = { marker: string; format: number; tables: Table[]; shown: unknown[] };

/** What is kept of one question. */
type Kept = {
  first?: string;
  last?: string;
  /** What has been chosen or typed, which may not have been checked. */
  draft?: string;
  /** The draft from which the last answer came. */
  checked?: string;
  wasRight?: boolean;
};

/** How an input tells of a change, of an answer, and of something typed that is no answer. */
type Listener = {
  draft: (draft: string) => void;
  answer: (answer: string) => void;
  complain: (sentence: string) => void;
};

/** Set by `ask.html`, in the page's language. */
declare const WORDS: Record<string, string>;
