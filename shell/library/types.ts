/** Seconds, or text such as "3m". */
export type Duration = number | string;
/** A number, or text such as "50%". */
export type Amount = number | string;

export interface ModelSettings {
  /** 60, or 20 for high-resolution metrics. */
  periodSeconds?: Duration;
  scaleInCapPercent?: Amount;
  alarmLagSeconds?: Duration;
  highAlarmDatapoints?: number;
  lowAlarmDatapoints?: number;
  lowAlarmRatio?: Amount;
  alarmRepeatSeconds?: Duration;
}

export interface Pricing {
  region?: string;
  vcpu?: Amount;
  memoryGb?: Amount;
  architecture?: "x86" | "arm";
  spot?: boolean;
  /** Your own price in US dollars, for one task and one hour. */
  pricePerHour?: Amount;
  listPricePerHour?: Amount;
  priceDate?: string;
}

/** Needs `to`, `metric` or both. */
export interface Question extends ModelSettings, Pricing {
  tasks: number | string;
  to?: number | string;
  metric?: Amount;
  target?: Amount;
  min?: number | string;
  max?: number | string;
  scaleInCooldownSeconds?: Duration;
  scaleOutCooldownSeconds?: Duration;
  /** The time of day at which the load changed, such as "12:20". */
  at?: string;
  startSeconds?: Duration;
  stopSeconds?: Duration;
  ceiling?: Amount;
}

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

export interface Engine {
  /** What `scalecalc estimate --json` prints. Throws an `InputError` for bad input. */
  estimate(question: Question, options?: Options): Estimate;
  /** The fragment of the page's link, from `#` on. */
  link(question: Question, options?: Options): Promise<string>;
}
