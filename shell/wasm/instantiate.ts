export interface ModuleOptions {
  printErr(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}

/** For a module that the build has rewritten, and that imports or exports more than Emscripten knows of. */
interface Linking {
  moreImports?: WebAssembly.Imports;
  onInstance?(instance: WebAssembly.Instance): void;
}

/** Starts an Emscripten module from bytes that the host fetched or read, so that any failure rejects. */
export function instantiate<Module>(
  create: (options: ModuleOptions) => Promise<Module>,
  bytes: BufferSource,
  { moreImports, onInstance }: Linking = {},
): Promise<Module> {
  return new Promise((resolve, reject) => {
    create({
      // An abort also throws, with the same words, and the host says those once.
      printErr() {},
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(bytes, { ...imports, ...moreImports }).then(({ instance }) => {
          onInstance?.(instance);
          done(instance);
        }, reject);
      },
    }).then(resolve, reject);
  });
}
