// The page's module, with the types that Embind generates from web/bindings. Its enums are known here by their names.
import type * as Generated from "../../build/wasm/page_module.js";

export type PageModule = Generated.MainModule;
export type Viewport = Generated.Viewport;
export type Link = Generated.Link;
export type Opening = Generated.Opening;

/** Embind takes text in several forms, and always gives a string. */
type Received<Value> = {
  [Key in keyof Value]: string extends Value[Key] ? (unknown extends Value[Key] ? unknown : string) : Value[Key];
};
type Named<Value, Names> = Omit<Received<Value>, keyof Names> & Names;

export type Role = keyof PageModule["Role"];
export type Job = keyof PageModule["Job"];
export type EventKind = keyof PageModule["EventKind"];
export type NewsKind = keyof PageModule["NewsKind"];
export type EffectKind = keyof PageModule["EffectKind"];
export type TreeNode = Named<Generated.TreeNode, { role: Role; align: keyof PageModule["Align"] }>;
export type Effect = Named<Generated.Effect, { kind: EffectKind; job: Job }>;
export type TreeChanges = Named<Generated.TreeChanges, { changed: TreeNode[] }>;
export type Frame = Named<Generated.Frame, { tree: TreeChanges; effects: Effect[] }>;
export type News = { kind: NewsKind } & Partial<Named<Generated.News, { kind: NewsKind; job: Job }>>;

export type Dispatch = (kind: EventKind, id?: string, more?: { text?: string; index?: number }) => void;
export type Tell = (news: News) => void;

function nameIn<Enum extends object>(values: Enum, value: unknown): keyof Enum {
  return (Object.keys(values) as (keyof Enum)[]).find((name) => values[name] === value) as keyof Enum;
}

export function frameOf(module: PageModule, viewport: Viewport): Frame {
  const frame = module.frame(viewport);
  const changed = frame.tree.changed.map((node) => ({
    ...node,
    role: nameIn(module.Role, node.role),
    align: nameIn(module.Align, node.align),
  }));
  const effects = frame.effects.map((effect) => ({
    ...effect,
    kind: nameIn(module.EffectKind, effect.kind),
    job: nameIn(module.Job, effect.job),
  }));
  return { ...frame, tree: { changed, order: frame.tree.order }, effects } as Frame;
}

export function tell(module: PageModule, { kind, job = "Replay", text = "", number = 0, data }: News): void {
  module.hear({ kind: module.NewsKind[kind], job: module.Job[job], text, number, data });
}
