import type { Connection } from "../library/connection.ts";
import { describedFlags, type FlagDescription } from "./estimate.ts";
import { defaultBase } from "./serve.ts";

function lines(flags: FlagDescription[]): string {
  return flags
    .map(
      (each) =>
        `  ${`--${each.flag} ${each.value} `.padEnd(34)}${each.label}${each.default && ` (default ${each.default})`}`,
    )
    .join("\n");
}

interface CommandHelp {
  takes: string;
  does: string;
  sections: string[];
}

const langFlag = "  --lang en|ja                      the language of the answer";
const baseFlag = `  --base URL                        where links point (default ${defaultBase})`;

function outputSection(formats = "--json, --csv, --markdown"): string {
  return `Output
  ${formats.padEnd(34)}instead of text for people
  --brief                           for a chat: at most 400 characters, then the link
${langFlag}
${baseFlag}`;
}

const setFlag = "  --set KEY=VALUE                   a variable, a parameter or another open value; may be repeated";
const windowFlags = `  --from TIME, --to TIME            the window
  --region NAME, --price USD        for the costs`;

const replayedSection = `Flags for a replay’s files
  --service NAME                    which one, by its name or a resource’s or a module call’s
  --series LABEL=ROLE               desired, running, ignore, or a policy's metric; may be repeated
  --time-zone ZONE                  of times that have none (default UTC), and of those shown
  --date-order dmy|mdy|ymd          of dates such as 03/04/2026
  --slo 300ms                       a goal for the response time: at what CPU it broke
${setFlag}
  --env NAME                        the environment whose variables or parameters apply
${windowFlags}`;

const exportSection = `Flags of an export
  --changes                         only what you or tune changed, and the commands that undo it
  --cluster NAME, --service NAME    whose settings they are, and --region NAME where`;

function helpByCommand(engine: Connection): Record<string, CommandHelp> {
  const { ecs, backlog, ec2, plan } = describedFlags(engine);
  return {
    estimate: {
      takes: "FLAGS | LINK",
      does: "how long scaling in or out takes",
      sections: [
        `Examples
  scalecalc estimate --tasks 100 --to 10 --scale-in-cooldown 180
  scalecalc estimate --tasks 16 --metric 80 --target 50 --max 100
  scalecalc estimate --tasks 20 --metric 50 --times 3 --requests 1000
  scalecalc estimate --tasks 200 --backlog 200000 --seconds-per-message 2 --by 15m
  scalecalc estimate --platform ec2 --instances 2 --to 6`,
        `Flags for an ECS service (a duration is 180, 180s or 3m)\n${lines(ecs)}`,
        `Flags for a backlog
${lines(backlog)}
  --export FORMAT                   print the scheduled actions for its count; with --cluster and --service`,
        `Flags for an EC2 group, with --platform ec2\n${lines(ec2)}`,
        outputSection(),
      ],
    },
    plan: {
      takes: "FLAGS | LINK",
      does: "what to set for a known event, and when",
      sections: [
        `Example
  scalecalc plan --tasks 20 --metric 45 --times 6 --at 2026-12-31T20:00+09:00 --lasts 40m`,
        `Flags; with --platform ec2, --instances and --vcpu
${lines(plan)}
  --export FORMAT                   print the scheduled actions; with --cluster, --service or --group
  --export k6, --url URL            print a load test of the event; it needs --requests`,
        outputSection(),
      ],
    },
    simulate: {
      takes: "SCENARIO",
      does: "what happens at every minute; a scenario is a file, - or a link",
      sections: [
        `Flags
  --timeline                        every evaluation, in JSON and CSV
  --sentences                       the reasons in words, in JSON
  --ranges                          the ranges in JSON, and in the text of a long run
  --at TIME                         the state and the reason at 12:22, or 40m after the start
  --region NAME                     whose prices`,
        outputSection(),
      ],
    },
    fetch: {
      takes: "FLAGS | ARN",
      does: "save a service’s settings, activities and metrics, with your aws",
      sections: [
        `Flags
  --cluster NAME, --service NAME    an ECS service, or its ARN; or --group NAME for EC2
  --all                             every scaled service and group, or those of --cluster, a folder each
  --from TIME, --to TIME            the window (default the last 24 hours, or 7 days with --all)
  --out FOLDER                      a new or empty folder (default: a fresh scalecalc-NAME)
  --profile NAME, --region NAME     passed on to aws
${langFlag}`,
      ],
    },
    replay: {
      takes: "PATH...",
      does: "what happened, and what would have helped; files, folders or a link",
      sections: [
        replayedSection,
        `Other flags
  --against SCENARIO                hold the real run beside what the scenario predicted
  --at TIME                         tell the incident nearest to it (default the worst)
  --export FORMAT, --change NAME    print a change that would have helped (default the best); patch edits your source
  --link, --save                    print a link to this replay, or a file that holds it
  --scenario                        print only the scenario, for simulate or tune
  --commands                        print AWS CLI commands that do what fetch does; with its flags`,
        outputSection(),
      ],
    },
    fleet: {
      takes: "PATH...",
      does: "the services that fetch --all saved, the most to save first",
      sections: [`Flags\n${windowFlags}`, outputSection()],
    },
    tune: {
      takes: "SCENARIO | PATH...",
      does: "safer or cheaper settings for its load; it takes replay’s files too",
      sections: [
        `Flags
  --goal safe|balanced|cheapest     what to look for (safe if there is an outage, else balanced)
  --pick KEY                        answer for another choice, by its key in --json
  --lock NAME,NAME                  settings to leave alone, such as target,minimum
  --recurs                          the load comes daily, so schedules may be proposed
  --custom-scaler                   let the search use a custom scaler
  --candidates N                    the most to try
  --export FORMAT                   print the recommendation as patch, terraform, cloudformation or cli`,
        replayedSection,
        exportSection,
        outputSection(),
      ],
    },
    check: {
      takes: "PATH...",
      does: "review Terraform, CloudFormation or AWS’s own output; exits 1 on an error, 3 if incomplete",
      sections: [
        `Flags
  --since GIT-REV, --before PATH    the settings before the change; a Terraform plan needs neither
  --export patch                    print the fixes as a diff for git apply
  --fix                             write the fixes that cannot change what was meant
  --region NAME, --price USD        for the cost of a change
  --fail-on error|warning|never     what makes it exit with 1 (default error)
  --skip RULE,RULE                  rules to silence; a comment “scalecalc:skip RULE” does so for one resource
${setFlag}
  --env NAME                        only that environment
  --exclude GLOB                    paths to leave out; may be repeated
  --allow-unread                    exit with 0, and not 3, when something could not be read
  --sarif                           SARIF 2.1.0, for code scanning`,
        `${outputSection("--json, --markdown")}; text has links only with it`,
      ],
    },
    export: {
      takes: "FORMAT SCENARIO",
      does: "its configuration as terraform, cloudformation or cli, or its requests as k6",
      sections: [
        `${exportSection}\n  --url URL                         where a k6 script sends its requests\n${langFlag}`,
      ],
    },
    link: {
      takes: "SCENARIO | FLAGS",
      does: "the page's link for the same question",
      sections: [`Flags, besides those of estimate or plan\n${langFlag}\n${baseFlag}`],
    },
    schema: {
      takes: "[--config]",
      does: "the JSON Schema of a scenario, or with --config of .scalecalc.yml",
      sections: [],
    },
    serve: { takes: "[--port N]", does: "serve the page on loopback", sections: [] },
    mcp: {
      takes: "",
      does: "serve read-only tools to an assistant, on standard input and output",
      sections: ["It speaks the Model Context Protocol, and reads only under the folder in which it was started."],
    },
  };
}

/** Of that command alone, or else the list of them all. */
export function help(engine: Connection, command?: string): string {
  const commands = Object.entries(helpByCommand(engine));
  const usageOf = ([name, { takes, does }]: [string, CommandHelp]): string =>
    `  ${`scalecalc ${name} ${takes}`.padEnd(34)}${does}`;
  const asked = commands.find(([name]) => name === command);
  if (asked) return [`Usage\n${usageOf(asked)}`, ...asked[1].sections].join("\n\n");
  return `scalecalc: what AWS auto scaling will do, and why.

Usage
${commands.map(usageOf).join("\n")}

scalecalc COMMAND --help lists the flags of one command.`;
}
