/** A file with its path in the folder that it came with, if it did. */
export interface GivenFile {
  name: string;
  blob: Blob;
  inFolder?: boolean;
  /** When it was last written, where `blob` is a copy of its bytes. */
  modifiedMs?: number;
}

/** `linked` is the packed replay of a link, which stands in for the files, or empty. */
export interface ReplayOrder {
  format: "page" | "saved";
  linked: string;
  /** Of the service to replay, where the files are those of a fleet. */
  folder?: string;
  defaultRegion: string;
  pricing?: object;
  lang: "en" | "ja";
}

/** What the page asks of its worker. The options are the engine's. */
export type Order =
  | { job: "Replay"; options: ReplayOrder; files: GivenFile[]; filesVersion: number }
  | { job: "Export"; options: { format: "patch" }; files: GivenFile[]; filesVersion: number }
  | { job: "Tune" | "Export" | "FetchScript"; options: object };

/** News for the page's module. */
export type Progress =
  | { kind: "Result" | "Problem"; data: unknown }
  | { kind: "Reading" | "Failure"; text: string }
  | { kind: "Progress"; number: number };
