import type { Amount, NotModelled, Pricing, Scenario } from "./input-types.ts";
import type { AnswerOptions, Briefed } from "./types.ts";

/** A file's content, alone or with its name. It is recognised by what it holds. */
export type ReplayFile =
  string | Uint8Array | { name: string; content: string | Uint8Array } | { name: string; text: string };

export interface ReplayOptions extends AnswerOptions {
  /** Which one, where the files hold several. */
  service?: string;
  /** By a series' label: "desired", "running", "ignore", or the name of a policy's metric. */
  series?: Record<string, string>;
  /** The IANA zone of times that have none, and of those that are shown. By default UTC, and the files' own. */
  timeZone?: string;
  dateOrder?: "dmy" | "mdy" | "ymd";
  /** Answers to `questions` by their keys, Terraform variables and CloudFormation parameters. */
  values?: Record<string, Amount>;
  from?: string;
  to?: string;
  /** The incident nearest to this time is the one that is told in full. The worst by default. */
  at?: string;
  pricing?: Pricing;
}

export interface ReplayedActivity {
  at: string;
  from: number | null;
  to: number | null;
  expected: number | null;
  verdict: "matches" | "heldBack" | "differs" | "scheduled" | "external" | "notScaled" | "unknown";
  /** Whether `from` rests on the previous activity alone. */
  inferred: boolean;
  policy?: string;
  metric?: number;
  metricFollowsCount?: false;
  /** What an unknown verdict lacks. */
  missing?: "countBefore" | "policy" | "alarm" | "datapoints" | "cause";
  launchFailed?: true;
  lateSeconds?: number;
  why: string;
}

/** One change, in the model against the model with today's settings. */
export interface Help {
  /** A name that Tune's `lock` takes, or "startTime". */
  setting: string;
  change: string;
  secondsSaved: number;
  requestsSaved: number | null;
  /** This and the next two are only for the incident that is told in full. */
  range?: { secondsSaved: [number, number]; requestsSaved: [number, number] | null };
  monthlyCostUsd?: number | null;
  /** With the change and no load, for `export` with `changes`. */
  settings?: Scenario;
}

export interface Incident {
  from: string;
  to: string;
  seconds: number;
  /** By the load balancer's own counts, if they were given. */
  failedRequests: number | null;
  answer: string;
  /** In seconds, which add up to `seconds`. */
  parts: Record<"alarm" | "lag" | "starting" | "cooldown" | "atMaximum" | "blocked" | "unexplained", number>;
  timeline: { at: string; what: string; inferred: boolean }[];
  /** Best first. */
  wouldHaveHelped: Help[];
  /** What the model makes of it with today's settings. It is `rough` where saturation hid the load. */
  model: { seconds: number; failedRequests: number | null; rough: boolean } | null;
}

type Constants<Value> = Record<
  "scaleInCapPercent" | "scaleInIntervalSeconds" | "alarmLagSeconds" | "startSeconds",
  Value
>;

export interface Replay extends Briefed {
  /** Worst first. */
  incidents: Incident[];
  activities: ReplayedActivity[];
  /** Null where the data cannot tell. */
  fit: Constants<number | null> & {
    observations: Constants<number>;
    /** Only where the traffic was rebuilt. The error is that of a typical period. */
    traffic?: { perTaskPerSecond?: number; secondsPerMessage?: number; observations: number; errorPercent: number };
  };
  episodes: {
    at: string;
    from: number;
    to: number;
    steps: number;
    seconds: number;
    surplusTaskSeconds: number;
    surplusCostUsd: number | null;
  }[];
  answer: string;
  warnings: string[];
  service: string;
  services: string[];
  metrics: string[];
  series: { label: string; role: string; datapoints: number; guessed?: true }[];
  notModelled: NotModelled[];
  questions: { key: string; question: string }[];
  /** A `quiet` one came with a folder, and has nothing to say. */
  files: { name: string; used: boolean; note: string; quiet?: true }[];
  /** Of the service's tasks or instances, and of its alarms, whose `message` is their new state. */
  events: {
    at: string;
    kind: "started" | "stopped" | "launchFailed" | "steady" | "alarmOn" | "alarmOff" | "other";
    subject: string;
    message: string;
    count?: number;
  }[];
  /** Where Terraform's source has each setting. An empty `setting` is the resource itself. */
  sources: { resource: string; setting: string; file: string; line: number }[];
  missing: string[];
  /** Null while a question about the configuration is unanswered. */
  scenario: Scenario | null;
}
