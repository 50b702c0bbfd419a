import "./inline-manual.css";
import { byId } from "./by-id.ts";

// Links are resolved as if the site lay at the root of the disk. Nothing is read from there.
const siteRoot = "file:///";

/** Shows the manual from the document's templates, since a lone file has no pages beside it to link to. */
export function listenToManualLinks(): void {
  const dialog = byId<HTMLDialogElement>("manual");
  const article = byId("manual-page");
  let shown = siteRoot;

  const follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest("a");
    const href = link?.getAttribute("href");
    if (!href || URL.canParse(href) || event.button > 1) return;
    event.preventDefault();
    const address = new URL(href, article.contains(link) ? shown : siteRoot);
    const page = document.querySelector<HTMLTemplateElement>(`template[data-page="${address.pathname.slice(1)}"]`);
    if (!page) {
      // The manual's other links lead back to the calculator.
      dialog.close();
      if (address.hash) location.hash = address.hash;
      return;
    }
    shown = address.href;
    article.lang = page.lang;
    article.replaceChildren(page.content.cloneNode(true));
    if (!dialog.open) dialog.showModal();
    article.focus();
    dialog.scrollTop = 0;
    article.querySelector(`[id="${CSS.escape(decodeURIComponent(address.hash.slice(1)))}"]`)?.scrollIntoView();
  };
  addEventListener("click", follow);
  addEventListener("auxclick", follow);
  // A heading's id could be taken for that of one of the calculator's elements.
  dialog.addEventListener("close", () => dialog.open || article.replaceChildren());
}
