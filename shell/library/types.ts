export interface Options {
  /** The language of sentences and errors. */
  lang?: "en" | "ja";
}

export interface AnswerOptions extends Options {
  /** Adds `brief`. */
  brief?: boolean;
}

export interface Briefed {
  /** For a chat: the answer, its range and the one thing to do, in at most 400 characters. */
  brief?: string;
}

/** The spread of a few plausible runs. It is no confidence interval. */
export type Range = [low: number, high: number];

export interface Step {
  from: number;
  to: number;
  /** From the load's change. */
  atSeconds: number;
}

interface Scaling {
  steps: Step[];
  intervalSeconds: number;
  totalSeconds: number;
  /** From the load's change. The end is the last step of a scale-in, or when the last new task runs. */
  range: { firstStepSeconds: Range; endSeconds: Range; failedRequests?: Range };
  alarmWaitSeconds: number;
  alarmLagSeconds: number;
}

export interface ScaleIn extends Scaling {
  phases: { from: number; to: number; stepSize: number; steps: number }[];
  surplusTaskSeconds: number;
  surplusCostUsd: number | null;
}

export interface ScaleOut extends Scaling {
  startSeconds: number;
  shortfallTaskSeconds: number;
  /** With `times`. Null if it never recovers; the failures are null without `requests` too. */
  overloadedSeconds?: number | null;
  failedRequests?: number | null;
  spareTasksToAvoid?: number;
}

export interface Price {
  perHourUsd: number;
  source: "list" | "own";
  date: string | null;
}

export interface Estimate extends Briefed {
  scaleIn?: ScaleIn;
  scaleOut?: ScaleOut;
  finalCount: number;
  reason:
    | "reachedGoal"
    | "atMinimum"
    | "atMaximum"
    | "betweenThresholds"
    | "oneFewerWouldPassTarget"
    | "ceilingNotAboveTarget";
  answer: string;
  warnings: string[];
  price: Price | null;
}

/** Times count from the first action. */
export interface Cycle {
  steps: Step[];
  intervalSeconds: number;
  totalSeconds: number;
  nextActionSeconds: number;
  range: { firstStepSeconds: Range; nextActionSeconds: Range; endSeconds: Range };
  cooldown: {
    seconds: number;
    source: "policy" | "default";
    startsAt: "inService" | "terminated" | "hookEnd" | "drainEnd" | "drainStart";
    startsAfterSeconds: number;
  };
  spans: { name: string; fromSeconds: number; toSeconds: number }[];
}

export interface GroupEstimate extends Pick<Estimate, "finalCount" | "reason" | "answer" | "warnings" | "brief"> {
  scaleIn?: Cycle;
  scaleOut?: Cycle;
}

export interface BacklogEstimate extends Pick<Estimate, "answer" | "warnings" | "brief"> {
  queue: {
    /** Null if it does not clear. */
    drainedAtSeconds: number | null;
    range: { drainedAtSeconds: Range | null };
    peakCount: number;
    /** Null without `by`, or if no count would do. */
    tasksToClearInTime: number | null;
  };
}
