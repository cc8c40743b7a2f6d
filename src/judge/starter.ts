// The empty solution to fill in.
import type { Game } from '../rules/game.js';
import type { LanguageName } from '../rules/languages.js';
import type { InputType } from '../rules/types.js';
import { signatureOf } from './signature.js';
import {
  cParameters,
  cppType,
  cType,
  goType,
  javaType,
  pythonType,
  rustType,
  scriptType,
  snakeCase,
  type Type,
} from './type-names.js';

/** Words that an input may well be called, and that one of the languages keeps for itself. */
const KEYWORDS =
  /^(?:new|class|in|is|as|do|if|for|int|long|char|double|case|default|final|from|type|range|map|func|fn|mod|move|loop|match|pass|lambda|let|var|not|and|or|self|this|try|void|while|with|yield|break|switch|delete)$/;

export function starterFor(game: Game, language: LanguageName): string {
  const { names, parameters, returns } = signatureOf(game);
  const result: Type = { type: returns };
  const each = (write: (name: string, type: InputType) => string, separator = ', '): string =>
    parameters.map(([name, type]) => write(KEYWORDS.test(name) ? `${name}_` : name, type)).join(separator);
  const head = (write: (name: string, type: InputType) => string): string => `${names[0]}(${each(write)})`;
  switch (language) {
    case 'javascript': {
      const tags = each((name, type) => ` * @param {${scriptType(type)}} ${name}\n`, '');
      return `/**\n${tags} * @return {${scriptType(result)}}\n */\nfunction ${head((name) => name)} {\n\n}\n`;
    }
    case 'typescript':
      return `function ${head((name, type) => `${name}: ${scriptType(type)}`)}: ${scriptType(result)} {\n\n}\n`;
    case 'python': {
      const list = each((name, type) => `${name}: ${pythonType(type)}`);
      return `class Solution:\n    def ${names[0]}(self, ${list}) -> ${pythonType(result)}:\n        pass\n`;
    }
    case 'c':
      return `${cType(result)} ${head((name, type) =>
        cParameters(name, type)
          .map((parameter) => parameter.join(' '))
          .join(', '),
      )} {\n\n}\n`;
    case 'cpp': {
      const method = head((name, type) => `${cppType(type)}${type.type === 'list' ? '&' : ''} ${name}`);
      return `class Solution {\npublic:\n    ${cppType(result)} ${method} {\n\n    }\n};\n`;
    }
    case 'java': {
      const method = head((name, type) => `${javaType(type)} ${name}`);
      return `class Solution {\n    public ${javaType(result)} ${method} {\n\n    }\n}\n`;
    }
    case 'go':
      return `func ${head((name, type) => `${name} ${goType(type)}`)} ${goType(result)} {\n\n}\n`;
    case 'rust': {
      const list = each((name, type) => `${snakeCase(name)}: ${rustType(type)}`);
      return `impl Solution {\n    pub fn ${snakeCase(names[0])}(${list}) -> ${rustType(result)} {\n\n    }\n}\n`;
    }
  }
}
