// What web/bindings exports. The build points these names at Emscripten's output.

declare module "#engine_module" {
  export interface EngineModule {
    setZones(lookup: typeof import("./zones.ts").offsetSeconds): void;
    setZoneSpelling(spell: typeof import("./zones.ts").zoneSpelling): void;
    setProgress(hear: (percent: number) => void): void;
    answer(
      command: string,
      request: Uint8Array,
      numbers: Float64Array,
      attachments: Uint8Array[],
      emit?: (json: string) => void,
    ): { json: string; numbers: Float64Array };
  }
  export default function create(options: import("./instantiate.ts").ModuleOptions): Promise<EngineModule>;
}

declare module "#page_module" {
  export interface Viewport {
    width: number;
    top: number;
    height: number;
    pixelRatio: number;
    dark: boolean;
    graphics: boolean;
  }
  export interface PageModule {
    setFonts(regular: ArrayBuffer, bold: ArrayBuffer, japaneseRegular: ArrayBuffer, japaneseBold: ArrayBuffer): void;
    frame(viewport: Viewport): string;
    picture(background: number): import("../renderer/protocol.ts").Picture;
    dispatch(id: string, kind: string, value: string): string;
    open(request: string): void;
    setZones(lookup: typeof import("./zones.ts").offsetSeconds): void;
    pointer(x: number, y: number, down: boolean, zoom: number, pan: number): void;
    exported(kind: "scenario" | "rows" | "search"): string;
    link(forAddress: boolean): string;
    markdown(address: string): string;
  }
  export default function create(options: import("./instantiate.ts").ModuleOptions): Promise<PageModule>;
}

// The bundler copies these files under hashed names, and gives their addresses relative to the bundle.
declare module "*.wasm" {
  const address: string;
  export default address;
}
declare module "*.ttf" {
  const address: string;
  export default address;
}

declare module "*.css" {}

declare module "#worker.js" {
  const address: string;
  export default address;
}

declare module "#renderer.js" {
  const address: string;
  export default address;
}

declare module "#examples/*" {
  const address: string;
  export default address;
}
