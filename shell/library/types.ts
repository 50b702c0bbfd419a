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
  platform?: "ecs";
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

export interface GroupSettings {
  defaultCooldownSeconds?: Duration;
  /** These three are left out unless the group has such a thing. */
  launchHookSeconds?: Duration;
  terminateHookSeconds?: Duration;
  deregistrationDelaySeconds?: Duration;
}

/** An EC2 group under a simple policy whose alarm stays on. */
export interface GroupQuestion extends GroupSettings {
  platform: "ec2";
  instances: number | string;
  to: number | string;
  perAction?: number | string;
  /** The policy's own, which overrides the group's. */
  cooldownSeconds?: Duration;
  /** The time of day of the first action. */
  at?: string;
  startSeconds?: Duration;
  stopSeconds?: Duration;
  cooldownStartsAt?: "drainEnd" | "drainStart";
  alarmRepeatSeconds?: Duration;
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
