// What ten times the input costs, and how much memory a check takes.
import { check, fix } from "turnlint";
import { everydayRequests } from "../inputs/generated.js";
import { SHAPES } from "../inputs/shapes.js";
import { medianTimes, printTable, rounded } from "../measure.js";
import { checkWithCli, fileWith } from "../processes.js";

const COUNT = 10_000;

export async function run() {
  /** @type {Record<string, object>} */
  const rows = {};
  for (const [name, make] of Object.entries(SHAPES)) {
    const [one, ten] = [Buffer.from(make(COUNT)), Buffer.from(make(10 * COUNT))];
    const checks = await medianTimes({ one: () => check(one), ten: () => check(ten) }, 3);
    const fixes = await medianTimes(
      { one: () => fix(one, { unsafe: true }), ten: () => fix(ten, { unsafe: true }) },
      3,
    );
    const { report, engineMegabytes } = checkWithCli(fileWith("large", ten));
    const added = engineMegabytes - checkWithCli(fileWith("small", one)).engineMegabytes;
    rows[name] = {
      MB: rounded(ten.length / 1e6),
      findings: report.issues.length + report.coverage_gaps.length,
      "check ms": rounded(checks.ten),
      "check growth": rounded(checks.ten / checks.one),
      "fix ms": rounded(fixes.ten),
      "fix growth": rounded(fixes.ten / fixes.one),
      "memory / input": rounded(added / ((ten.length - one.length) / 1e6)),
    };
  }
  printTable(
    "Scaling. Growth is the time over that of a tenth of the input. Memory is the engine's: what the other nine tenths add.",
    rows,
  );

  const requests = everydayRequests(1000);
  const resident = [1, 2].map(() => {
    for (let round = 0; round < 100; round++) for (const text of requests) check(text);
    return rounded(process.memoryUsage.rss() / 1e6);
  });
  console.log(`Resident memory after 100,000 and 200,000 calls: ${resident.join(" and ")} MB`);
}
