export interface Options {
  /** The language of sentences and errors. */
  lang?: "en" | "ja";
}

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
}

export interface Price {
  perHourUsd: number;
  source: "list" | "own";
  date: string | null;
}

export interface Estimate {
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
  cooldown: {
    seconds: number;
    source: "policy" | "default";
    startsAt: "inService" | "terminated" | "hookEnd" | "drainEnd" | "drainStart";
    startsAfterSeconds: number;
  };
  spans: { name: string; fromSeconds: number; toSeconds: number }[];
}

export interface GroupEstimate extends Pick<Estimate, "finalCount" | "reason" | "answer" | "warnings"> {
  scaleIn?: Cycle;
  scaleOut?: Cycle;
}
