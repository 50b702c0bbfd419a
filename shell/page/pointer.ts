import type { PageModule } from "./module.ts";

const wheelPixelsPerDoubling = 300;
const plotKeys = new Set(["ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", "+", "-"]);

/** Feeds what the mouse, fingers and keys do on a chart to the page. */
export function listenToPlots(
  root: HTMLElement,
  module: PageModule,
  onKey: (id: string, key: string) => void,
  requestFrame: () => void,
): void {
  const touches = new Map<number, number>();
  const plotOf = (event: Event): HTMLElement | null => (event.target as HTMLElement).closest(".plot");
  const spread = (): number => Math.max(...touches.values()) - Math.min(...touches.values());
  const send = (event: MouseEvent, down: boolean, zoom = 0, pan = 0, x = event.pageX): void => {
    module.point({ x, y: event.pageY, pressed: event.type === "pointerdown", down, zoom, pan });
    requestFrame();
  };

  root.addEventListener("pointerdown", (event) => {
    const plot = plotOf(event);
    if (!plot || event.button !== 0) return;
    plot.setPointerCapture(event.pointerId);
    touches.set(event.pointerId, event.pageX);
    if (touches.size === 1) send(event, true);
  });
  root.addEventListener("pointermove", (event) => {
    if (!touches.has(event.pointerId)) return;
    const before = spread();
    touches.set(event.pointerId, event.pageX);
    if (touches.size === 1) send(event, true);
    else if (before > 0 && spread() > 0)
      send(event, true, Math.log2(spread() / before), 0, Math.min(...touches.values()) + spread() / 2);
  });
  for (const name of ["pointerup", "pointercancel"] as const) {
    root.addEventListener(name, (event) => {
      // A cancelled pointer has no place of its own.
      const x = name === "pointerup" ? event.pageX : touches.get(event.pointerId);
      if (touches.delete(event.pointerId) && touches.size === 0) send(event, false, 0, 0, x);
    });
  }

  let wheeled: HTMLElement | null = null;
  const onWheel = (event: WheelEvent): void => {
    const plot = plotOf(event);
    if (!plot) return;
    const zoomed = plot.classList.contains("on");
    const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    // Scrolling past the chart must still scroll the page.
    const cannotScroll = scrollY === 0 && (sideways || event.deltaY < 0);
    const meant =
      event.ctrlKey || plot === document.activeElement || cannotScroll || (scrollY === 0 && plot === wheeled);
    if (!meant || (!zoomed && (sideways || (event.deltaY > 0 && !event.ctrlKey)))) return;
    event.preventDefault();
    wheeled = plot;
    send(event, touches.size > 0, sideways ? 0 : -event.deltaY / wheelPixelsPerDoubling, sideways ? event.deltaX : 0);
  };
  root.addEventListener("wheel", onWheel, { passive: false });

  root.addEventListener("keydown", (event) => {
    const plot = plotOf(event);
    if (!plot || !plotKeys.has(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onKey(plot.id, event.shiftKey && event.key.startsWith("Arrow") ? `Shift${event.key}` : event.key);
  });
}
