import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { report } from "./measure.ts";
import { wave } from "./simulation.ts";

const reportPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** The time and the peak memory of a whole process of the command line. */
export function costOf(...words) {
  const start = performance.now();
  const options = { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, ["--import", reportPeak, "dist/cli.js", ...words], options);
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1000 };
}

function tableOf(megabytes, columns) {
  const rows = [
    [
      "time",
      "CPUUtilization",
      "DesiredTaskCount",
      ...Array.from({ length: columns - 2 }, (_, i) => `other ${i}`),
    ].join(),
  ];
  for (let size = 0, i = 0; size < megabytes * 1e6; i++) {
    const values = Array.from({ length: columns }, (_, k) =>
      k === 1 ? 10 : (40 + ((i * 7 + k) % 200) / 10).toFixed(1),
    );
    rows.push(
      [new Date(1.79e12 + i * (columns > 2 ? 60_000 : 2000)).toISOString().replace(".000", ""), ...values].join(),
    );
    size += rows.at(-1).length + 1;
  }
  return rows.join("\n");
}

export function largeFiles() {
  const folder = mkdtempSync(`${tmpdir()}/scalecalc-`);
  const saved = (text) => {
    writeFileSync(`${folder}/input`, text);
    return `${folder}/input`;
  };
  for (const columns of [2, 150]) {
    const [third, whole] = [33, 99].map((megabytes) => costOf("replay", saved(tableOf(megabytes, columns))));
    report(`Replay of a 99 MB CSV of ${columns} series`, whole.seconds, "s", 10);
    report("  its peak memory", whole.megabytes, "MB", 600);
    report("  its time against that of 33 MB", whole.seconds / third.seconds, "times", 3.6);
  }
  const metrics = Array.from({ length: 50 }, (_, i) => ({
    ...wave.metrics[0],
    name: i ? `m${i}` : wave.metrics[0].name,
  }));
  const long = saved(JSON.stringify({ ...wave, durationSeconds: 93 * 86_400, metrics }));
  for (const flags of [["--json"], ["--json", "--sentences"], ["--csv"]])
    report(
      `Peak memory of a 93-day timeline of 50 metrics, ${flags.join(" ")}`,
      costOf("simulate", long, "--timeline", ...flags).megabytes,
      "MB",
    );
  rmSync(folder, { recursive: true });
}
