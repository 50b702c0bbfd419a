import type { Amount, Lock, Pricing, Scenario } from "./input-types.ts";
import type { Goal } from "./result-types.ts";

export interface Options {
  /** The language of sentences and errors. */
  lang?: "en" | "ja";
}

export interface AnswerOptions extends Options {
  /** Adds `brief`. */
  brief?: boolean;
}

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

/** A file's content, alone or with its name. It is recognised by what it holds. */
export type ReplayFile = string | Uint8Array | (NamedFile & ({ content: string | Uint8Array } | { text: string }));

interface NamedFile {
  /** With its folders, by which modules, environments and nested stacks are found. */
  name: string;
  /** It was found in a folder, and not named. It may then be about something else, and a .tfvars file is an environment. */
  inFolder?: boolean;
}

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
  /** The environment whose variables or parameters apply. */
  env?: string;
  from?: string;
  to?: string;
  /** The incident nearest to this time is the one that is told in full. The worst by default. */
  at?: string;
  /** A goal for the response time, with its unit: "300ms". The answer says at what CPU it broke. */
  slo?: string;
  /** A prediction to hold the files against. */
  against?: Scenario;
  pricing?: Pricing;
}

export interface CheckOptions extends AnswerOptions {
  /** The settings before the change. A Terraform plan needs none. */
  before?: ReplayFile[];
  failOn?: "error" | "warning" | "never";
  /** Ids of rules. */
  skip?: string[];
  /** The only environment to review. */
  env?: string;
  /** Globs of the names of files to leave out. */
  exclude?: string[];
  pricing?: Pricing;
  /** Terraform variables and CloudFormation parameters. */
  values?: Record<string, string | number | boolean>;
}

export interface PatchOptions extends Options, Pick<CheckOptions, "env" | "values" | "skip" | "exclude"> {
  /** One that was replayed from these files, and then edited or tuned. Without it, the patch has the fixes of `check`. */
  scenario?: Scenario;
}

export type FleetOptions = AnswerOptions & Pick<ReplayOptions, "from" | "to" | "pricing">;

export interface TuneOptions extends AnswerOptions {
  /** Without one it is "safe" if today's run has an outage, and otherwise "balanced". */
  goal?: Goal;
  /** The `key` of a candidate, which then stands in for the recommendation. */
  pick?: string;
  /** Settings that must stay as they are. */
  lock?: Lock[];
  /** The load comes daily, so schedules may be proposed even if the run does not show that. */
  recurs?: boolean;
  /** Lets the search use a custom scaler. */
  customScaler?: boolean;
  /** The most to try. */
  candidates?: number;
}

export interface ExportOptions extends Options {
  format: "terraform" | "cloudformation" | "cli" | "k6";
  /** What a k6 script sends its requests to. Without it, the script asks for one. */
  url?: string;
  cluster?: string;
  /** Or the group's name. */
  service?: string;
  region?: string;
  /** Only what differs from the replayed service, or else from `before`, or else from the pinned scenario. */
  changes?: boolean;
  before?: Scenario;
}
