// Ways to make a feature from others.

import { costOf } from '../expr/logic.js';
import { type Feature, operand, upTo } from './features.js';

/** A way to make a feature from one or two others. `_` and `#` stand for them as operands, `<_>` and `<#>` as arguments. */
export interface Composer {
  readonly template: string;
  readonly cost: number;
  readonly provable?: boolean;
  readonly loose?: boolean;
  readonly test?: boolean;
  readonly symmetric?: boolean;
  /** Natural on two inputs, but on anything else more of a trick than a formula, and priced so. */
  readonly tricky?: boolean;
}

const composers = (cost: number, templates: readonly string[], more: Partial<Composer> = {}): Composer[] =>
  templates.map((template) => ({ template, cost, ...more }));

export const UNARY: readonly Composer[] = [
  ...composers(1, ['2 * _'], { provable: true, loose: true }),
  ...composers(1.5, ['_ + 1', '_ - 1', '3 * _'], { provable: true, loose: true }),
  ...upTo(2, 8).flatMap((d) => composers(1.5 + costOf(d), [`Math.floor(_ / ${d})`], { provable: true })),
  ...composers(1.5, ['@isPower(<_>, 2)', '@isPrime(<_>)', '@isSquare(<_>)', '@isFibonacci(<_>)'], { test: true }),
  ...composers(
    2.5,
    ['@isPower(_ + 1, 2)', '@isPower(_ + 2, 2)', '@isPower(_ - 1, 2)', '@isPower(<_>, 3)', '@isFibonacci(_ + 1)'],
    { test: true },
  ),
  ...composers(2, [
    '@exponent(<_>, 2)',
    '@bitLength(<_>)',
    '@popcount(<_>)',
    '@primeFactors(<_>)',
    'Math.floor(@phi * _)',
  ]),
  ...composers(2.5, [
    '@exponent(<_>, 3)',
    '@distinctPrimes(<_>)',
    '@digitSum(<_>)',
    'Math.floor(Math.sqrt(<_>))',
    '@oddPart(<_>)',
    '@triangularRoot(<_>)',
    '@smallestFibonacci(<_>)',
  ]),
  ...composers(3, [
    '@exponent(_ + 1, 2)',
    '@bitLength(_ + 1)',
    '@bitLength(_ - 1)',
    '@popcount(_ - 1)',
    '@primeFactors(@oddPart(<_>))',
  ]),
];

/** Geometric bands: where a number lies between two powers. Only inputs are worth this many features. */
export const BANDS: readonly Composer[] = upTo(3, 100).flatMap((base) => [
  ...composers(2.5 + costOf(base), [`@scaledUp(<_>, ${base})`, `@leadingDigit(<_>, ${base})`]),
  ...composers(3.5 + costOf(base), base <= 24 ? [`@scaledUp(_ + 1, ${base})`, `@leadingDigit(_ + 1, ${base})`] : []),
]);

export const BINARY: readonly Composer[] = [
  ...composers(1, ['<_> + <#>'], { provable: true, loose: true, symmetric: true }),
  ...composers(1, ['<_> - #'], { provable: true, loose: true }),
  ...composers(1, ['Math.min(<_>, <#>)', 'Math.max(<_>, <#>)'], { provable: true, symmetric: true }),
  ...composers(1.5, ['Math.abs(<_> - #)'], { provable: true, symmetric: true }),
  // A product leaves the exact range of numbers early, so it is used only where nothing else will do.
  ...composers(3.5, ['_ * #'], { tricky: true, loose: true, symmetric: true }),
  ...composers(1.5, ['_ % #', '_ % (# + 1)', 'Math.floor(_ / #)'], { provable: true, tricky: true }),
  ...composers(1.5, ['(_ ^ #)', '@gcd(<_>, <#>)'], { symmetric: true, tricky: true }),
  ...composers(3.5, ['(_ & #)'], { symmetric: true, tricky: true }),
  ...composers(2.5, ['2 * _ + <#>', '2 * _ - #', '<_> + # % 2'], { provable: true, loose: true }),
  ...upTo(2, 5).flatMap((d) => composers(2.5 + costOf(d), [`Math.min(<_>, Math.floor(# / ${d}))`], { provable: true })),
  ...composers(3, ['_ % (2 * #)', '_ % (# + 2)', 'Math.floor(_ / (# + 1))'], { provable: true, tricky: true }),
  ...composers(3, ['Math.floor(@phi * _) + <#>'], { loose: true }),
];

export function priceOf({ cost, tricky }: Composer, a: Feature, b?: Feature): number {
  const operands = a.cost + (b?.cost ?? 0);
  return cost + operands + (tricky ? 3 * Math.min(operands - 2, 2) : 0);
}

export function composed(composer: Composer, a: Feature, b?: Feature): Feature {
  const { template, provable = false, loose, test } = composer;
  const code = template.replace(/<?([_#])>?/g, (slot, which: string) => {
    const part = which === '_' || !b ? a : b;
    // `%` and `*` group to the left, so a right operand that holds one needs brackets too.
    return slot.length > 1
      ? part.code
      : operand({ ...part, loose: part.loose || / % /.test(part.code.replace(/\(.*\)/, '')) });
  });
  return {
    code,
    cost: priceOf(composer, a, b),
    provable: provable && a.provable && (b?.provable ?? true),
    loose,
    test,
  };
}
