import type { Connection } from "../library/connection.ts";
import { type Arguments, type Flags, languageOf, namingFlags, outputFlags } from "./arguments.ts";
import { askAbout, estimateCommand } from "./estimate.ts";

export const planFlags: Flags = {
  ...outputFlags,
  export: "string",
  cluster: "string",
  service: "string",
  group: "string",
};

export function planCommand(engine: Connection, read: Arguments): string {
  const { own, settings } = read;
  // Before its link is made, which takes a question with no length for an estimate.
  const request = askAbout<object>(engine, "plan", read, { format: "export" });
  if (!own.has("export")) return estimateCommand(engine, read, "plan");
  const owner = {
    cluster: own.get("cluster"),
    service: own.get("service") ?? own.get("group"),
    region: new Map(settings).get("region"),
  };
  return namingFlags(planFlags, () =>
    engine.ask("export", { ...request, ...owner, format: own.get("export"), lang: languageOf(read) }),
  );
}
