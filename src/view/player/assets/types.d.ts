// The data that Rust hands to the scripts, and the shapes that the scripts share.

/** Set by `fragment.html`: names this release's scripts. */
declare const EDITION: string;

type Vector = number[];
type Bank = "east" | "west";
type Place = Bank | "river";
type Labels = Record<string, string>;
type Point = [number, number];
/** A text on the grid, after its middle's x and y. */
type Word = [number, number, string];
type State = { east: Vector; boat: Bank };
type Danger = { place: Place; victims: number[]; threats: number[] };
type Party = { label: string; count: number; rows: boolean; figure: string; art: string | null };
type Paper = { axes: [string, string]; safe: Vector[]; cell: number; offsets: number[][] };
type Scene = {
  groups: Party[];
  seats: number;
  start: State;
  goal: State;
  grid: Paper | null;
};

/** What an event does. A search makes the same few over and over. */
type Move = {
  kind: "accept" | "refuse" | "out_of_bounds" | "unsafe" | "repeat" | "solution" | "backtrack";
  /** Where it leads, as the tree and the path name it. */
  label: string;
  verdict: string;
  /** What was chosen, if that is not the label, and its place in D. */
  decision?: string;
  choice?: number | null;
  /** Where the boat then is: 1 for east, and -1 for west. */
  side?: number;
  tests?: boolean[];
  objection?: string;
};

type RiverMove = Move & { load: Vector; to: State; danger?: Danger };

/** Indices into a program's `lines`, and into its `texts`. */
type CodeView = { lit: number[]; values: number[]; calls: number[] };

type Code = {
  lines: [number | null, string][];
  /** For each event, its index in `views` while the verdict is hidden, and after. */
  events: [number, number][];
  views: CodeView[];
  texts: string[];
  /** Whether it is in a language that cannot be coloured. */
  isPlain?: boolean;
};

type PlayerData<M = Move> = {
  name: string;
  labels: Labels;
  firstK: number;
  /** D, unless it is too large to list, and its size. Only the river has them. */
  decisions?: string[] | null;
  decisionCount?: number;
  /** Each test of a try, by its label while it holds and its label when it fails. */
  tests?: string[][];
  /** The start, as if a move had led there. */
  root: M;
  moves: M[];
  /** Each event's question, and its index in `moves`. */
  events: [string, number][];
  opening: [string, string];
  ending: string;
  notices: string[];
  /** What a check makes of the search, and the positions at which that is the headline. */
  ruling: { headline: string; at: number[]; isRight: boolean; isOfStep: boolean } | null;
  at: number;
  predicting: boolean;
  panels: string[];
  /** The program, or the sentence that says why there is none. */
  code: Code | string;
};

type RiverData = PlayerData<RiverMove> & { scene: Scene };

type BoardData = PlayerData & {
  /** Each has its cells between tabs. */
  rows: string[];
  /** Each is a list of indices in `rows`. */
  boards: number[][];
  /** The index in `boards`, from each position at which it changes. */
  shows: Record<number, number | null>;
};

/** A step forward to a try, or to its verdict, and the milliseconds that it may take. */
type Motion = { isReveal: boolean; duration: number };

/** What draws each of the pictures beside the tree, by its panel's name. */
type Pictures<M> = Record<string, (frame: Frame<M>, motion?: Motion) => void>;

/** How a player stands, which is all that it tells its copies. */
type Standing = {
  position: number;
  isRevealed: boolean;
  isPredicting: boolean;
  /** Whether More is pressed, where that button is shown. */
  hasMore: boolean;
  /** The panels that were asked for, the latest first. */
  asked: string[];
};

/** Where a widget is: on a slide, on a screen as narrow as a phone's, or anywhere else. */
type Look = "slide" | "phone" | "desk";

/** Where things lie in the river scene. A spot is [x, y, scale]. */
type Plan = {
  width: number;
  height: number;
  landscape: () => SVGElement[];
  /** The middle of the boat's deck. */
  boat: (place: Place) => number[];
  /** The spot of one of `count` passengers, from the middle of the deck. */
  seat: (index: number, count: number) => number[];
  /** For each member of each group, its spot on the west bank. */
  homes: number[][][];
  /** The same for a whole group that is drawn as one figure. */
  groupHomes: number[][];
  /** How far right of its spot on the west bank a figure stands on the east. */
  across: number;
  /** The middle of the west bank's name, and the size of its letters. */
  sign: number[];
  /** The frame around a place where a rule is broken, and around the boat if it is there. */
  alarm: (place: Place, hasBoat: boolean) => number[];
};

type Reply = { text: string; load?: Vector; danger?: Danger };

type GameData = {
  name: string;
  scene: Scene;
  labels: Labels;
  firstK: number;
  rules: string[];
  hopeless: string;
  table: {
    loads: Record<string, number>;
    landings: Record<string, number | null>;
    hints: Record<string, number>;
    replies: Reply[];
    fewest: number | null;
  };
};

/** A node of the search's tree. Each time is a position of the player. */
type Visit<M = Move> = {
  parent: Visit<M> | null;
  /** The accepted try that led here. */
  by: M;
  k: number;
  /** Its column in the tree. */
  lane: number;
  entered: number;
  left: number;
  solved: number;
  /** When the first try from here was accepted. */
  passed: number;
  tries: { move: M; time: number }[];
};

type Tally = { tries: number; backtracks: number; solutions: number };

/** The search after some number of events. */
type Moment<M = Move> = {
  question: string;
  move: M | null;
  /** Where the event's try began. */
  from: Visit<M>;
  /** The end of the path. */
  end: Visit<M>;
  /** What a backtrack has just taken off the path. */
  undone?: Visit<M>;
  tally: Tally;
};

/** What the player's panels show. While a verdict is hidden, `time` is that before its try. */
type Frame<M = Move> = Moment<M> & {
  time: number;
  isHidden: boolean;
  /** What is wrong with this step of a student's search, as a headline. */
  fault?: string;
};

type OnPick = (group: number, member: number) => void;

type Crossing = { from: State; to: State };

type ArrowStyle = { look: string; label?: string; isStraight?: boolean };

type GridView = {
  path: State[];
  firstK: number;
  abandoned?: Crossing[];
  /** A crossing that is not on the path, and what to write at its end that is off the path. */
  attempt?: Crossing & { look: "pending" | "refused" | "undone"; label: string };
};

type RiverView = {
  /** The east bank's counts, a boat that is moored there or came from there included. */
  state: State;
  /** Where the boat is drawn. */
  boat: Place;
  aboard: Vector;
  /** Whether the verdict is hidden, so that a traveller who is lacking must not stand out. */
  isPending?: boolean;
  /** Which members of each group are where, if that matters. */
  places?: Place[][];
  danger?: Danger;
  /** Where the boat sails from, and for how many milliseconds. */
  voyage?: { from: Place; duration: number };
};
