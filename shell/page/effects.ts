import type { PageModule } from "#page_module";
import { csvOf } from "../formats/csv.ts";
import { scenarioFileOf } from "../formats/scenario-file.ts";
import type { Address } from "./address.ts";
import type { Background } from "./background.ts";
import { byId } from "./by-id.ts";
import { type ClipboardWords, copy } from "./clipboard.ts";
import { save, savePicture } from "./files.ts";
import type { Inbox } from "./inbox.ts";
import { later } from "./later.ts";
import type { Dispatch } from "./overlay.ts";

const copiedForMs = 1800;

export interface EffectContext {
  module: PageModule;
  address: Address;
  words: ClipboardWords;
  dispatch: Dispatch;
  inbox: Inbox;
  tuner: Background;
  /** Resolves once the new frame is on the screen. */
  redraw(): Promise<void>;
}

async function copyFor(buttonId: string, text: string | undefined, { words, dispatch }: EffectContext): Promise<void> {
  if (!text || !(await copy(text, words))) return;
  dispatch("copied", "button", buttonId);
  setTimeout(() => {
    byId("announcer").textContent = "";
    dispatch("copied", "button", "");
  }, copiedForMs);
}

/** What the C++ side asks for with `Ui::ask`. Each runs just after a frame, so the elements are up to date. */
export const effects: Record<string, (argument: string, context: EffectContext) => void | Promise<void>> = {
  async copy(buttonId, context) {
    const link = await context.address.current();
    await copyFor(buttonId, buttonId === "copy-link" ? link : context.module.markdown(link ?? ""), context);
  },
  copyText: (idAndText, context) =>
    copyFor(idAndText.slice(0, idAndText.indexOf("\n")), idAndText.slice(idAndText.indexOf("\n") + 1), context),
  tune(_, { module, tuner }) {
    // At once, or the old search's result could pass for the new one's.
    tuner.cancel();
    later(() => {
      const options = JSON.parse(module.exported("search"));
      if (options) tuner.run({ kind: "tune", options });
    });
  },
  export: (options, { tuner }) => tuner.run({ kind: "export", options: JSON.parse(options) }),
  saveText: (nameAndText) =>
    save(
      nameAndText.slice(0, nameAndText.indexOf("\n")),
      nameAndText.slice(nameAndText.indexOf("\n") + 1),
      "text/plain",
    ),
  replay: (options, { inbox }) => inbox.replay(JSON.parse(options)),
  removeFile: (index, { inbox }) => inbox.remove(index ? Number(index) : undefined),
  paste: (_, { inbox, dispatch }) =>
    navigator.clipboard.readText().then(
      (text) => inbox.paste(text),
      () => dispatch("clipboard", "refused"),
    ),
  pickFiles: () => byId("picker").click(),
  pickFolder: () => byId("folder-picker").click(),
  fetchScript: (options, { inbox }) => inbox.writeFetchScript(JSON.parse(options)),
  saveScenario: (_, { module }) =>
    save("scenario.json", scenarioFileOf(JSON.parse(module.exported("scenario"))), "application/json"),
  // The byte-order mark makes Excel read Japanese as UTF-8.
  saveCsv: (_, { module }) => save("timeline.csv", `\ufeff${csvOf(JSON.parse(module.exported("rows")))}`, "text/csv"),
  async savePicture(id, { redraw }) {
    // The strips may cover only the part of a long page that is in view.
    byId("answer").scrollIntoView();
    await redraw();
    savePicture("timeline.png", byId("screen"), byId("answer"), byId(id));
  },
  newHistoryEntry: (_, { address }) => address.startNewEntry(),
  focus: (id) => document.getElementById(id)?.focus(),
  reveal: (id) => document.getElementById(id)?.scrollIntoView({ block: "nearest" }),
};
