import type { Connection } from "../library/connection.ts";
import { type Arguments, type Flags, languageOf, namingFlags, outputFlags } from "./arguments.ts";
import { askAbout, estimateCommand } from "./estimate.ts";

/** A plan and a backlog both end in scheduled actions. */
export const questionFlags: Flags = {
  ...outputFlags,
  export: "string",
  cluster: "string",
  service: "string",
  group: "string",
  url: "string",
};

export function planCommand(engine: Connection, read: Arguments): string {
  // Before its link is made, which takes a question with no length for an estimate.
  askAbout(engine, "plan", read, { format: "link" });
  return answerOrExport(engine, read, "plan");
}

export function answerOrExport(engine: Connection, read: Arguments, command: "estimate" | "plan"): string {
  const { own, settings } = read;
  if (!own.has("export")) return estimateCommand(engine, read, command);
  const request = askAbout<object>(engine, command, read, { format: "export" });
  const owner = {
    cluster: own.get("cluster"),
    service: own.get("service") ?? own.get("group"),
    region: new Map(settings).get("region"),
  };
  return namingFlags(questionFlags, () =>
    engine.ask("export", {
      ...request,
      ...owner,
      format: own.get("export"),
      url: own.get("url"),
      lang: languageOf(read),
    }),
  );
}
