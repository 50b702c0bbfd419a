import type { PageModule } from "#page_module";
import { csvOf } from "../formats/csv.ts";
import { scenarioFileOf } from "../formats/scenario-file.ts";
import type { Address } from "./address.ts";
import { byId } from "./by-id.ts";
import { type ClipboardWords, copy } from "./clipboard.ts";
import { save, savePicture } from "./files.ts";
import type { Dispatch } from "./overlay.ts";

const copiedForMs = 1800;

export interface EffectContext {
  module: PageModule;
  address: Address;
  words: ClipboardWords;
  dispatch: Dispatch;
  redraw(): void;
}

/** What the C++ side asks for with `Ui::ask`. Each runs just after a frame, so the elements are up to date. */
export const effects: Record<string, (argument: string, context: EffectContext) => void | Promise<void>> = {
  async copy(buttonId, { module, address, words, dispatch }) {
    const link = await address.current();
    const text = buttonId === "copy-link" ? link : module.markdown(link ?? "");
    if (!text || !(await copy(text, words))) return;
    dispatch(buttonId, "copied", "true");
    setTimeout(() => {
      byId("announcer").textContent = "";
      dispatch(buttonId, "copied", "");
    }, copiedForMs);
  },
  pickFiles: () => byId("picker").click(),
  saveScenario: (_, { module }) =>
    save("scenario.json", scenarioFileOf(JSON.parse(module.exported("scenario"))), "application/json"),
  // The byte-order mark makes Excel read Japanese as UTF-8.
  saveCsv: (_, { module }) => save("timeline.csv", `\ufeff${csvOf(JSON.parse(module.exported("rows")))}`, "text/csv"),
  savePicture(id, { redraw }) {
    // The canvas may cover only the part of a long page that is in view.
    byId(id).scrollIntoView({ block: "nearest" });
    redraw();
    savePicture("timeline.png", byId("canvas"), byId(id));
  },
  newHistoryEntry: (_, { address }) => address.startNewEntry(),
  focus: (id) => document.getElementById(id)?.focus(),
  reveal: (id) => document.getElementById(id)?.scrollIntoView({ block: "nearest" }),
};
