import type { Lock, Scenario } from "./input-types.ts";
import type { Summary } from "./simulation-types.ts";
import type { AnswerOptions, Briefed, Options } from "./types.ts";

export type Goal = "safe" | "balanced" | "cheapest";

export interface TuneOptions extends AnswerOptions {
  /** Without one it is "cheapest". */
  goal?: Goal;
  /** Settings that must stay as they are. */
  lock?: Lock[];
  /** The load comes daily, so schedules may be proposed even if the run does not show that. */
  recurs?: boolean;
  /** Lets the search use a custom scaler. */
  customScaler?: boolean;
  /** The most to try. */
  candidates?: number;
}

export interface Candidate {
  summary: Summary;
  changes: { remedy: Lock | "customScaler" | "lowerMinimum"; text: string }[];
}

export interface Finalist extends Candidate {
  stressed: Record<"moreLoad" | "earlierLoad" | "laterLoad" | "longerLag" | "otherCountBasis", Summary> & {
    /** For the safe and the balanced goal. The last needs a run of four days. */
    restingStart?: Summary;
    heldOut?: Summary;
  };
}

export interface Tuning extends Briefed {
  answer: string;
  goal: Goal;
  /** If false, `recommended` is today's settings. */
  improves: boolean;
  baseline: Finalist;
  recommended: Finalist & { scenario: Scenario };
  /** Cheapest first. Each has its scenario unless the load has more than 2,000 points. */
  front: (Candidate & { scenario?: Scenario })[];
  finalists: Finalist[];
  /** Each on its own, at its best value. */
  remedies: Candidate[];
  findings: { kind: string; fromSeconds: number; toSeconds: number; text: string }[];
  warnings: string[];
  tried: number;
  possible: number;
  /** The simulations that the search took, with its stress runs. */
  runs: number;
}

export interface ExportOptions extends Options {
  format: "terraform" | "cloudformation" | "cli";
  cluster?: string;
  /** Or the group's name. */
  service?: string;
  region?: string;
  /** Only what differs from the replayed service, or else from `before`, or else from the pinned scenario. */
  changes?: boolean;
  before?: Scenario;
}
