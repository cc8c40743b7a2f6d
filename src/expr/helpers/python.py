# The helpers of javascript.js, for the programs that discover writes.


def rem(a, b):
    """The remainder with the sign of a."""
    return a % abs(b) if a >= 0 else -(-a % abs(b))


def xor(items):
    total = 0
    for x in items:
        total ^= x
    return total


def leading(flags):
    length = 0
    for flag in flags:
        if not flag:
            break
        length += 1
    return length


def item_or_zero(items, i):
    return items[i] if -len(items) <= i < len(items) else 0


def index_of(items, x):
    return items.index(x) if x in items else -1


def gaps(items):
    return [x - before for before, x in zip([0] + items, items)]


def steps(items):
    return [x - before for before, x in zip(items, items[1:])]


def totals(items):
    sums = []
    for x in items:
        sums.append(x + (sums[-1] if sums else 0))
    return sums


def occurrences(text, part):
    return sum(text.startswith(part, i) for i in range(len(text)))


def runs(items):
    lengths = []
    for i, x in enumerate(items):
        lengths.append(lengths.pop() + 1 if i > 0 and x == items[i - 1] else 1)
    return lengths


def runs_of(text, letter):
    lengths = [0]
    for c in text:
        lengths.append(lengths.pop() + 1 if c == letter else 0)
    return [length for length in lengths if length > 0]


def tally(items):
    seen = {}
    for x in items:
        seen[x] = seen.get(x, 0) + 1
    return list(seen.values())


def cancelled(items):
    kept = []
    for x in items:
        if kept and kept[-1] == x:
            kept.pop()
        else:
            kept.append(x)
    return (len(items) - len(kept)) // 2


def inversions(items):
    ranks = {x: i + 1 for i, x in enumerate(sorted(set(items), reverse=True))}
    # A Fenwick tree of the items so far, from the largest down.
    seen = [0] * (len(ranks) + 1)
    total = 0
    for x in items:
        i = ranks[x] - 1
        while i > 0:
            total += seen[i]
            i -= i & -i
        i = ranks[x]
        while i < len(seen):
            seen[i] += 1
            i += i & -i
    return total


def is_palindrome(items):
    return items == items[::-1]


def letter_values(text):
    return [ord(c) % 32 for c in text]


def columns(rows):
    return ["".join(line) if isinstance(rows[0], str) else list(line) for line in zip(*rows)]


def mex(items, start):
    seen = set(items)
    while start in seen:
        start += 1
    return start


def degrees(edges):
    counts = [0] * (len(edges) + 1)
    for u, v in edges:
        counts[u - 1] += 1
        counts[v - 1] += 1
    return counts


def edges_down_from(edges, root):
    """As (parent, child), with nodes counted from 0. Each comes after the edge to its parent."""
    around = [[] for _ in range(len(edges) + 1)]
    for u, v in edges:
        around[u - 1].append(v - 1)
        around[v - 1].append(u - 1)
    down = [(-1, root - 1)]
    for above, u in down:
        down.extend((u, v) for v in around[u] if v != above)
    return down[1:]


def depths(edges, root):
    levels = [0] * (len(edges) + 1)
    for parent, child in edges_down_from(edges, root):
        levels[child] = levels[parent] + 1
    return levels


def subtree_sizes(edges, root):
    sizes = [1] * (len(edges) + 1)
    for parent, child in reversed(edges_down_from(edges, root)):
        sizes[parent] += sizes[child]
    return sizes


def fold_up(edges, root, step):
    values = [0] * (len(edges) + 1)
    for parent, child in reversed(edges_down_from(edges, root)):
        values[parent] = step(values[parent], values[child])
    return values[root - 1]


def gcd(a, b):
    while b:
        a, b = b, a % b
    return abs(a)


def gcd_of(items):
    divisor = 0
    for x in items:
        divisor = gcd(divisor, x)
    return divisor


def exponent(n, p):
    k = 0
    while n != 0 and n % p == 0:
        n //= p
        k += 1
    return k


def odd_part(n):
    return n // (n & -n) if n else 0


def bit_length(n):
    return max(n, 0).bit_length()


def popcount(n):
    return bin(n).count("1")


def digit_sum(n):
    return sum(map(int, str(abs(n))))


def factors_of(n):
    primes = []
    p = 2
    while p * p <= n:
        while n % p == 0:
            primes.append(p)
            n //= p
        p += 1 if p == 2 else 2
    return primes + [n] if n > 1 else primes


def prime_factors(n):
    return len(factors_of(n))


def distinct_primes(n):
    return len(set(factors_of(n)))


def largest_divisor(n):
    """Below n itself, so 0 for 1."""
    return n // factors_of(n)[0] if n > 1 else 0


def is_prime(n):
    return factors_of(n) == [n]


def floor_sqrt(n):
    root = int(max(n, 0) ** 0.5) + 1
    while root * root > n and root > 0:
        root -= 1
    return root


def triangular_root(n):
    return (floor_sqrt(8 * n + 1) - 1) // 2


def is_square(n):
    return floor_sqrt(n) ** 2 == n


def is_power(n, base):
    while n > 1 and n % base == 0:
        n //= base
    return n == 1


def is_fibonacci(n):
    a, b = 1, 1
    while a < n:
        a, b = b, a + b
    return a == n


def smallest_fibonacci(n):
    while True:
        a, b = 1, 2
        while b <= n:
            a, b = b, a + b
        if n <= a:
            return n
        n -= a


def scaled_up(n, base):
    while n > base:
        n = -(-n // base)
    return n


def leading_digit(n, base):
    while n >= base:
        n //= base
    return n


def floor_phi(n):
    """n times the golden ratio, rounded down."""
    k = abs(n)
    m = k * 16180339887498948483 // 10**19
    while m * (m - k) > k * k:
        m -= 1
    return -m - 1 if n < 0 else m
