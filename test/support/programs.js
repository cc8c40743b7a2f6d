import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';

/** The path of the first of these programs that is on PATH. */
export const findProgram = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** Says that a browser is missing. In CI that is a failure. */
export function requireBrowser(name, path) {
  test(`${name} is on PATH`, ({ skip }) => {
    const missing = `There is no ${name} on PATH, so the page is not tested in it.`;
    if (!path && process.env.CI !== 'true') {
      process.stderr.write(`${missing}\n`);
      skip(missing);
    }
    expect(path, missing).toBeDefined();
  });
}
