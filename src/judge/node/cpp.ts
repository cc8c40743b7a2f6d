import type { Declared, Signature } from '../signature.js';
import { cppType } from '../type-names.js';
import type { Language } from './language.js';
import { buildNative, harnessAround, NATIVE } from './native.js';
import { findTool } from './workspace.js';

// <bits/stdc++.h> takes much longer to compile, and only GCC has it.
const HEADERS = `algorithm array bit bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring deque
  functional iostream limits list map memory numeric optional queue set sstream stack stdexcept string string_view tuple
  unordered_map unordered_set utility vector`.split(/\s+/);
const HEAVY_HEADERS = {
  chrono: /chrono/,
  iomanip: /setw|setprecision|setfill/,
  regex: /regex/,
  random: /mt19937|random_|_distribution/,
  ranges: /views|ranges/,
  span: /span/,
};

function oneCase({ parameters, returns }: Signature, { name, owner }: Declared): string {
  const variables = parameters.map((_, i) => `whowins_${i}`);
  const call = `${owner ? `std::make_unique<${owner}>()->` : '::'}${name}(${variables.join(', ')})`;
  return `template <class Number> void whowins_read(Number &whowins_n) { whowins_n = whowins_int(); }
void whowins_read(std::string &whowins_s) { char *whowins_c = whowins_string(); whowins_s = whowins_c; free(whowins_c); }
template <class Item> void whowins_read(std::vector<Item> &whowins_list) {
  whowins_list.resize(whowins_int());
  for (Item &whowins_item : whowins_list) whowins_read(whowins_item);
}
static void whowins_case() {
  ${parameters.map(([, type], i) => `${cppType(type)} ${variables[i]}; whowins_read(${variables[i]});`).join('\n')}
  whowins_put_${returns}(${returns === 'string' ? `std::string(${call}).c_str()` : call});
}`;
}

export const cpp: Language = {
  ...NATIVE,
  build(build) {
    const compiler = findTool(['g++', 'clang++', 'c++'], 'a C++ compiler, such as GCC or Clang');
    const heavy = Object.entries(HEAVY_HEADERS).flatMap(([header, use]) => (use.test(build.source) ? [header] : []));
    const prelude = `${[...HEADERS, ...heavy].map((header) => `#include <${header}>\n`).join('')}using namespace std;`;
    const harness = build.entry && harnessAround(prelude, 'solution.cpp', oneCase(build.signature, build.entry));
    return buildNative(build, [compiler, '-std=gnu++2a'], 'cpp', harness);
  },
};
