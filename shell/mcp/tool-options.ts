// The build turns these into option-schemas.json, so a comment on a key is what an assistant reads about it.
import type { Pricing } from "../library/input-types.ts";
import type {
  CheckOptions,
  FleetOptions,
  Options,
  ReplayOptions,
  SimulateOptions,
  TuneOptions,
} from "../library/options.ts";

interface Priced {
  /** For the costs. */
  pricing?: Pick<Pricing, "region" | "pricePerHour">;
}

/** The library's options, less those that only add to its JSON, and with paths in place of the contents of files. */
export interface ToolOptions {
  question: Options;
  simulate: Options &
    Pick<SimulateOptions, "at"> & {
      /** Works out the ranges of a long run too. */
      ranges?: boolean;
    };
  replay: Omit<ReplayOptions, "brief" | "pricing" | "against"> &
    Priced & {
      /** The path or the link of a scenario, whose prediction the files are held against. */
      against?: string;
      /**
       * Paths of files or folders: AWS's output as `scalecalc fetch` saves it, CSV, Terraform or CloudFormation. A link to a replay will do too.
       * @minItems 1
       */
      files: string[];
    };
  check: Omit<CheckOptions, "brief" | "pricing" | "before"> &
    Priced & {
      /**
       * Paths of files or folders of Terraform, CloudFormation or AWS's own output.
       * @minItems 1
       */
      files: string[];
      /** Paths of the settings before the change. A Terraform plan needs none. */
      before?: string[];
    };
  tune: Omit<TuneOptions, "brief">;
  fleet: Omit<FleetOptions, "brief" | "pricing"> &
    Priced & {
      /**
       * Paths of the folder that `scalecalc fetch --all` made, or of each service's folder.
       * @minItems 1
       */
      services: string[];
    };
}
