// npm run bench [-- SECTION...]. The exit status is 1 if a target is missed or two sides disagree.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { Report } from './report.js';

// Each file in sections/ exports a `title` and `run(report)`.
const available = readdirSync(new URL('sections', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : available;
const unknown = chosen.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
const report = new Report();
for (const name of chosen) {
  const { title, run } = await import(`./sections/${name}.js`);
  report.section(`${name}: ${title}`);
  await run(report);
}
console.log(`\n${report.summary()}, in ${process.uptime().toFixed(0)} s.`);
process.exitCode = report.missed > 0 ? 1 : 0;
