// Stands in for the WebAssembly module, and hands each call to engine_process.cpp.
import { execFileSync, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

// What a shell reports for an abort, so that no test can take a failed assertion for a refusal.
const abortedStatus = 134;

/** The engine's calls are synchronous, and Node.js has no blocking pipe but a named one. */
function blockingPipe() {
  const folder = mkdtempSync(`${tmpdir()}/scalecalc-`);
  execFileSync("/usr/bin/mkfifo", [`${folder}/pipe`]);
  // While it is open both ways, opening one end does not wait for the other.
  const both = openSync(`${folder}/pipe`, "r+");
  const ends = { reading: openSync(`${folder}/pipe`, "r"), writing: openSync(`${folder}/pipe`, "w") };
  closeSync(both);
  rmSync(folder, { recursive: true });
  return ends;
}

const [requests, replies] = [blockingPipe(), blockingPipe()];
spawn(fileURLToPath(new URL("../native/engine_process", import.meta.url)), {
  stdio: [requests.reading, replies.writing, "inherit"],
  // The leak check would run after this process has gone, where nobody hears it.
  env: { ASAN_OPTIONS: "detect_leaks=0" },
}).unref();
closeSync(requests.reading);
closeSync(replies.writing);

function send(content) {
  const bytes = Buffer.from(content);
  const frame = Buffer.concat([new Uint8Array(Uint32Array.of(bytes.length).buffer), bytes]);
  for (let sent = 0; sent < frame.length; ) sent += writeSync(requests.writing, frame, sent);
}

function readExactly(length) {
  const bytes = new Uint8Array(length);
  for (let read = 0; read < length; ) {
    const more = readSync(replies.reading, bytes, read, length - read);
    if (more === 0) process.exit(abortedStatus);
    read += more;
  }
  return bytes;
}

const receive = () => readExactly(new Uint32Array(readExactly(4).buffer)[0]);
const receiveText = () => new TextDecoder().decode(receive());

export default async function create() {
  const host = {};
  return {
    setProgress() {},
    setZones(lookUp) {
      host.offset = (...words) => JSON.stringify(lookUp(...words) ?? null);
    },
    setZoneSpelling(spell) {
      host.spelling = spell;
    },
    answer(command, request, numbers, attachments, emit, linkOf, yamlAsJson) {
      const functions = { ...host, attachment: (index) => attachments[index], emit, linkOf, yamlAsJson };
      send(JSON.stringify({ command, emits: Boolean(emit), links: Boolean(linkOf) }));
      send(request);
      send(new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength));
      for (let name = receiveText(); name !== "reply"; name = receiveText())
        send(functions[name](...JSON.parse(receiveText())) ?? "");
      return { json: receiveText(), numbers: new Float64Array(receive().buffer) };
    },
  };
}
