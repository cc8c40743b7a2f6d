import { badUsage } from '../../rules/errors.js';
import type { Declared } from '../signature.js';
import { blanked } from './braces.js';
import type { Language } from './language.js';
import { findTool } from './workspace.js';

const WHICH = 'import sys; sys.stdout.write("%d %s" % (sys.version_info[0], sys.executable))';
const PYTHON_2 =
  /Missing parentheses in call to 'print'|name '(?:xrange|raw_input|unicode|long|maxint|cmp)' is not defined|no attribute '(?:has_key|iter(?:items|keys|values)|maxint)'|'cmp' is an invalid keyword/;

const CHECK = `import sys, traceback
try: compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')
except (SyntaxError, ValueError) as error: sys.exit(''.join(traceback.format_exception_only(type(error), error)))`;

const harness = ({ name, owner }: Declared): string => String.raw`
import importlib, json, os, sys, threading, traceback, types
cases, results = open(sys.argv[1], encoding='utf-8'), open(sys.argv[2], 'a')
del sys.argv[1:]
solution = sys.modules['solution'] = types.ModuleType('solution')
scope = vars(solution)
MODULES = 'string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json builtins typing'.split()
for module in MODULES: exec('from %s import *' % module, scope)
# The class, not the alias for its type.
exec('from collections import *', scope)
for module in MODULES: scope[module] = importlib.import_module(module)
source = open('solution.py', 'rb').read()
if b'Sorted' in source:
    try: exec('from sortedcontainers import *', scope)
    except ImportError: pass
# These are used both as modules and as functions.
for module in ('bisect', 'copy', 'random', 'datetime'):
    if (module + '.').encode() not in source: scope[module] = getattr(scope[module], module)

def plain(value):
    if type(value).__module__ == 'numpy' and value.ndim == 0: value = value.item()
    if value is None or isinstance(value, (int, str)) or isinstance(value, float) and value - value == 0: return value
    return repr(value)

def put(result):
    results.write(json.dumps(result) + '\n')
    results.flush()

def run():
    try:
        exec(compile(source, 'solution.py', 'exec'), scope)
        put({})
        for line in cases:
            target = ${owner ? `scope['${owner}']()` : 'solution'}
            put({'value': plain(target.${name}(*json.loads(line)))})
            # A cached method would keep every instance alive.
            for member in vars(type(target)).values():
                if hasattr(member, 'cache_clear'): member.cache_clear()
    except SystemExit as stop:
        os._exit(stop.code if isinstance(stop.code, int) else 0)
    except BaseException:
        put({'error': traceback.format_exc(-4)})

sys.setrecursionlimit(400000)
threading.stack_size(512 << 20)
threading.Thread(target=run).start()
`;

const bare = (source: string): string =>
  source.replace(/#.*|("""|''')[\s\S]*?\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, (text, _, at) =>
    source[at - 1] === 'f' ? text : blanked(text),
  );

function declared(source: string): Declared[] {
  const found: Declared[] = [];
  let owner: string | undefined;
  let depth: string | undefined;
  for (const [, indent, line] of bare(source).matchAll(/^([ \t]*)([^\s)].*)/gm)) {
    if (!indent) [owner, depth] = [/^class\s+(\w+)/.exec(line)?.[1], undefined];
    else depth ??= indent;
    const name = /^(?:def\s+(?=\w)|(?=\w+\s*=\s*lambda\b))(\w+)/.exec(line)?.[1];
    if (name && (!indent || (owner && indent === depth))) found.push({ name, owner });
  }
  return found;
}

export const python: Language = {
  seconds: 8,
  encoding: 'json',
  bare,
  readsInput: /\binput\s*\(|\bstdin\b|\bfileinput\b|\b(?:open|read)\s*\(\s*0/,
  main: /^if\s+__name__\s*==/m,
  isScript: true,
  declared,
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
  tidy: (text, fileName) =>
    text
      .replace(/^Traceback .*\n|^ {2}File ".*harness\.py".*\n(?: {4}.*\n)*/gm, '')
      .replace(/^ {2}File "(?:.*[/\\])?solution\.py", line (\d+)/gm, (_, line) => `${fileName}, line ${line}`),
};
