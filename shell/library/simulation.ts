import type { Column, Connection, Reply } from "./connection.ts";
import type { Reason, Scenario } from "./input-types.ts";
import type { Activity, SimulateOptions, Simulation, Timeline } from "./simulation-types.ts";

type Columns<Name extends string> = Record<Name, Column> & { sentences?: string[] };
type DecisionColumns = Columns<"atSeconds" | "from" | "to" | "reason" | "source" | "metric" | "basis" | "wanted">;
type TimelineColumns = Columns<"atSeconds" | "running" | "desired" | "needed" | "reason"> & { metrics: Column[] };

/** What the engine's `simulate` returns. */
interface Packed extends Omit<Simulation, "activities" | "notices" | "timeline"> {
  activities: DecisionColumns;
  notices: DecisionColumns;
  timeline?: TimelineColumns;
  reasonNames: Reason[];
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

function activitiesOf(columns: DecisionColumns, { result, column }: Reply<Packed>): Activity[] {
  const read = (name: Exclude<keyof DecisionColumns, "sentences">): ((index: number) => number) => {
    const values = column(columns[name]);
    return (index) => values[index] as number;
  };
  const [atSeconds, from, to, reason, source] = [
    read("atSeconds"),
    read("from"),
    read("to"),
    read("reason"),
    read("source"),
  ];
  const [metric, basis, wanted] = [read("metric"), read("basis"), read("wanted")];
  const [firstBySchedule, firstByEvent] = [
    result.reasonNames.indexOf("scheduled"),
    result.reasonNames.indexOf("setDesired"),
  ];
  const activities: Activity[] = [];
  for (let i = 0; i < columns.atSeconds.count; i++) {
    const activity: Activity = {
      atSeconds: atSeconds(i),
      from: from(i),
      to: to(i),
      cause: result.reasonNames[reason(i)] as Reason,
    };
    if (reason(i) >= firstByEvent) activity.event = source(i);
    else if (reason(i) >= firstBySchedule) activity.schedule = source(i);
    else {
      activity.policy = source(i);
      activity.metric = metric(i);
      activity.basis = basis(i);
      activity.wanted = wanted(i);
    }
    if (columns.sentences) activity.sentence = columns.sentences[i];
    activities.push(activity);
  }
  return activities;
}

function timelineOf(columns: TimelineColumns, { result, column }: Reply<Packed>): Timeline {
  return {
    atSeconds: column(columns.atSeconds),
    running: column(columns.running),
    desired: column(columns.desired),
    needed: column(columns.needed),
    metrics: columns.metrics.map(column),
    reason: new Uint8Array(column(columns.reason)),
    reasonNames: result.reasonNames,
    ...(columns.sentences && { sentences: columns.sentences }),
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
  const { activities, notices, timeline, reasonNames: _, ...rest } = reply.result;
  return {
    activities: activitiesOf(activities, reply),
    notices: activitiesOf(notices, reply),
    ...rest,
    ...(timeline && { timeline: timelineOf(timeline, reply) }),
  };
}
