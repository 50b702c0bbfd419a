import type { PageModule } from "#page_module";
import type { Address } from "./address.ts";
import { byId } from "./by-id.ts";
import { type ClipboardWords, copy } from "./clipboard.ts";
import type { Dispatch } from "./overlay.ts";

const copiedForMs = 1800;

export interface EffectContext {
  module: PageModule;
  address: Address;
  words: ClipboardWords;
  dispatch: Dispatch;
}

/** What the C++ side asks for with `Ui::ask`. Each runs just after a frame, so the elements are up to date. */
export const effects: Record<string, (argument: string, context: EffectContext) => void | Promise<void>> = {
  async copy(buttonId, { module, address, words, dispatch }) {
    const link = await address.current();
    if (!link || !(await copy(buttonId === "copy-link" ? link : module.markdown(link), words))) return;
    dispatch(buttonId, "copied", "true");
    setTimeout(() => {
      byId("announcer").textContent = "";
      dispatch(buttonId, "copied", "");
    }, copiedForMs);
  },
  newHistoryEntry: (_, { address }) => address.startNewEntry(),
  focus: (id) => document.getElementById(id)?.focus(),
  reveal: (id) => document.getElementById(id)?.scrollIntoView({ block: "nearest" }),
};
