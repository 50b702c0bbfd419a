/** A file with its path in the folder that it came with, if it did. */
export interface GivenFile {
  name: string;
  blob: Blob;
  inFolder?: boolean;
}

/** What the page asks of its worker. The options are the engine's. */
export type Job =
  | { kind: "replay"; options: object; files: GivenFile[] | "example"; filesVersion: number }
  | { kind: "tune" | "export" | "fetchScript"; options: object };

/** An event for the page's module: a result as JSON, a problem as JSON, or progress. */
export interface News {
  kind: "result" | "problem" | "reading" | "progress" | "failure";
  value: string;
}
