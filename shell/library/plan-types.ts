import type { Scenario } from "./input-types.ts";
import type { Summary } from "./simulation-types.ts";
import type { Briefed } from "./types.ts";

export interface Plan extends Briefed {
  needed: number;
  raiseAt: string;
  restoreAt: string;
  /** Null unless the plan moves the maximum. */
  restoreMaximumAt: string | null;
  /** From `restoreAt` to the last scale-in. */
  wayDownSeconds: number;
  range: { wayDownSeconds: [number, number] | null };
  /** Against the same event with no plan. Null where there is no price, as is the next. */
  extraCostUsd: number | null;
  /** Against the usual count for the same time. */
  eventCostUsd: number | null;
  vcpus: number | null;
  cases: Record<"asExpected" | "halfAsLargeAgain" | "tenMinutesEarly", { withPlan: Summary; without: Summary }>;
  /** With the schedules. The event without them is pinned, so `export` with `changes` gives just those. */
  scenario: Scenario;
  answer: string;
  warnings: string[];
}
