/** Hands the browser a file to save. */
export function save(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The part of the screen from one element down to another, as a PNG without the buttons. */
export function savePicture(name: string, screen: HTMLElement, first: HTMLElement, last: HTMLElement): void {
  const { x, y, width: partWidth } = first.getBoundingClientRect();
  const part = new DOMRect(x, y, partWidth, last.getBoundingClientRect().bottom - y);
  const ratio = devicePixelRatio;
  const picture = document.createElement("canvas");
  picture.width = Math.round(part.width * ratio);
  picture.height = Math.round(part.height * ratio);
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  const origin = screen.getBoundingClientRect();
  const [left, top] = [Math.round((origin.left - part.left) * ratio), Math.round((origin.top - part.top) * ratio)];
  for (const strip of screen.querySelectorAll("canvas"))
    context.drawImage(strip, left, top + Math.round(Number.parseFloat(strip.style.top) * ratio));
  context.scale(ratio, ratio);
  context.fillStyle = getComputedStyle(first).getPropertyValue("--card");
  for (const control of document.querySelectorAll(
    "#onward, #copy-brief, [id^=offer], #more-cautions, #chart :is(.button, .radiogroup)",
  )) {
    const { left, top, width, height } = control.getBoundingClientRect();
    context.fillRect(left - part.left - 1, top - part.top - 1, width + 2, height + 2);
  }
  // Names that the canvas has no glyphs for are the browser's to draw, here too.
  context.textBaseline = "middle";
  for (const words of document.querySelectorAll<HTMLElement>(".browser-draws")) {
    const { left, top, width, height } = words.getBoundingClientRect();
    const style = getComputedStyle(words);
    context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    context.fillStyle = style.color;
    context.fillText(words.textContent ?? "", left - part.left, top - part.top + height / 2, width);
  }
  picture.toBlob((png) => png && save(name, png, "image/png"));
}
