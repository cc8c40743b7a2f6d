// Builds dist/. The command is bundled because each module that Node loads adds to its start-up time.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'rolldown';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = [/^node:/, /^#/, ...Object.keys(dependencies)];

rmSync('dist', { recursive: true, force: true });

// Two bundles, so that the library shares no chunk with code that needs Node.
for (const [input, folder] of [
  [{ index: 'src/index.ts', 'z3-none': 'src/proof/z3-none.ts' }, 'library'],
  [{ z3: 'src/proof/z3-node.ts', 'z3-worker': 'src/proof/z3-worker.ts' }, 'z3'],
  [{ whowins: 'src/cli/main.ts', hooks: 'src/cli/hooks.ts' }, 'command'],
]) {
  await build({ input, external, platform: 'neutral', output: { dir: 'dist', chunkFileNames: `${folder}-[name].js` } });
}
chmodSync('dist/whowins.js', 0o755);

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { stdio: 'inherit' });
