/** What the page asks of its worker. The options are the engine's. */
export type Job =
  | { kind: "replay"; options: object; files: File[] | "example"; filesVersion: number }
  | { kind: "tune" | "export"; options: object };

/** An event for the page's module: a result as JSON, a problem as JSON, or progress. */
export interface News {
  kind: "result" | "problem" | "reading" | "progress" | "failure";
  value: string;
}
