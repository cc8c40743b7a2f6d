// The programming languages that solutions are shown and judged in.
import { listed, show } from '../common/text.js';
import { badUsage } from './errors.js';

export type LanguageName = 'javascript' | 'typescript' | 'python' | 'c' | 'cpp' | 'java' | 'go' | 'rust';

export const EXTENSIONS: Readonly<Record<LanguageName, readonly string[]>> = {
  javascript: ['js', 'mjs', 'cjs'],
  typescript: ['ts', 'mts', 'cts'],
  python: ['py'],
  c: ['c'],
  cpp: ['cpp', 'cc', 'cxx', 'c++'],
  java: ['java'],
  go: ['go'],
  rust: ['rs'],
};

export const LANGUAGE_TITLES: Readonly<Record<LanguageName, string>> = {
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  python: 'Python',
  c: 'C',
  cpp: 'C++',
  java: 'Java',
  go: 'Go',
  rust: 'Rust',
};

const LANGUAGES = Object.keys(EXTENSIONS) as LanguageName[];

/** The language with this name or file extension. */
export const findLanguage = (word: string): LanguageName | undefined =>
  LANGUAGES.find((name) => [name, ...EXTENSIONS[name]].includes(word.toLowerCase()));

export function languageNamed(word: string): LanguageName {
  const language = findLanguage(word);
  if (!language) throw badUsage(`There is no language ${show(word)}. Choose ${listed(LANGUAGES, 'or')}.`);
  return language;
}
