// The page in a real browser. It runs under `whowins web`, except in the test of a plain static host.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from './support/command.js';
import { startServer } from './support/server.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

const executablePath = BROWSERS.flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
).find((path) => existsSync(path));

test('Chromium or Chrome is on PATH', ({ skip }) => {
  const missing = 'There is no Chromium or Chrome on PATH, so the page is not tested.';
  if (!executablePath && process.env.CI !== 'true') {
    process.stderr.write(`${missing}\n`);
    skip(missing);
  }
  expect(executablePath, missing).toBeDefined();
});

describe.skipIf(!executablePath)('the page', () => {
  let server;
  let browser;
  let page;
  let device;
  let home;
  let visits = 0;
  const faults = [];
  const logged = [];

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), chromium.launch({ executablePath, args: FLAGS })]);
    const context = await browser.newContext({ hasTouch: true, viewport: { width: 360, height: 1000 } });
    context.on('request', (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, '')
          .startsWith(home)
      )
        faults.push(request.url());
    });
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => (message.type() === 'error' ? faults : logged).push(message.text()));
    page = await context.newPage();
    device = await context.newCDPSession(page);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  // Every test also checks that nothing was thrown, refused, or asked of another host.
  afterEach(() => expect(faults.splice(0)).toEqual([]));

  /** Loads the page afresh, with only `stored` in its storage. The tests share one tab, since a new one is slow. */
  async function open(hash, { base = server.printed, stored = {} } = {}) {
    home = base;
    await device.send('Storage.clearDataForOrigin', { origin: new URL(base).origin, storageTypes: 'local_storage' });
    await page.goto(`${base}?${++visits}${hash}`);
    if (Object.keys(stored).length === 0) return;
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await page.reload();
  }

  const follow = (hash) => page.evaluate((to) => location.assign(to), hash);
  const see = (text) =>
    page
      .waitForFunction((words) => document.body.textContent.includes(words), text, { polling: 30 })
      .catch(async () => expect(await page.textContent('body')).toContain(text));
  const button = (name) => page.getByRole('button', { name });
  const press = (name) => button(name).click();
  const link = (name) => page.getByRole('link', { name, exact: true }).click();
  const input = () => page.locator('#input');
  const editor = () => page.locator('.cm-content');
  const tile = (place) => button(new RegExp(`, letter ${place}\\b`));
  const rules = (members) => `export default { input: { n: { type: 'int', min: 0 } }, ${members} };`;

  async function keys(...names) {
    for (const name of names) await page.keyboard.press(name);
  }

  async function run(code) {
    await editor().fill(code);
    await press('Run');
  }

  async function centreOf(place) {
    await tile(place).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await tile(place).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  test('the Divisor Game is solved, walked through and played to the end', async () => {
    await open('');
    await input().fill('7');
    await see('Bob wins in');
    await input().fill('1'.padEnd(41, '0'));
    await see('Alice wins');
    await input().fill('0');
    await see('n must be at least 1');
    await input().fill('4');
    await link('Walk through');
    await page.getByRole('slider').press('End');
    await see('Bob has no move. Alice wins in 3 turns.');

    await link('Play');
    await page.getByLabel('Hints').check();
    await press('subtract 2 ✗ loses in 2 turns');
    await see('You threw away the win on turn 1');
    await press('Undo');
    await press('subtract 1 ✓ wins in 3 turns');
    await press('subtract 1 ✓ wins in 1 turn');
    await see('You win');

    await page.goBack();
    await page.getByRole('slider').waitFor();
    expect(await input().inputValue()).toBe('4');
  });

  test('the Vowels Game is solved, and played to the end by mouse and keyboard', async () => {
    await open('#/vowels');
    await input().fill('bbcd');
    await see('There is no vowel');
    await input().fill('s = "leetcoder"');
    await see('Alice wins in 3 turns');

    await link('Play');
    await tile(1).click();
    await tile(3).click();
    await see('2 vowels in 3 letters: not allowed');
    await tile(1).hover();
    await page.mouse.down();
    await tile(6).hover();
    await page.mouse.up();
    await see('3 vowels in 6 letters: allowed');
    await keys('Shift+ArrowRight');
    await see('3 vowels in 7 letters: allowed');
    await keys('Delete');
    await see('chose to delete "r"');
    await page.locator('[role=status]:focus').waitFor();
    await keys('Tab', 'Space', 'Delete');
    await see('You win');
  });

  test('letters are selected by taps, and by dragging a finger', async () => {
    await open('#/vowels/play');
    await tile(9).tap();
    await tile(6).tap();
    await see('2 vowels in 4 letters');
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await centreOf(3));
    for (const place of [4, 5]) await touch('touchMove', await centreOf(place));
    await touch('touchEnd');
    await see('1 vowel in 3 letters: allowed');
  });

  test('100,000 letters are solved, walked through and played', async () => {
    await open(`#/vowels?input=${'ba'.repeat(49_999)}bb`);
    await see('s has 49,999 vowels');
    await link('Walk through');
    await see('Mark and count the vowels');
    await link('Play');
    await press('Select all');
    await press('Delete');
    await see('You win');
  });

  test('a related game opens at its top', async () => {
    await open('#/divisor');
    await see('Alice wins');
    await link('Stone Game IV');
    await see('LeetCode 1510');
    await page.waitForFunction(() => scrollY === 0);
  });

  test('a wrong solution is caught, and its counterexample is played', async () => {
    await open('#/vowels/code');
    await run('function doesAliceWin(s) { return s.replace(/[^aeiou]/g, "").length % 2 === 1; }');
    await see('Wrong answer');
    await see('s = "aa"');
    await link('Play this input');
    await see('Alice wins');
    expect(await input().inputValue()).toBe('aa');
  });

  test('an endless loop in a solution is stopped, and the next solution is judged', async () => {
    await open('#/divisor/code');
    await run('function divisorGame(n) { for (;;); }');
    await see('Time limit');
    await page.getByLabel('TypeScript').check();
    await see('n: number');
    await run('function divisorGame(n: number): boolean { return n % 2 === 0; }');
    await see('Accepted');
  });

  test('the lab stops endless rules, finds a formula and checks claims', async () => {
    await open('#/lab');
    await run(rules('moves() { for (;;); }'));
    await press('Stop');
    await see('Stopped.');
    await run(rules('moves: (n) => [n - 1, n - 2].filter((left) => left >= 0)'));
    expect(await page.locator('.formula').innerText()).toBe('n % 3 !== 0');
    await see('Tested, not proved');
    await see('whowins discover my-game.ts');
    await page.locator('#claim').fill('n > 0');
    await press('Check');
    await see('Refuted');
    await see('At n = 3');
  });

  test('rules from a link run only when Run is pressed', async () => {
    const linkTo = (word) =>
      `#/lab?rules=${encodeURIComponent(`console.log('${word}'); ${rules('moves: (n) => (n > 0 ? [n - 1] : [])')}`)}`;
    await open('#/lab');
    await editor().fill('// my draft');
    await follow(linkTo('first'));
    await see("'first'");
    await page.reload();
    await see('run only when you press Run');
    await follow(linkTo('second'));
    await see("'second'");
    await press('Run');
    await see('Your turn');
    await follow(linkTo('third'));
    await see("'third'");
    await page.getByText('Your turn').waitFor({ state: 'detached' });
    await link('Back to my draft');
    await see('// my draft');
    // Any of the others would have started before this one, which runs in full.
    await run(`console.log('last'); ${rules('moves: () => []')}`);
    await page.locator('.formula').waitFor();
    expect([...new Set(logged)]).toEqual(['second', 'last']);
  });

  test('markup is shown as text', async () => {
    const markup = '<i id=x>';
    const shown = async () => {
      await page.locator('.problem, .message, .moves').filter({ hasText: markup }).waitFor();
      expect(await page.locator('#x').count()).toBe(0);
    };
    await open(`#/${markup}`);
    await shown();
    await follow('#/divisor/code');
    await run(`function divisorGame() { throw new Error('${markup}'); }`);
    await shown();
    await link('Lab');
    await see('Write the moves');
    await run(rules(`moves: (n) => (n > 0 ? [0] : []), describe: () => '${markup}'`));
    await shown();
  });

  test('links of the first release still open', async () => {
    await open('#/');
    for (const [hash, text] of [
      ['#/1025?input=7', 'Bob wins in'],
      ['#/vowels/solve?input=s+%3D+%22bbcd%22', 'There is no vowel'],
      ['#/divisor/walk?input=30', '30 has 7 divisors'],
      ['#/vowels/play?input=leetcoder&as=bob', 'Bob needs an even number'],
      ['#/nim?input=%5B1%2C2%2C3%5D', 'Bob wins'],
      ['#/3227/code', 'doesAliceWin'],
      ['#/lab?rules=%2F%2F+1+%2B+2%0Aexport+default+%7B%7D%3B', '// 1 + 2'],
    ]) {
      await follow(hash);
      await see(text);
    }
  });

  test('what the first release stored still opens, and drafts survive a reload', async () => {
    const stored = {
      'whowins:v1:hide-answers': 'yes',
      'whowins:v1:language': 'typescript',
      'whowins:v1:code:divisor:typescript': '// stored TypeScript',
      'whowins:v1:code:divisor:javascript': '// stored JavaScript',
      'whowins:v1:lab': '// stored rules',
    };
    await open('#/divisor', { stored });
    await see('Who wins?');
    await link('Code');
    await see('// stored TypeScript');
    await page.getByLabel('JavaScript').check();
    await see('// stored JavaScript');
    await link('Lab');
    await see('// stored rules');
    await editor().fill('// newer rules');
    await page.reload();
    await see('// newer rules');
  });

  test.each(
    Object.entries({
      blocked:
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
      full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    }),
  )('with %s storage a draft lasts for the visit', async (_, fault) => {
    await open('#/divisor');
    await page.evaluate(`void (${fault})`);
    await link('Code');
    await editor().fill('// unsaved');
    await see('storage is full or blocked');
    await link('Solve');
    await see('Alice wins');
    await link('Code');
    await see('// unsaved');
  });

  test('every view passes axe-core in light and dark, and fits in 360 pixels', async () => {
    await open('#/');
    await page.evaluate(axe.source);
    const inspect = async (text) => {
      await see(text);
      await page.waitForFunction(() => !document.querySelector('.busy'));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), text).toBeLessThanOrEqual(360);
      // Only the colours differ in the dark.
      for (const [colorScheme, runOnly] of [['light'], ['dark', ['cat.color']]]) {
        await page.emulateMedia({ colorScheme });
        const found = await page.evaluate(
          async (options) =>
            (await window.axe.run(options)).violations.flatMap(({ id, nodes }) =>
              nodes.map(({ html }) => `${id}: ${html}`),
            ),
          { resultTypes: ['violations'], runOnly },
        );
        expect.soft(found, `${text}, ${colorScheme}`).toEqual([]);
      }
    };
    await inspect('Alice wins in 7 turns');
    await page.getByText('More games').click();
    await inspect('Kayles');
    await keys('Escape');
    for (const [hash, text] of [
      ['#/vowels', 'Alice wins in 3 turns'],
      ['#/nim/walk', 'Play starts from'],
      ['#/cat-and-mouse/play', 'move the mouse'],
      ['#/chess', 'There is no game called'],
    ]) {
      await follow(hash);
      await inspect(text);
    }
    await follow('#/divisor/play');
    await page.getByLabel('Hints').check();
    await inspect('loses in 4 turns');
    await follow('#/vowels/play?input=banana');
    await tile(2).click();
    await inspect('1 vowel in 1 letter');
    await press('Delete');
    await inspect('the mistake');
    await link('Code');
    await run('function doesAliceWin(s) {\n  return "yes".length > 0; // a guess\n}');
    await inspect('Wrong answer');
    await link('Lab');
    await see('Write the moves');
    await press('Run');
    await inspect('Tested, not proved');
  });

  test('it works from a sub-path of a plain host, and the first view is at most 60 kB of gzipped script', async () => {
    const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
    const scripts = new Set();
    const host = createServer(({ url }, response) => {
      const file = join(ROOT, 'dist/web', url.replace(/^\/a\/b\/|\?.*/g, '') || 'index.html');
      if (!url.startsWith('/a/b/') || !existsSync(file)) return response.writeHead(404).end();
      if (file.endsWith('.js')) scripts.add(file);
      response.writeHead(200, { 'Content-Type': types[extname(file)] }).end(readFileSync(file));
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    try {
      await open('', { base: `http://127.0.0.1:${host.address().port}/a/b/` });
      await see('Alice wins');
      // The page's script and its worker's.
      expect(scripts.size).toBeGreaterThanOrEqual(2);
      const bytes = [...scripts].reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0);
      expect(bytes).toBeLessThan(60_000);
      await link('Code');
      await run('function divisorGame(n) { return true; }');
      await see('Wrong answer');
    } finally {
      host.close();
    }
  });
});
