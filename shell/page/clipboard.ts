import { byId } from "./by-id.ts";

export interface ClipboardWords {
  copied: string;
  copyByHand: string;
  close: string;
}

/** Copies the text, or shows it selected where the browser refuses. Resolves with whether it was copied. */
export async function copy(text: Promise<string>, words: ClipboardWords): Promise<boolean> {
  try {
    // Safari allows it only within the click, so the clipboard is given the text before it is ready.
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    byId("announcer").textContent = words.copied;
    return true;
  } catch {
    if (!(await text.catch(() => ""))) return false;
    const dialog = byId<HTMLDialogElement>("copy-by-hand");
    const [reason, box, close] = (dialog.firstElementChild?.children ?? []) as unknown as [
      HTMLElement,
      HTMLTextAreaElement,
      HTMLElement,
    ];
    reason.textContent = words.copyByHand;
    close.textContent = words.close;
    box.value = await text;
    dialog.showModal();
    box.select();
    return false;
  }
}
