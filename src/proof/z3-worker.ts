// Z3 runs in a thread of its own: it can start up while the search runs, and can be stopped if it ignores its timeout.
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';

const { init } = createRequire(import.meta.url)('z3-solver') as typeof import('z3-solver');
const { Z3 } = await init();

parentPort?.on('message', async (script: string) => {
  const config = Z3.mk_config();
  const context = Z3.mk_context(config);
  Z3.del_config(config);
  const output = await Z3.eval_smtlib2_string(context, script);
  parentPort?.postMessage(output);
  Z3.del_context(context);
});
