// Runs a job a line in the browser's modules, and writes its output and its milliseconds.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

async function load(name) {
  const path = new URL(`../wasm/pkg/${name}`, import.meta.url);
  const { initSync, runJob } = await import(`${path}.js`);
  initSync({ module: readFileSync(new URL(`${path}_bg.wasm`)) });
  return runJob;
}

const extras = await load('suguru_wasm_extras');
const runners = { play: await load('suguru_wasm'), learn: extras, editor: extras };

for await (const job of createInterface({ input: process.stdin })) {
  const run = runners[JSON.parse(job).area];
  const start = process.cpuUsage();
  const output = run(job);
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify([output, (user + system) / 1000]));
}
