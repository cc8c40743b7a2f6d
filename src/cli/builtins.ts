// The modules that every command needs. Taken this way, none of their exports is read, or copied by the bundler, at
// each start.
export const fs = process.getBuiltinModule('node:fs');
export const util = process.getBuiltinModule('node:util');
