import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { cliPath } from "../support/product.ts";
import { prefix, test } from "./tools.ts";

test.setTimeout(240_000);

const cli = cliPath;
const minutesAgo = (minutes) => new Date((Math.floor(Date.now() / 60_000) - minutes) * 60_000).toISOString();

/** Puts an `aws` first on PATH that notes its arguments, and then runs `script`. */
function standIn(folder, script) {
  mkdirSync(`${folder}/bin`, { recursive: true });
  writeFileSync(`${folder}/bin/aws`, `#!/bin/bash\nprintf '%s\\n' "$@" >> ${folder}/calls\n${script}\n`, {
    mode: 0o755,
  });
  return {
    fetch: (...words) =>
      spawnSync(process.execPath, [cli, "fetch", "--out", "out", ...words], {
        cwd: folder,
        env: { PATH: `${folder}/bin` },
        encoding: "utf8",
      }),
    calls: () => readFileSync(`${folder}/calls`, "utf8").split("\n"),
  };
}

const setUp = (at) => {
  const about = "--service-namespace ecs --resource-id service/shop/web --scalable-dimension ecs:service:DesiredCount";
  const datum = (space, name, value, dimensions) =>
    `aws cloudwatch put-metric-data --namespace ${space} --metric-name ${name} --value ${value} --timestamp ${at} --dimensions ${dimensions}`;
  return `
aws ecs create-cluster --cluster-name shop
aws ecs register-task-definition --family web --cpu 512 --memory 1024 --container-definitions 'name=web,image=web,memory=512,environment=[{name=KEY,value=hush}]'
subnets=$(aws ec2 describe-subnets --query 'Subnets[:2].SubnetId' --output text)
balancer=$(aws elbv2 create-load-balancer --name shop --subnets $subnets --query 'LoadBalancers[0].LoadBalancerArn' --output text)
group=$(aws elbv2 create-target-group --name web --protocol HTTP --port 80 --query 'TargetGroups[0].TargetGroupArn' --output text \\
  --vpc-id "$(aws ec2 describe-vpcs --query 'Vpcs[0].VpcId' --output text)")
aws elbv2 create-listener --load-balancer-arn "$balancer" --protocol HTTP --port 80 --default-actions "Type=forward,TargetGroupArn=$group"
aws ecs create-service --cluster shop --service-name web --task-definition web --desired-count 4 --load-balancers "targetGroupArn=$group,containerName=web,containerPort=80"
aws application-autoscaling register-scalable-target ${about} --min-capacity 4 --max-capacity 20
up=$(aws application-autoscaling put-scaling-policy ${about} --policy-name up --policy-type StepScaling --query PolicyARN --output text \\
  --step-scaling-policy-configuration 'AdjustmentType=ChangeInCapacity,StepAdjustments=[{MetricIntervalLowerBound=0,ScalingAdjustment=2}]')
aws cloudwatch put-metric-alarm --alarm-name "web's orders" --namespace Shop --metric-name OpenOrders --dimensions Name=Till,Value=east \\
  --statistic Maximum --period 60 --evaluation-periods 1 --comparison-operator GreaterThanThreshold --threshold 75 --alarm-actions "$up"
${datum("Shop", "OpenOrders", 90, "Till=east")}
${datum("ECS/ContainerInsights", "DesiredTaskCount", 4, "ClusterName=shop,ServiceName=web")}
${datum("AWS/ApplicationELB", "RequestCount", 700, `"LoadBalancer=\${balancer#*/},TargetGroup=\${group##*:}"`)}`;
};

test("fetch and the printed script both get what a service's policy uses", ({ folder, shell }) => {
  const at = minutesAgo(30);
  shell(`export AWS_REGION=eu-west-1\n${setUp(at)}`);
  const activity = {
    ResourceId: "service/shop/web",
    StartTime: minutesAgo(27),
    Description: "Setting desired count to 6.",
    Cause: "monitor alarm web's orders in state ALARM triggered policy up",
  };
  const item = {
    AlarmName: "web's orders",
    Timestamp: minutesAgo(27),
    HistorySummary: "Alarm updated from OK to ALARM",
  };
  writeFileSync(`${folder}/activities`, JSON.stringify({ ScalingActivities: [activity] }));
  writeFileSync(`${folder}/history`, JSON.stringify({ AlarmHistoryItems: [item] }));
  // moto has neither of these.
  const { calls } = standIn(
    folder,
    `case $2 in describe-scaling-activities) cat ${folder}/activities ;; describe-alarm-history) cat ${folder}/history ;; *) exec ${prefix}/bin/aws "$@" ;; esac`,
  );
  const flags = [
    "--cluster",
    "shop",
    "--service",
    "web",
    "--region",
    "eu-west-1",
    "--from",
    minutesAgo(60),
    "--to",
    minutesAgo(0),
  ];
  writeFileSync(`${folder}/script.sh`, scalecalc(["replay", "--commands", ...flags]).stdout);
  shell(`PATH=$PWD/bin:$PATH
${process.execPath} ${cli} fetch ${flags.join(" ")} --out fetched
shellcheck --shell=bash script.sh
mkdir scripted && cd scripted && bash -e ../script.sh`);
  const [fetched, scripted] = ["fetched", "scripted"].map((out) =>
    JSON.parse(scalecalc(["replay", `${folder}/${out}`, "--json"]).stdout),
  );
  expect(fetched).toMatchObject({
    activities: [{ from: 4, to: 6, verdict: "matches" }],
    events: [{ kind: "alarmOn" }],
    scenario: { capacity: { min: 4, max: 20 }, pricing: { vcpu: 0.5 } },
  });
  const filled = ({ series }) =>
    series
      .filter((each) => each.datapoints > 0)
      .map(({ label }) => label.split(" ")[0])
      .sort();
  expect(filled(fetched)).toEqual(["DesiredTaskCount", "OpenOrders", "RequestCount"]);
  expect([filled(scripted), scripted.scenario, scripted.activities]).toEqual([
    filled(fetched),
    fetched.scenario,
    fetched.activities,
  ]);
  // Replay reads all that fetch writes.
  expect(fetched.files.map(({ name }) => name.split("/").at(-1)).sort()).toEqual(readdirSync(`${folder}/fetched`));
  expect(fetched.files.filter(({ problem }) => problem)).toEqual([]);
  expect(readdirSync(`${folder}/scripted/scalecalc-web`)).toEqual(readdirSync(`${folder}/fetched`));
  expect(readFileSync(`${folder}/fetched/task-definition.json`, "utf8")).not.toContain("hush");
  const operations = calls().filter(
    (_, i, all) => /^(ecs|elbv2|cloudwatch|application-autoscaling)$/.test(all[i - 1]) && !all[i].startsWith("-"),
  );
  expect(operations.filter((name) => !/^(describe|get)-/.test(name))).toEqual([]);
});

test("fetch and the script both get a service's hosts and AWS's forecast", ({ folder, shell }) => {
  const about = "--service-namespace ecs --resource-id service/shop/web --scalable-dimension ecs:service:DesiredCount";
  const policy = {
    PolicyName: "ahead",
    PolicyType: "PredictiveScaling",
    ResourceId: "service/shop/web",
    PredictiveScalingPolicyConfiguration: {
      MetricSpecifications: [
        { TargetValue: 50, PredefinedMetricPairSpecification: { PredefinedMetricType: "ECSServiceCPUUtilization" } },
      ],
      Mode: "ForecastAndScale",
    },
  };
  const replies = {
    "describe-services": {
      services: [
        {
          serviceName: "web",
          clusterArn: "x/shop",
          taskDefinition: "web:1",
          capacityProviderStrategy: [{ capacityProvider: "pool" }],
        },
      ],
    },
    "describe-scaling-policies": { ScalingPolicies: [policy] },
    "list-container-instances": { containerInstanceArns: ["arn:aws:ecs:eu-west-1:1:container-instance/shop/1"] },
    "describe-container-instances": {
      containerInstances: [
        {
          registeredResources: [
            { name: "CPU", integerValue: 2048 },
            { name: "MEMORY", integerValue: 7800 },
          ],
        },
      ],
    },
    "get-predictive-scaling-forecast": { CapacityForecast: { Timestamps: [minutesAgo(60)], Values: [7] } },
  };
  for (const [operation, reply] of Object.entries(replies))
    writeFileSync(`${folder}/${operation}`, JSON.stringify(reply));
  shell(`export AWS_REGION=eu-west-1
aws ecs register-task-definition --family web --cpu 512 --memory 1024 --container-definitions name=web,image=web,memory=512
aws ec2 create-launch-template --launch-template-name pool --launch-template-data ImageId=ami-12c6146b,InstanceType=t3.small
aws autoscaling create-auto-scaling-group --auto-scaling-group-name pool --launch-template LaunchTemplateName=pool --min-size 1 --max-size 9 --availability-zones eu-west-1a
group=$(aws autoscaling describe-auto-scaling-groups --query 'AutoScalingGroups[0].AutoScalingGroupARN' --output text)
aws ecs create-capacity-provider --name pool --auto-scaling-group-provider "autoScalingGroupArn=$group,managedScaling={status=ENABLED,targetCapacity=90}"
aws ecs create-cluster --cluster-name shop
aws ecs create-service --cluster shop --service-name web --task-definition web --desired-count 1
aws application-autoscaling register-scalable-target ${about} --min-capacity 1 --max-capacity 9`);
  // What moto lacks comes from those files, through the AWS CLI's own JMESPath.
  writeFileSync(
    `${folder}/reply.py`,
    `import json, sys, jmespath
words = sys.argv
reply = json.load(open("${folder}/" + words[2]))
if "--query" in words: reply = jmespath.search(words[words.index("--query") + 1], reply)
if "text" not in words: print(json.dumps(reply))
else:
    for row in reply if isinstance(reply, list) else [[reply]]: print(*row)
`,
  );
  standIn(
    folder,
    `[ -e ${folder}/$2 ] && exec ${prefix}/bin/python ${folder}/reply.py "$@"
case $2 in describe-scaling-activities | get-metric-data) echo {} ;; *) exec ${prefix}/bin/aws "$@" ;; esac`,
  );
  const flags = "--cluster shop --service web --region eu-west-1";
  writeFileSync(`${folder}/script.sh`, scalecalc(`replay --commands ${flags} --out scripted`).stdout);
  shell(`PATH=$PWD/bin:$PATH; ${process.execPath} ${cli} fetch ${flags} --out fetched; sh script.sh`);
  expect(readdirSync(`${folder}/scripted`)).toEqual(readdirSync(`${folder}/fetched`));
  expect(readdirSync(`${folder}/fetched`)).toEqual(
    expect.arrayContaining(["forecast.json", "activities-of-hosts.json", "metrics-of-hosts.json"]),
  );
  const { scenario } = JSON.parse(scalecalc(["replay", `${folder}/fetched`, "--json"]).stdout);
  expect(scenario.hosts).toMatchObject({ min: 1, max: 9, tasksPerHost: 4, targetCapacity: 90 });
});

test("an ARN gives the names, the region and the partition, and an old window a coarser period", ({ folder }) => {
  const { fetch, calls } = standIn(folder, "echo {}");
  const days = (count) => minutesAgo(count * 1440);
  const { status } = fetch(
    "arn:aws-cn:ecs:cn-north-1:111122223333:service/shop/web",
    "--profile",
    "on call",
    "--from",
    days(20),
    "--to",
    days(19),
  );
  expect(status).toBe(0);
  expect(calls()).toEqual(
    expect.arrayContaining(["service/shop/web", "cn-north-1", "arn:aws-cn:autoscaling:", "--profile=on call"]),
  );
  expect(JSON.parse(calls()[calls().indexOf("--metric-data-queries") + 1])[0].MetricStat.Period).toBe(300);
});

test("a name stays text, for fetch and in the script", ({ folder }) => {
  const name = `it's $(x) "y"`;
  const { fetch, calls } = standIn(folder, '[[ $* == *"--output text"* ]] || echo {}');
  fetch("--cluster", "c", "--service", name);
  const script = scalecalc(["replay", "--commands", "--cluster", "c", "--service", name]).stdout;
  const env = { PATH: `${folder}/bin:/bin` };
  expect(spawnSync("/bin/bash", ["-ec", script], { cwd: folder, env }).status).toBe(0);
  const queries = calls().filter((word) => word.startsWith("[{"));
  expect(queries.map((each) => JSON.parse(each)[0].MetricStat.Metric.Dimensions[1].Value)).toEqual([name, name]);
});

test("a missing aws, an expired login and a denied call each get a plain message", ({ folder }) => {
  const failing = (operation, said) =>
    standIn(folder, `if [ $2 = ${operation} ]; then echo '${said}' >&2; exit 254; fi; echo {}`).fetch("--group", "app");
  const env = { PATH: folder };
  expect(
    spawnSync(process.execPath, [cli, "fetch", "--group", "app"], { cwd: folder, env, encoding: "utf8" }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("was not found on PATH"),
  });
  expect(failing("describe-lifecycle-hooks", "An error occurred (ExpiredToken)")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/login has expired.*kept in out/),
  });
  expect(readdirSync(`${folder}/out`)).toEqual(["group.json", "policies.json"]);
  rmSync(`${folder}/out`, { recursive: true });
  expect(failing("describe-alarms", "An error occurred (AccessDenied) for the user expired-carts")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("needs the IAM action cloudwatch:DescribeAlarms"),
  });
  expect(readdirSync(`${folder}/out`)).toContain("metrics.json");
});

/** Each runs in the folder with the stand-in's `aws`, and takes the flags of fetch. */
const ways = {
  fetch: (folder, words) =>
    spawnSync(process.execPath, [cli, "fetch", ...words], { cwd: folder, env: { PATH: `${folder}/bin` } }),
  "the script": (folder, words) =>
    spawnSync("/bin/sh", ["-c", scalecalc(["replay", "--commands", ...words]).stdout], {
      cwd: folder,
      env: { PATH: `${folder}/bin:/usr/bin` },
    }),
};

for (const [name, run] of Object.entries(ways)) {
  test(`${name} never replaces a file`, ({ folder }) => {
    const answering = (json) => standIn(folder, `[[ $* == *"--output text"* ]] || echo '${json}'`);
    answering('{"first": 1}');
    expect(run(folder, ["--group", "app"]).status).toBe(0);
    answering('{"second": 2}');
    expect(run(folder, ["--group", "app"]).status).toBe(0);
    expect(run(folder, ["--group", "app", "--out", "scalecalc-app"]).status).toBe(2);
    const metricsIn = (out) => JSON.parse(readFileSync(`${folder}/${out}/metrics.json`, "utf8"));
    expect([metricsIn("scalecalc-app"), metricsIn("scalecalc-app-2")]).toEqual([{ first: 1 }, { second: 2 }]);
  });

  test(`${name} stops at a service that does not exist, and leaves no empty file for a call that failed`, ({
    folder,
  }) => {
    standIn(folder, `[[ $* == *"--output text"* ]] && echo 0 || echo '{"services": []}'`);
    expect(run(folder, ["--cluster", "shop", "--service", "wbe"]).status).toBe(2);
    expect(readdirSync(folder)).toEqual(["bin", "calls"]);

    standIn(folder, `[[ $2 == describe-lifecycle-hooks ]] && exit 254; [[ $* == *"--output text"* ]] || echo {}`);
    expect(run(folder, ["--group", "app"]).status).toBe(1);
    expect(readdirSync(`${folder}/scalecalc-app`)).toEqual([
      "activities.json",
      "alarms.json",
      "group.json",
      "metrics.json",
      "policies.json",
      "schedules.json",
    ]);
  });
}

test("fetch --all saves every service and group in moto, each with its own alarms", ({ folder, shell }) => {
  shell(`export AWS_REGION=eu-west-1\n${setUp(minutesAgo(30))}
aws ecs create-service --cluster shop --service-name api --task-definition web --desired-count 1
aws application-autoscaling register-scalable-target --service-namespace ecs --resource-id service/shop/api --scalable-dimension ecs:service:DesiredCount --min-capacity 1 --max-capacity 3
aws ec2 create-launch-template --launch-template-name pool --launch-template-data ImageId=ami-12c6146b,InstanceType=t3.small
aws autoscaling create-auto-scaling-group --auto-scaling-group-name pool --launch-template LaunchTemplateName=pool --min-size 0 --max-size 2 --availability-zones eu-west-1a`);
  standIn(
    folder,
    `case $2 in describe-scaling-activities | describe-alarm-history | get-metric-data) echo {} ;; *) exec ${prefix}/bin/aws "$@" ;; esac`,
  );
  expect(shell(`PATH=$PWD/bin:$PATH ${process.execPath} ${cli} fetch --all --region eu-west-1`)).toContain(
    "3 of 3 were saved whole",
  );
  const out = `${folder}/scalecalc-fleet`;
  expect(readdirSync(out)).toEqual(["pool", "shop-api", "shop-web"]);
  const alarmsOf = (name) =>
    JSON.parse(readFileSync(`${out}/${name}/alarms.json`, "utf8")).MetricAlarms.map((each) => each.AlarmName);
  expect([alarmsOf("shop-web"), alarmsOf("shop-api")]).toEqual([["web's orders"], []]);
  expect(
    JSON.parse(scalecalc(["fleet", out, "--json"]).stdout)
      .services.map(({ name }) => name)
      .sort(),
  ).toEqual(["pool", "service/shop/api", "service/shop/web"]);
});

test("fetch --all turns pages, waits when it is throttled, and goes on past a failure", ({ folder }) => {
  const page = (names, more) =>
    JSON.stringify({ ScalableTargets: names.map((name) => ({ ResourceId: `service/shop/${name}` })), ...more });
  const { fetch, calls } = standIn(
    folder,
    `PATH=/usr/bin
mkdir ${folder}/busy-$$; echo ${folder}/busy-* | wc -w >> ${folder}/at-once; sleep 0.02; rmdir ${folder}/busy-$$
fail() { echo "An error occurred ($1)" >&2; exit 254; }
case "$*" in
  *"--starting-token second"*) echo '${page(["gone", "d", "e", "..f"])}' ;;
  *describe-scalable-targets*--max-items*) echo '${page(["a", "A", "slow"], { NextToken: "second" })}' ;;
  *"--services gone"*) fail ServiceNotFoundException ;;
  *"--services slow"*) echo >> ${folder}/tries; [ $(wc -l < ${folder}/tries) -gt 2 ] || fail ThrottlingException; echo {} ;;
  *describe-scaling-policies*) echo '{"ScalingPolicies": [{"PolicyARN": "arn:aws:autoscaling:p"}]}' ;;
  *) echo {} ;;
esac`,
  );
  const { status, stdout, stderr } = fetch("--all", "--cluster", "shop");
  expect([status, stdout]).toEqual([1, expect.stringContaining("6 of 7 were saved whole in out")]);
  expect(stderr).toMatch(/\[\d\/7\] shop-gone .*ServiceNotFound/);
  expect(readdirSync(`${folder}/out`)).toEqual(["shop-..f", "shop-A-2", "shop-a", "shop-d", "shop-e", "shop-slow"]);
  expect(readFileSync(`${folder}/tries`, "utf8")).toBe("\n\n\n");
  expect(calls().filter((word) => word === "describe-alarms")).toHaveLength(1);
  expect(calls()).not.toContain("describe-auto-scaling-groups");
  const mostAtOnce = Math.max(...readFileSync(`${folder}/at-once`, "utf8").split("\n").map(Number));
  expect([mostAtOnce > 1, mostAtOnce <= 4]).toEqual([true, true]);
});

test("the script gets a queue's counts, as fetch does", ({ folder, shell }) => {
  const about =
    "--service-namespace ecs --resource-id service/shop/worker --scalable-dimension ecs:service:DesiredCount";
  shell(`export AWS_REGION=eu-west-1
aws ecs create-cluster --cluster-name shop
aws ecs register-task-definition --family worker --container-definitions name=worker,image=worker,memory=512
aws ecs create-service --cluster shop --service-name worker --task-definition worker --desired-count 1
aws application-autoscaling register-scalable-target ${about} --min-capacity 1 --max-capacity 9
up=$(aws application-autoscaling put-scaling-policy ${about} --policy-name up --policy-type StepScaling --query PolicyARN --output text \\
  --step-scaling-policy-configuration 'AdjustmentType=ChangeInCapacity,StepAdjustments=[{MetricIntervalLowerBound=0,ScalingAdjustment=2}]')
aws cloudwatch put-metric-alarm --alarm-name deep --evaluation-periods 1 --comparison-operator GreaterThanThreshold --threshold 75 --alarm-actions "$up" \\
  --metrics '[{"Id":"e1","Expression":"m1 * 2","ReturnData":true},{"Id":"m1","ReturnData":false,"MetricStat":{"Period":300,"Stat":"Sum","Metric":{"Namespace":"AWS/SQS","MetricName":"ApproximateNumberOfMessagesVisible","Dimensions":[{"Name":"QueueName","Value":"jobs"}]}}}]'`);
  const { calls } = standIn(
    folder,
    `case $2 in describe-scaling-activities | describe-alarm-history | get-metric-data) echo {} ;; *) exec ${prefix}/bin/aws "$@" ;; esac`,
  );
  const flags = "--cluster shop --service worker --region eu-west-1";
  const queriesOf = (command) => {
    shell(`rm -f calls; PATH=$PWD/bin:$PATH; ${command}`);
    const queries = readFileSync(`${folder}/calls`, "utf8").split("--metric-data-queries\n").slice(1);
    return queries
      .flatMap((rest) => JSON.parse(rest.slice(0, rest.indexOf("\n--"))))
      .map(
        ({ Expression, MetricStat }) =>
          Expression ?? `${MetricStat.Metric.MetricName} ${MetricStat.Stat} ${MetricStat.Period}`,
      )
      .sort();
  };
  writeFileSync(`${folder}/script.sh`, scalecalc(`replay --commands ${flags}`).stdout);
  const fetched = queriesOf(`${process.execPath} ${cli} fetch ${flags}`);
  expect(fetched).toContain("NumberOfMessagesSent Sum 60");
  expect(queriesOf("sh script.sh")).toEqual(fetched);
  expect(calls()).toContain("describe-alarm-history");
});
