// An `import` of a Node module reads all its exports, and for node:fs that loads streams and promises: several
// milliseconds at each start. The modules that every command needs are taken from here.
export const fs = process.getBuiltinModule('node:fs');
export const util = process.getBuiltinModule('node:util');
