// The scenario format. The manual's page on scenarios gives each key's meaning and default.
import type { Amount, Duration, GroupSettings, ModelSettings, Pricing } from "./types.ts";

export type Shape = { base: Amount; peak: Amount } & (
  | { type: "step"; atSeconds: Duration }
  | { type: "spike" | "ramp"; atSeconds: Duration; lastsSeconds: Duration }
  | { type: "wave"; atSeconds?: Duration; everySeconds?: Duration }
  | { type: "pushes"; atSeconds: Duration; lastsSeconds: Duration; everySeconds?: Duration }
);

/** Needs either `points` or a `shape`. */
export interface Metric {
  name: string;
  kind?: "shared" | "fixed";
  ceiling?: Amount;
  baseline?: Amount;
  healthyAt?: Amount;
  reportsAtZero?: boolean;
  periodSeconds?: 20 | 60 | 300;
  /** A null value is missing data. */
  points?: [atSeconds: Duration, value: Amount | null][];
  shape?: Shape;
  /** Where CloudWatch keeps it. Only exports use it. */
  source?: {
    namespace?: string;
    metricName?: string;
    statistic?: string;
    resourceLabel?: string;
    dimensions?: { name: string; value: string }[];
  };
}

export interface Alarm {
  metric: string;
  comparison: ">" | ">=" | "<" | "<=";
  threshold: Amount;
  periodSeconds?: Duration;
  evaluationPeriods?: number;
  datapointsToAlarm?: number;
  treatMissingData?: "missing" | "ignore" | "breaching" | "notBreaching";
}

export interface TargetTrackingPolicy {
  type: "targetTracking";
  name?: string;
  metric: string;
  target: Amount;
  scaleOutCooldownSeconds?: Duration;
  scaleInCooldownSeconds?: Duration;
  disableScaleIn?: boolean;
  warmupSeconds?: Duration;
}

interface AlarmPolicy {
  name?: string;
  alarm: Alarm;
  adjustmentType?: "ChangeInCapacity" | "ExactCapacity" | "PercentChangeInCapacity";
  minAdjustmentMagnitude?: number;
  cooldownSeconds?: Duration;
}

export interface StepPolicy extends AlarmPolicy {
  type: "step";
  steps: { lower?: Amount | null; upper?: Amount | null; adjustment: number }[];
  metricAggregationType?: "Average" | "Minimum" | "Maximum";
  warmupSeconds?: Duration;
}

export interface SimplePolicy extends AlarmPolicy {
  type: "simple";
  adjustment: number;
}

export interface Schedule {
  name?: string;
  schedule: string;
  timeZone?: string;
  min?: number;
  max?: number;
  desired?: number;
  startTime?: string;
  endTime?: string;
}

type EcsProcess = "scaleOut" | "scaleIn" | "scheduled";
type Ec2Process = "Launch" | "Terminate" | "ScheduledActions" | "AlarmNotification" | "ReplaceUnhealthy";

export type ScenarioEvent = { atSeconds: Duration } & (
  | { type: "setDesired"; count: number; honorCooldown?: boolean }
  | { type: "deployment"; durationSeconds: Duration }
  | { type: "suspend"; process: EcsProcess | Ec2Process; durationSeconds?: Duration }
  | { type: "unhealthy"; count?: number }
);

export interface Scenario {
  version: 1;
  platform: "ecs" | "ec2";
  title?: string;
  start?: string;
  durationSeconds: Duration;
  capacity: {
    initial: number;
    min: number;
    max: number;
    startSeconds?: Duration;
    stopSeconds?: Duration;
    startSpreadSeconds?: Duration;
    launchesPerMinute?: number;
    limitsAssumed?: boolean;
  };
  group?: GroupSettings & {
    warmupSeconds?: Duration;
    launchHookTimeoutSeconds?: Duration;
    launchHookResult?: "ABANDON" | "CONTINUE";
    terminateHookTimeoutSeconds?: Duration;
  };
  metrics: Metric[];
  policies?: (TargetTrackingPolicy | StepPolicy | SimplePolicy)[];
  schedules?: Schedule[];
  events?: ScenarioEvent[];
  model?: ModelSettings & {
    countBasis?: "running" | "atDatapoint";
    scaleOutDatapoint?: "highest" | "latest" | "mean";
    cooldownStartsAt?: "drainEnd" | "drainStart";
    scaleInWaitsForCooldown?: boolean;
  };
  pricing?: Pricing;
  view?: { pinned?: Scenario; fromSeconds?: number; toSeconds?: number; cursorSeconds?: number; elapsedTime?: boolean };
}
