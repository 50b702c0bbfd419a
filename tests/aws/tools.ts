// AWS's own command line and the formats' checkers, kept from reaching anything but a mock on loopback.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test as base, expect } from "@playwright/test";

export const prefix = process.env.AWS_TOOLS;

export const providerTf =
  'terraform {\n  required_providers {\n    aws = { source = "registry.terraform.io/hashicorp/aws" }\n  }\n}\n';

// conda-forge's launcher names a module that cfn-lint no longer has, so this is the package's own entry point.
// Its rule E3615 is older than CloudWatch's period of 20 s.
export const cfnLint = "python -c 'from cfnlint.runner import main; main()' -i E3615 -r eu-west-1 -t";

export const isolated = (folder, endpoint) => ({
  PATH: `${prefix}/bin:/usr/bin:/bin`,
  HOME: folder,
  LANG: "C.UTF-8",
  AWS_ENDPOINT_URL: endpoint,
  AWS_ACCESS_KEY_ID: "made-up",
  AWS_SECRET_ACCESS_KEY: "made-up",
  AWS_CONFIG_FILE: "/dev/null",
  AWS_SHARED_CREDENTIALS_FILE: "/dev/null",
  AWS_EC2_METADATA_DISABLED: "true",
  TF_CLI_CONFIG_FILE: "/dev/null",
  CHECKPOINT_DISABLE: "1",
});

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(`${tmpdir()}/scalecalc-`);
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  /** The environment of a fresh moto. */
  async env({ folder }, use) {
    const moto = spawn(`${prefix}/bin/moto_server`, ["-H", "127.0.0.1", "-p", "0"], {
      env: isolated(folder, ""),
      stdio: ["ignore", "ignore", "pipe"],
    });
    const endpoint = await new Promise((resolve, reject) => {
      moto.stderr.on("data", (text) => {
        const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(text) ?? [];
        if (address) resolve(address);
      });
      moto.on("error", reject).on("exit", () => reject(new Error("moto did not start")));
    });
    await use(isolated(folder, endpoint));
    moto.kill();
  },
  /** Runs a script in the folder, and gives its output. It must succeed. */
  shell: ({ folder, env }, use) =>
    use((script) => {
      const { status, stdout, stderr } = spawnSync("bash", ["-ec", script], { cwd: folder, env, encoding: "utf8" });
      expect(status, stdout + stderr).toBe(0);
      return stdout;
    }),
});
