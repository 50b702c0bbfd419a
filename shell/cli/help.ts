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

export function help(engine: Connection): string {
  const { ecs, backlog, ec2, plan } = describedFlags(engine);
  return `scalecalc: what AWS auto scaling will do, and why.

Usage
  scalecalc estimate FLAGS | LINK   how long scaling in or out takes
  scalecalc plan FLAGS | LINK       what to set for a known event, and when
  scalecalc simulate SCENARIO       what happens at every minute; a scenario is a file, - or a link
  scalecalc fetch FLAGS | ARN       save a service’s settings, activities and metrics, with your aws
  scalecalc replay PATH...          what happened, and what would have helped; files, folders or a link
  scalecalc fleet PATH...           the services that fetch --all saved, the most to save first
  scalecalc tune SCENARIO | PATH... safer or cheaper settings for its load; it takes replay’s files and flags too
  scalecalc check PATH...           review Terraform, CloudFormation or AWS’s own output; exits 1 on an error, 3 if incomplete
  scalecalc export FORMAT SCENARIO  its configuration as terraform, cloudformation or cli
  scalecalc link SCENARIO | FLAGS   the page's link for the same question
  scalecalc schema                  the JSON Schema of a scenario, or with --config of .scalecalc.yml
  scalecalc serve [--port N]        serve the page on loopback

Examples
  scalecalc estimate --tasks 100 --to 10 --scale-in-cooldown 180
  scalecalc estimate --tasks 16 --metric 80 --target 50 --max 100
  scalecalc estimate --tasks 20 --metric 50 --times 3 --requests 1000
  scalecalc estimate --tasks 200 --backlog 200000 --seconds-per-message 2 --by 15m
  scalecalc estimate --platform ec2 --instances 2 --to 6
  scalecalc plan --tasks 20 --metric 45 --times 6 --at 2026-12-31T20:00+09:00 --lasts 40m

Output
  --json, --csv, --markdown         instead of text for people
  --brief                           for a chat: at most 400 characters, then the link
  --lang en|ja                      the language of the answer
  --base URL                        where links point (default ${defaultBase})
  --timeline                        simulate: every evaluation, in JSON and CSV
  --sentences                       simulate: the reasons in words, in JSON
  --ranges                          simulate: the ranges in JSON, and in the text of a long run
  --at TIME                         simulate: the state and the reason at 12:22, or 40m after the start

Flags of fetch
  --cluster NAME, --service NAME    an ECS service, or its ARN; or --group NAME for EC2
  --all                             every scaled service and group, or those of --cluster, a folder each
  --from TIME, --to TIME            the window (default the last 24 hours, or 7 days with --all)
  --out FOLDER                      a new or empty folder (default: a fresh scalecalc-NAME)
  --profile NAME, --region NAME     passed on to aws

Flags of replay
  --service NAME                    which one, by its name or a resource’s or a module call’s
  --series LABEL=ROLE               desired, running, ignore, or a policy's metric; may be repeated
  --time-zone ZONE                  of times that have none (default UTC), and of those shown
  --date-order dmy|mdy|ymd          of dates such as 03/04/2026
  --set KEY=VALUE                   a variable, a parameter or another open value; may be repeated
  --env NAME                        the environment whose variables or parameters apply
  --from TIME, --to TIME            the window
  --region NAME, --price USD        for the costs
  --at TIME                         tell the incident nearest to it (default the worst)
  --export FORMAT, --change NAME    print a change that would have helped (default the best); patch edits your source
  --link, --save                    print a link to this replay, or a file that holds it
  --scenario                        print only the scenario, for simulate or tune
  --commands                        print AWS CLI commands that do what fetch does; with its flags

Flags of check
    --since GIT-REV, --before PATH    the settings before the change; a Terraform plan needs neither
  --export patch                    print the fixes as a diff for git apply
  --fix                             write the fixes that cannot change what was meant
  --region NAME, --price USD        for the cost of a change
  --fail-on error|warning|never     what makes it exit with 1 (default error)
  --skip RULE,RULE                  rules to silence; a comment “scalecalc:skip RULE” does so for one resource
  --set KEY=VALUE                   a variable or a parameter; may be repeated
  --env NAME                        only that environment
  --exclude GLOB                    paths to leave out; may be repeated
  --allow-unread                    exit with 0, and not 3, when something could not be read
  --sarif                           SARIF 2.1.0, for code scanning
  --base URL                        also prints the links in text

Flags of tune
  --goal safe|balanced|cheapest     what to look for (safe if there is an outage, else balanced)
  --pick KEY                        answer for another choice, by its key in --json
  --lock NAME,NAME                  settings to leave alone, such as target,minimum
  --recurs                          the load comes daily, so schedules may be proposed
  --custom-scaler                   let the search use a custom scaler
  --candidates N                    the most to try
  --export FORMAT                   print the recommendation as patch, terraform, cloudformation or cli

Flags of export, and of tune --export
  --changes                         only what you or tune changed, and the commands that undo it
  --cluster NAME, --service NAME    whose settings they are, and --region NAME where

Flags of an ECS estimate (a duration is 180, 180s or 3m)
${lines(ecs)}

Flags of a backlog’s estimate
${lines(backlog)}

Flags of plan; with --platform ec2, --instances and --vcpu
${lines(plan)}
  --export FORMAT                   print the scheduled actions; with --cluster, --service or --group

Flags of an EC2 estimate, with --platform ec2
${lines(ec2)}
`;
}
