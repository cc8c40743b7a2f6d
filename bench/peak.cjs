// Preloaded into a Node process. At exit it writes the peak resident memory, in bytes, to descriptor 3.
const { readFileSync, writeSync } = require('node:fs');

process.on('exit', () => {
  // On Linux, maxRSS starts from the size of the parent process.
  const kilobytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
      : process.resourceUsage().maxRSS;
  writeSync(3, String(kilobytes * 1024));
});
