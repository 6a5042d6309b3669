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
  name: string;
  groups: Party[];
  seats: number;
  start: State;
  goal: State;
  grid: Paper | null;
};

type Move = {
  kind: "accept" | "out_of_bounds" | "unsafe" | "repeat" | "solution" | "backtrack";
  load: Vector;
  to: State;
  choice: number | null;
  verdict: string;
  tests: boolean[];
  danger?: Danger;
  objection?: string;
};

/** Indices into a program's `lines`, and into its `texts`. */
type CodeView = { lit: number[]; values: number[]; calls: number[] };

type Code = {
  lines: [number | null, string][];
  /** For each event, its index in `views` while the verdict is hidden, and after. */
  events: [number, number][];
  views: CodeView[];
  texts: string[];
};

type PlayerData = {
  scene: Scene;
  labels: Labels;
  firstK: number;
  decisions: Vector[] | null;
  decisionCount: number;
  moves: Move[];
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

/** A state that the search stood on. Each time is a position of the player. */
type Visit = {
  state: State;
  parent: Visit | null;
  /** The accepted try that led here. */
  by: Move | null;
  k: number;
  /** Its column in the tree. */
  lane: number;
  entered: number;
  left: number;
  solved: number;
  /** When the first try from here was accepted. */
  passed: number;
  tries: { move: Move; time: number }[];
};

type Tally = { tries: number; backtracks: number; solutions: number };

/** The search after some number of events. */
type Moment = {
  question: string;
  move: Move | null;
  /** Where the event's crossing began. */
  from: Visit;
  /** The end of the path. */
  end: Visit;
  /** What a backtrack has just taken off the path. */
  undone?: Visit;
  tally: Tally;
};

/** What the player's panels show. While a verdict is hidden, `time` is that before its try. */
type Frame = Moment & {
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
