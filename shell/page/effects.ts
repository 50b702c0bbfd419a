import type { Rows } from "../formats/csv.ts";
import { scenarioFileOf } from "../formats/scenario-file.ts";
import type { ReplayOrder } from "../worker/protocol.ts";
import { type Address, addressOf } from "./address.ts";
import type { Background } from "./background.ts";
import { byId } from "./by-id.ts";
import { type ClipboardWords, copy } from "./clipboard.ts";
import { save, savePicture } from "./files.ts";
import type { Inbox } from "./inbox.ts";
import { forget, remember } from "./kept.ts";
import type { Effect, EffectKind, PageModule, Tell } from "./module.ts";

const copiedForMs = 1800;

export interface EffectContext {
  module: PageModule;
  address: Address;
  words: ClipboardWords;
  tell: Tell;
  inbox: Inbox;
  tuner: Background;
  /** For exports and scripts, which are short and are never cancelled. */
  errands: Background;
  /** Resolves once the new frame is on the screen. */
  redraw(): Promise<void>;
}

async function copyFor(buttonId: string, text: Promise<string>, { words, tell }: EffectContext): Promise<void> {
  if (!(await copy(text, words))) return;
  tell({ kind: "Copied", text: buttonId });
  setTimeout(() => {
    byId("announcer").textContent = "";
    tell({ kind: "Copied" });
  }, copiedForMs);
}

async function linkOf(module: PageModule): Promise<string> {
  const link = await addressOf(module.link(false));
  if (!link) throw new RangeError("The scenario is too large for a link.");
  return link;
}

/** The answer does without its link if the scenario is too large for one. */
async function written(form: "markdown" | "brief", module: PageModule): Promise<string> {
  return module[form]((await addressOf(module.link(false))) ?? "");
}

/** What the page asks for with `ui::ask`. Each runs just after a frame, so the elements are up to date. */
export const effects: Record<EffectKind, (effect: Effect, context: EffectContext) => unknown> = {
  CopyText: ({ id, text }, context) => copyFor(id, Promise.resolve(text), context),
  CopyLink: ({ id }, context) => copyFor(id, linkOf(context.module), context),
  CopyMarkdown: ({ id }, context) => copyFor(id, written("markdown", context.module), context),
  CopyBrief: ({ id }, context) => copyFor(id, written("brief", context.module), context),
  async RunJob({ job, data }, { inbox, tuner, errands }) {
    const options = data as { format: "patch" };
    if (job === "Replay") await inbox.replay(data as ReplayOrder);
    else if (job === "Tune") tuner.run({ job, options });
    else errands.add({ job, options, ...(options.format === "patch" && (await inbox.files())) });
  },
  CancelJob: (_, { tuner }) => tuner.cancel(),
  SaveText: ({ id, text }) => save(id, text, "text/plain"),
  SaveScenario: ({ data }) => save("scenario.json", scenarioFileOf(data), "application/json"),
  async SaveCsv({ data }) {
    const { csvOf } = await import("../formats/csv.ts");
    // The byte-order mark makes Excel read Japanese as UTF-8.
    save("timeline.csv", `\ufeff${csvOf(data as Rows)}`, "text/csv");
  },
  async SavePicture({ id }, { redraw }) {
    // The strips may cover only the part of a long page that is in view.
    byId("answer").scrollIntoView();
    await redraw();
    savePicture("timeline.png", byId("screen"), byId("answer"), byId(id));
  },
  PickFiles: () => byId("picker").click(),
  PickFolder: () => byId("folder-picker").click(),
  Paste: (_, { inbox, tell }) =>
    navigator.clipboard.readText().then(
      (text) => inbox.paste(text),
      () => tell({ kind: "PasteRefused" }),
    ),
  RemoveFile: ({ data }, { inbox }) => inbox.remove((data as number | null) ?? undefined),
  PushAddress: (_, { address }) => address.change(true),
  ReplaceAddress: (_, { address }) => address.change(false),
  Remember: ({ id, data }) => remember(id, data),
  Forget(_, { inbox }) {
    forget();
    inbox.remove();
  },
  Focus: ({ id }) => document.getElementById(id)?.focus(),
  Reveal: ({ id }) => document.getElementById(id)?.scrollIntoView({ block: "nearest" }),
};
