import type { Declared } from '../../code/signature.js';
import { badUsage } from '../../rules/errors.js';
import { barePython, PYTHON_PRELUDE, pythonFunctions, tidyPython } from '../python.js';
import type { Language } from './language.js';
import { findTool } from './workspace.js';

const WHICH = 'import sys; sys.stdout.write("%d %s" % (sys.version_info[0], sys.executable))';
const PYTHON_2 =
  /Missing parentheses in call to 'print'|name '(?:xrange|raw_input|unicode|long|maxint|cmp)' is not defined|no attribute '(?:has_key|iter(?:items|keys|values)|maxint)'|'cmp' is an invalid keyword/;

const CHECK = `import sys, traceback
try: compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')
except (SyntaxError, ValueError) as error: sys.exit(''.join(traceback.format_exception_only(type(error), error)))`;

const harness = ({ name, owner = '' }: Declared): string => String.raw`${PYTHON_PRELUDE}
import os, threading
cases, results = open(sys.argv[1], encoding='utf-8'), open(sys.argv[2], 'a')
del sys.argv[1:]
source = open('solution.py', 'rb').read()
scope = scope_for(source.decode())

def put(result):
    results.write(json.dumps(result) + '\n')
    results.flush()

def run():
    try:
        exec(compile(source, 'solution.py', 'exec'), scope)
        put({})
        for line in cases: put({'value': plain(call_solution(scope, '${owner}', '${name}', json.loads(line)))})
    except SystemExit as stop:
        os._exit(stop.code if isinstance(stop.code, int) else 0)
    except BaseException:
        put({'error': traceback.format_exc(-4)})

sys.setrecursionlimit(400000)
threading.stack_size(512 << 20)
threading.Thread(target=run).start()
`;

export const python: Language = {
  seconds: 8,
  encoding: 'json',
  bare: barePython,
  readsInput: /\binput\s*\(|\bstdin\b|\bfileinput\b|\b(?:open|read)\s*\(\s*0/,
  main: /^if\s+__name__\s*==/m,
  isScript: true,
  declared: pythonFunctions,
  async build({ source, entry, workspace }) {
    const launcher = findTool(['python3', 'python'], 'Python 3');
    workspace.write('solution.py', source);
    // The interpreter's own path skips a version manager's slow shim.
    const [major, interpreter] = (await workspace.probe([launcher, '-c', WHICH])).trim().split(/ (.*)/);
    if (major !== '3') throw badUsage(`${launcher} is not Python 3, so nothing was judged. Install Python 3.`);
    await workspace.compile([interpreter, '-c', CHECK]);
    const file = entry ? workspace.write('harness.py', harness(entry)) : 'solution.py';
    return { command: [interpreter, '-B', '-X', 'utf8', file] };
  },
  lacks(message) {
    const [, name] = /No module named '(numpy|sortedcontainers)'|name 'Sorted(?:List|Set|Dict)' is not/.exec(
      message,
    ) ?? ['', ''];
    if (name !== '') return `the Python package ${name ?? 'sortedcontainers'}`;
    return PYTHON_2.test(message) ? 'Python 2, and whowins runs Python 3' : undefined;
  },
  tidy: tidyPython,
};
