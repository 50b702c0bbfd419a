import { load } from "../../dist/index.js";
import { hcl, mainTf } from "../support/terraform.ts";
import { report } from "./measure.ts";
import { millisecondsOf } from "./simulation.ts";

export async function check() {
  const engine = await load();
  const services = (scaleIn) =>
    mainTf(
      ...Array.from(
        { length: 200 },
        (_, i) => hcl.limits(2, 50 + i, `s${i}`) + hcl.tracking({ name: `s${i}`, target: 40 + (i % 50), scaleIn }),
      ),
    );
  const [before, after] = [services(180), services(600)];
  report(
    "Check of 200 services in Terraform source",
    millisecondsOf(() => engine.check(after), 2),
    "ms",
    5000,
  );
  report(
    "  each changed, with the settings before",
    millisecondsOf(() => engine.check(after, { before }), 2),
    "ms",
    5000,
  );
}
