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
      attachments: (Uint8Array | string)[],
      emit?: (json: string) => void,
      linkOf?: (json: string) => string,
      yamlAsJson?: (yaml: string) => string,
    ): { json: string; numbers: Float64Array };
  }
  export default function create(options: import("./instantiate.ts").ModuleOptions): Promise<EngineModule>;
}

declare module "#page_module" {
  type Generated = import("../../build/wasm/page_module.js").MainModule;
  export default function create(options: import("./instantiate.ts").ModuleOptions): Promise<Generated>;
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
