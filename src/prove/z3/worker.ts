// Z3 runs in a thread of its own: it can start up while the search runs, and can be stopped if it ignores its timeout.
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';

const { init } = createRequire(import.meta.url)('z3-solver') as typeof import('z3-solver');
const { Z3 } = await init();

async function run(script: string): Promise<void> {
  const config = Z3.mk_config();
  const context = Z3.mk_context(config);
  Z3.del_config(config);
  const output = await Z3.eval_smtlib2_string(context, script);
  Z3.del_context(context);
  parentPort?.postMessage(output);
}

// The first question is slow, because Z3's code is compiled as it runs. Its answer says that Z3 is ready.
await run(
  '(set-option :timeout 9000) (set-option :smt.arith.solver 2) (declare-const n Int) (assert (= (mod n 2) 1)) (check-sat-using smt)',
);
parentPort?.on('message', run);
