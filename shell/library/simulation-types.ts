import type { Reason } from "./input-types.ts";
import type { AnswerOptions, Briefed, Price, Range } from "./types.ts";

export interface SimulateOptions extends AnswerOptions {
  /** Adds `timeline`. */
  timeline?: boolean;
  /** Adds `answer`, and a sentence for each activity and evaluation. */
  sentences?: boolean;
  /** Adds `summary.range`, at the cost of up to eleven more runs. */
  ranges?: boolean;
  /** Adds `at`: a time on the scenario's clock, or a length of time from its start, such as "40m" or 2400. */
  at?: string | number;
}

export interface Activity {
  atSeconds: number;
  from: number;
  to: number;
  cause: Reason;
  /** One of these three is the index of what caused it. */
  policy?: number;
  schedule?: number;
  event?: number;
  /** A policy's arithmetic: the reading, the count that it started from, and its result before any limit. */
  metric?: number;
  basis?: number;
  wanted?: number;
  sentence?: string;
}

export interface Summary {
  taskSeconds: number;
  surplusTaskSeconds: number;
  shortfallTaskSeconds: number;
  saturatedSeconds: number;
  shortSeconds: number;
  oversizedSeconds: number;
  peakCount: number;
  /** Only where the other `countBasis` gives another peak. */
  peakCountOnOtherBasis?: number;
  peakNeeded: number;
  finalCount: number;
  scaleOuts: number;
  scaleIns: number;
  /** With traffic of requests. Retries are not counted. */
  requests?: number;
  failedRequests?: number;
  overloadedSeconds?: number;
  /** With a queue. */
  messages?: number;
  peakBacklog?: number;
  finalBacklog?: number;
  longestWaitSeconds?: number;
  /** When it is first empty after its peak, or null if it never is. */
  drainedAtSeconds?: number | null;
  costUsd: number | null;
  surplusCostUsd: number | null;
  /** A time is null where the usual run has no such activity, and the cost where there is no price. */
  range?: {
    firstScaleOutSeconds: Range | null;
    firstScaleInSeconds: Range | null;
    peakCount: Range;
    saturatedSeconds: Range;
    costUsd: Range | null;
    failedRequests?: Range;
    longestWaitSeconds?: Range;
    drainedAtSeconds?: Range | null;
  };
}

/** One entry in each array for each evaluation, scheduled action and event. */
export interface Timeline {
  atSeconds: Float64Array;
  running: Float64Array;
  desired: Float64Array;
  needed: Float64Array;
  /** By metric: the datapoint of the period that holds the time, or NaN. */
  metrics: Float64Array[];
  /** Indexes into `reasonNames`. */
  reason: Uint8Array;
  reasonNames: Reason[];
  sentences?: string[];
}

/** The state at one moment, and the latest decision up to it, of which there is none before the first evaluation. */
export interface Moment {
  atSeconds: number;
  running: number;
  desired: number;
  needed: number | null;
  /** The readings, in the order of the scenario's metrics. */
  metrics: (number | null)[];
  reason: Reason | null;
  sentence: string;
}

export interface Simulation extends Briefed {
  /** Changes of the desired count, oldest first. */
  activities: Activity[];
  /** Scheduled actions and events that left it as it was. */
  notices: Activity[];
  summary: Summary;
  /** That of `view.pinned`, if the scenario has one. */
  pinnedSummary?: Summary;
  warnings: string[];
  price: Price | null;
  answer?: string;
  timeline?: Timeline;
  at?: Moment;
}
