import type { Column, Connection, Reply } from "./connection.ts";
import type { Reason, Scenario } from "./input-types.ts";
import type { SimulateOptions } from "./options.ts";
import type { Activity, Simulation, Timeline } from "./result-types.ts";

type ActivityColumns = Record<Exclude<keyof Activity, "sentence">, Column>;
type TimelineColumns = Record<"atSeconds" | "running" | "desired" | "needed" | "reason", Column> &
  Pick<Timeline, "reasonNames" | "sentences"> & { metrics: Column[] };

/** What the engine's `simulate` returns. Long lists travel as columns of numbers, in which NaN means "none". */
interface Packed extends Omit<Simulation, "activities" | "notices" | "timeline"> {
  activities: ActivityColumns;
  notices: ActivityColumns;
  timeline?: TimelineColumns;
  words: { reasonNames: Reason[]; activities?: string[]; notices?: string[] };
}

function isPlainPoint(point: unknown): point is [number, number] {
  return Array.isArray(point) && point.length === 2 && Number.isFinite(point[0]) && Number.isFinite(point[1]);
}

/** Moves lists of plain points out of the JSON. Anything odd stays in it, for the engine to judge. */
export function packPoints(scenario: Scenario): [request: { scenario: unknown }, numbers?: Float64Array] {
  if (!Array.isArray(scenario?.metrics)) return [{ scenario }];
  const loads = [scenario.traffic, ...scenario.metrics];
  const lists = loads.map((metric) =>
    Array.isArray(metric?.points) && metric.points.findIndex((each) => !isPlainPoint(each)) < 0 ? metric.points : [],
  );
  const numbers = new Float64Array(lists.reduce((sum, points) => sum + 2 * points.length, 0));
  let next = 0;
  const [traffic, ...metrics] = loads.map((metric, index) => {
    const numbersAt = next;
    for (const point of lists[index] as [number, number][]) {
      numbers[next++] = point[0];
      numbers[next++] = point[1];
    }
    return next === numbersAt ? metric : { ...metric, points: { numbersAt, count: next - numbersAt } };
  });
  return [{ scenario: { ...scenario, traffic, metrics } }, numbers];
}

function activitiesOf(list: "activities" | "notices", { result, column }: Reply<Packed>): Activity[] {
  const columns = result[list];
  const [atSeconds, from, to, cause] = [
    column(columns.atSeconds),
    column(columns.from),
    column(columns.to),
    column(columns.cause),
  ];
  const [policy, schedule, event] = [column(columns.policy), column(columns.schedule), column(columns.event)];
  const [metric, basis, wanted] = [column(columns.metric), column(columns.basis), column(columns.wanted)];
  const sentences = result.words[list];

  const activities: Activity[] = [];
  for (let i = 0; i < atSeconds.length; i++) {
    const activity = {
      atSeconds: atSeconds[i],
      from: from[i],
      to: to[i],
      cause: result.words.reasonNames[cause[i] as number],
    } as Activity;
    if (!Number.isNaN(policy[i])) {
      activity.policy = policy[i];
      activity.metric = metric[i];
      activity.basis = basis[i];
      activity.wanted = wanted[i];
    } else if (!Number.isNaN(schedule[i])) activity.schedule = schedule[i];
    else activity.event = event[i];
    if (sentences) activity.sentence = sentences[i];
    activities.push(activity);
  }
  return activities;
}

function timelineOf(columns: TimelineColumns, { column }: Reply<Packed>): Timeline {
  return {
    ...columns,
    atSeconds: column(columns.atSeconds),
    running: column(columns.running),
    desired: column(columns.desired),
    needed: column(columns.needed),
    metrics: columns.metrics.map(column),
    reason: new Uint8Array(column(columns.reason)),
  };
}

/** `request` holds the scenario as `scenario`, or as the `text` of a file. */
export function simulate(
  engine: Connection,
  request: object,
  numbers?: Float64Array,
  options?: SimulateOptions,
): Simulation {
  const reply = engine.call<Packed>("simulate", { ...options, ...request }, numbers);
  const { timeline, words: _, ...rest } = reply.result;
  return {
    ...rest,
    activities: activitiesOf("activities", reply),
    notices: activitiesOf("notices", reply),
    ...(timeline && { timeline: timelineOf(timeline, reply) }),
  };
}
