import { blanked } from '../../common/text.js';
import { bareCode, bracedFunctions } from './braces.js';
import { JAVA_HARNESS, JAVA_PAIR } from './java-harness.js';
import type { Language } from './language.js';
import { findTool } from './workspace.js';

const PACKAGES = [
  'io',
  'math',
  'util',
  'util.concurrent',
  'util.concurrent.atomic',
  'util.function',
  'util.regex',
  'util.stream',
];
const IMPORTS = `${PACKAGES.map((name) => `import java.${name}.*;`).join(' ')} import whowins.*;`;

// Without the last flag, a JVM that is killed leaves a file behind.
const JVM_FLAGS = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
const QUICK_START = '-XX:TieredStopAtLevel=1';

/** A JVM takes a tenth of a second to start, so a program shares one among its cases unless it does any of this. */
const NEEDS_OWN_JVM = /\b(?:exit|halt|Runtime|File\w*|Thread|Executors|Timer|console|set(?:Property|Default))\b/;

const INSTALL = 'a Java development kit, such as OpenJDK';

export const java: Language = {
  seconds: 3,
  encoding: 'tokens',
  bare: bareCode,
  readsInput: /\b(?:System|FileDescriptor)\s*\.\s*in\b/,
  main: /\bvoid\s+main\s*\(/,
  isScript: false,
  declared: bracedFunctions,
  async build({ source, signature, entry, workspace }) {
    const [compiler, jvm] = [findTool(['javac'], INSTALL), findTool(['java'], INSTALL)];
    const owner = (entry ?? bracedFunctions(source).find(({ name }) => name === 'main'))?.owner;
    let code = source;
    // Without its package and without `public`, a class may be in a file of any name.
    const needless = /\bpackage\s[\w.\s]+;|\bpublic(?=\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\b)/g;
    for (const { 0: text, index } of bareCode(source).matchAll(needless))
      code = code.slice(0, index) + blanked(text) + code.slice(index + text.length);
    const hosted = !entry && !NEEDS_OWN_JVM.test(bareCode(source));
    // JavaFX's Pair is the one that LeetCode supplies.
    code = code.replace(/\bimport\s+javafx\.util\.(?:Pair|\*)\s*;/g, blanked);
    const files = [
      workspace.write('Submitted.java', owner ? `${IMPORTS}\n${code}` : `${IMPORTS} class Solution {\n${code}\n}`),
      workspace.write('whowins/Pair.java', JAVA_PAIR),
      ...(entry || hosted ? [workspace.write('whowins/WhowinsHarness.java', JAVA_HARNESS)] : []),
    ];
    const flags = [...JVM_FLAGS, QUICK_START].map((flag) => `-J${flag}`);
    await workspace.compile([compiler, ...flags, '-encoding', 'UTF-8', '-proc:none', '-nowarn', '-d', '.', ...files]);
    const target = owner ?? 'Solution';
    const method = [entry?.name ?? 'main', String(signature.parameters.length)];
    const start = entry || hosted ? ['whowins.WhowinsHarness', target, ...method] : [QUICK_START, '-Xss64m', target];
    return { hosted, command: [jvm, ...JVM_FLAGS, '-Xmx1g', '-XX:-OmitStackTraceInFastThrow', '-cp', '.', ...start] };
  },
  lacks: (message, code) =>
    /cannot find symbol/.test(message) &&
    /method (?:get|remove|add)(?:First|Last)\(|method reversed\(/.test(message) &&
    /List\b/.test(code)
      ? 'Java 21 or later'
      : undefined,
  tidy: (text, fileName) =>
    text
      .replace(/^\s+at (?!.*Submitted\.java).*\n?|^Picked up .*\n|^Note: .*\n?/gm, '')
      .replace(/^(.*\n)\1+/gm, '$1')
      .replace(/(?:^\S.*[/\\])?Submitted\.java:(\d+)/gm, (_, line) => `${fileName}:${line - 1}`),
};
