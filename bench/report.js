// The benchmark's table: one row for each figure.
export const atMost = (most) => ({ text: `≤ ${most}`, holds: (ratio) => ratio <= most });
export const atLeast = (least) => ({ text: `≥ ${least}`, holds: (ratio) => ratio >= least });
export const above = (bound) => ({ text: `> ${bound}`, holds: (ratio) => ratio > bound });

function duration(seconds) {
  if (seconds >= 1) return `${seconds.toFixed(2)} s`;
  return seconds >= 0.01 ? `${(seconds * 1e3).toFixed(0)} ms` : `${(seconds * 1e6).toFixed(seconds < 1e-5 ? 2 : 0)} µs`;
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

function printRow(label, ours, baseline, ratio, target, verdict) {
  const cells = [label.padEnd(52), ours.padStart(10), baseline.padStart(10), ratio.padStart(15), target.padEnd(6)];
  console.log(`  ${cells.join('  ')}  ${verdict}`.trimEnd());
}

/** A figure that is given no target is only shown. */
export class Report {
  met = 0;
  missed = 0;
  skipped = 0;

  section(title) {
    console.log(`\n${title}`);
    printRow('', 'whowins', 'baseline', 'ratio', 'target', '');
  }

  /** How many times faster we are. */
  speed(label, ours, baseline, target) {
    this.#figure(label, duration(ours), duration(baseline), baseline / ours, 'speed', target);
  }

  /** How many times longer we take. */
  time(label, ours, baseline, target) {
    this.#figure(label, duration(ours), duration(baseline), ours / baseline, 'time', target);
  }

  memory(label, ours, baseline, target) {
    this.#figure(label, megabytes(ours), megabytes(baseline), ours / baseline, 'memory', target);
  }

  count(label, ours, baseline, target) {
    this.#figure(label, ours.toLocaleString('en'), baseline.toLocaleString('en'), ours / baseline, 'count', target);
  }

  skip(label, reason) {
    this.skipped++;
    console.log(`  ${label}: skipped, because ${reason}.`);
  }

  summary() {
    return `${this.met} targets met, ${this.missed} missed, ${this.skipped} skipped`;
  }

  #figure(label, ours, baseline, ratio, kind, target) {
    const verdict = target ? (target.holds(ratio) ? 'met' : 'MISSED') : '';
    if (verdict === 'met') this.met++;
    else if (verdict) this.missed++;
    printRow(
      label,
      ours,
      baseline,
      `${ratio < 0.1 ? ratio.toPrecision(1) : ratio.toFixed(ratio < 10 ? 2 : 1)}× ${kind.padEnd(6)}`,
      target?.text ?? '',
      verdict,
    );
  }
}
