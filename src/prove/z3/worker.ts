// Z3 runs in a thread of its own: it can start up while the search runs, and can be stopped if it ignores its limits.
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';

const { init } = createRequire(import.meta.url)('z3-solver') as typeof import('z3-solver');
const { Z3, em } = await init();

/**
 * The package's own `eval_smtlib2_string` puts the script on the WebAssembly stack, where it can be overwritten before
 * the thread that runs it has read it. So it goes on the heap.
 */
async function run(script: string): Promise<void> {
  const config = Z3.mk_config();
  const context = Z3.mk_context(config);
  Z3.del_config(config);
  const bytes = new TextEncoder().encode(`${script}\0`);
  const address = em._malloc(bytes.length);
  em.HEAPU8.set(bytes, address);
  const output = await em.async_call(() => em._async_Z3_eval_smtlib2_string(context, address));
  em._free(address);
  Z3.del_context(context);
  parentPort?.postMessage(output);
}

// The first question is slow, because Z3's code is compiled as it runs. Its answer says that Z3 is ready.
await run('(set-option :smt.arith.solver 2) (declare-const n Int) (assert (= (mod n 2) 1)) (check-sat-using smt)');
parentPort?.on('message', run);
