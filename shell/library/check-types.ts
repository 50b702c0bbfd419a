import type { ReplayFile } from "./replay-types.ts";
import type { AnswerOptions } from "./types.ts";

export type Severity = "error" | "warning" | "note";

export interface CheckOptions extends AnswerOptions {
  /** The settings before the change. A Terraform plan needs none. */
  before?: ReplayFile[];
  failOn?: "error" | "warning" | "never";
  /** Ids of rules. */
  skip?: string[];
  /** Terraform variables and CloudFormation parameters. */
  values?: Record<string, string | number | boolean>;
}

/** From the minimum, with the metric at its target. Each is null where it cannot be known. */
export interface Behaviour {
  absorbsTimes: number | null;
  scaleOutSeconds: number | null;
  scaleInSeconds: number | null;
}

export interface CheckFinding {
  rule: string;
  severity: Severity;
  message: string;
  fix: string;
  file: string | null;
  line: number | null;
  link: string | null;
}

export interface CheckedService {
  name: string;
  behaviour: Behaviour;
  before: Behaviour | null;
  /** It and `change` are null if nothing is compared. */
  status: "unchanged" | "changed" | "added" | null;
  change: string | null;
  findings: CheckFinding[];
  unchecked: { rule: string; reason: string }[];
  warnings: string[];
  link: string | null;
}

export interface Check {
  answer: string;
  brief?: string;
  /** Whether some finding reaches `failOn`. */
  fails: boolean;
  /** The worst first. */
  services: CheckedService[];
  removed: string[];
  warnings: string[];
  rules: { id: string; severity: Severity; title: string }[];
}
