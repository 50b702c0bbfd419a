import { byId } from "./by-id.ts";

export interface ClipboardWords {
  copied: string;
  copyByHand: string;
  close: string;
}

/** Copies the text, or shows it selected where the browser refuses. Resolves with whether it was copied. */
export async function copy(text: string, words: ClipboardWords): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    byId("announcer").textContent = words.copied;
    return true;
  } catch {
    const dialog = byId<HTMLDialogElement>("copy-by-hand");
    const [reason, box, close] = (dialog.firstElementChild?.children ?? []) as unknown as [
      HTMLElement,
      HTMLTextAreaElement,
      HTMLElement,
    ];
    reason.textContent = words.copyByHand;
    close.textContent = words.close;
    box.value = text;
    dialog.showModal();
    box.select();
    return false;
  }
}
