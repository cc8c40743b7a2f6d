// The helpers of javascript.js, for the programs that discover writes.

long long floorDiv(long long a, long long b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }

template <class Items> long long sumOf(const Items& items) { return accumulate(items.begin(), items.end(), 0LL); }

template <class Items> long long xorOf(const Items& items) {
    return accumulate(items.begin(), items.end(), 0LL, bit_xor<long long>());
}

template <class Items> long long minOf(const Items& items) {
    return items.empty() ? LLONG_MAX / 4 : *min_element(items.begin(), items.end());
}

template <class Items> long long maxOf(const Items& items) {
    return items.empty() ? LLONG_MIN / 4 : *max_element(items.begin(), items.end());
}

template <class Items> long long gcdOf(const Items& items) {
    long long divisor = 0;
    for (long long x : items) divisor = gcd(divisor, x);
    return divisor;
}

template <class Items> long long itemOrZero(const Items& items, long long i) {
    long long length = items.size();
    return i < -length || i >= length ? 0 : items[i < 0 ? i + length : i];
}

template <class Items> long long indexOf(const Items& items, long long x) {
    auto found = find(items.begin(), items.end(), x);
    return found == items.end() ? -1 : found - items.begin();
}

template <class Items> Items sorted(Items items) {
    sort(items.begin(), items.end());
    return items;
}

template <class Items> Items reversed(const Items& items) { return Items(items.rbegin(), items.rend()); }

template <class Items> Items trimmed(const Items& items, size_t front, size_t back) {
    return front + back > items.size() ? Items() : Items(items.begin() + front, items.end() - back);
}

template <class A, class B> vector<long long> concatenated(const A& a, const B& b) {
    vector<long long> all(a.begin(), a.end());
    all.insert(all.end(), b.begin(), b.end());
    return all;
}

template <class Rows> typename Rows::value_type flattened(const Rows& rows) {
    typename Rows::value_type all;
    for (const auto& row : rows) all.insert(all.end(), row.begin(), row.end());
    return all;
}

template <class Rows> Rows columns(const Rows& rows) {
    Rows all(rows.empty() ? 0 : rows[0].size());
    for (const auto& row : rows)
        for (size_t j = 0; j < all.size(); j++) all[j].push_back(row[j]);
    return all;
}

template <class Items> vector<long long> withoutRepeats(const Items& items) {
    set<long long> seen;
    vector<long long> kept;
    for (long long x : items)
        if (seen.insert(x).second) kept.push_back(x);
    return kept;
}

template <class Items> vector<long long> gaps(const Items& items) {
    vector<long long> all(items.begin(), items.end());
    adjacent_difference(all.begin(), all.end(), all.begin());
    return all;
}

template <class Items> vector<long long> steps(const Items& items) { return trimmed(gaps(items), 1, 0); }

template <class Items> vector<long long> totals(const Items& items) {
    vector<long long> all(items.begin(), items.end());
    partial_sum(all.begin(), all.end(), all.begin());
    return all;
}

long long occurrences(const string& text, const string& part) {
    long long found = 0;
    for (size_t at = text.find(part); at != string::npos; at = text.find(part, at + 1)) found++;
    return found;
}

bool endsWith(const string& text, const string& part) {
    return text.size() >= part.size() && text.compare(text.size() - part.size(), part.size(), part) == 0;
}

template <class Items> vector<long long> runs(const Items& items) {
    vector<long long> lengths;
    for (size_t i = 0; i < items.size(); i++) {
        if (i == 0 || items[i] != items[i - 1]) lengths.push_back(0);
        lengths.back()++;
    }
    return lengths;
}

vector<long long> runsOf(const string& text, char letter) {
    vector<long long> lengths;
    for (size_t i = 0; i < text.size(); i++) {
        if (text[i] != letter) continue;
        if (i == 0 || text[i - 1] != letter) lengths.push_back(0);
        lengths.back()++;
    }
    return lengths;
}

template <class Items> vector<long long> tally(const Items& items) {
    map<long long, size_t> places;
    vector<long long> counts;
    for (long long x : items) {
        if (places.emplace(x, counts.size()).second) counts.push_back(0);
        counts[places[x]]++;
    }
    return counts;
}

template <class Items> long long cancelled(const Items& items) {
    Items kept;
    for (auto x : items) {
        if (!kept.empty() && kept.back() == x) kept.pop_back();
        else kept.push_back(x);
    }
    return (items.size() - kept.size()) / 2;
}

template <class Items> long long inversions(const Items& items) {
    Items rising = sorted(items);
    // A Fenwick tree of the items so far, from the largest down.
    vector<long long> seen(items.size() + 1);
    long long total = 0;
    for (auto x : items) {
        long long above = rising.end() - upper_bound(rising.begin(), rising.end(), x);
        for (long long i = above; i > 0; i -= i & -i) total += seen[i];
        for (size_t i = above + 1; i < seen.size(); i += i & -i) seen[i]++;
    }
    return total;
}

template <class Items> bool isPalindrome(const Items& items) { return equal(items.begin(), items.end(), items.rbegin()); }

vector<long long> digitValues(const string& text) {
    vector<long long> values;
    for (char c : text) values.push_back(c - '0');
    return values;
}

vector<long long> letterValues(const string& text) {
    vector<long long> values;
    for (char c : text) values.push_back(c % 32);
    return values;
}

template <class Items> long long mex(const Items& items, long long from) {
    for (long long x : sorted(items))
        if (x == from) from++;
    return from;
}

template <class Edges> vector<long long> degrees(const Edges& edges) {
    vector<long long> counts(edges.size() + 1);
    for (const auto& edge : edges)
        for (auto node : edge) counts[node - 1]++;
    return counts;
}

template <class Edges> vector<pair<int, int>> edgesDownFrom(const Edges& edges, long long root) {
    // As (parent, child), with nodes counted from 0. Each comes after the edge to its parent.
    vector<vector<int>> around(edges.size() + 1);
    for (const auto& edge : edges) {
        around[edge[0] - 1].push_back(edge[1] - 1);
        around[edge[1] - 1].push_back(edge[0] - 1);
    }
    vector<pair<int, int>> down = {{-1, root - 1}};
    for (size_t i = 0; i < down.size(); i++) {
        auto [above, u] = down[i];
        for (int v : around[u])
            if (v != above) down.emplace_back(u, v);
    }
    down.erase(down.begin());
    return down;
}

template <class Edges> vector<long long> depths(const Edges& edges, long long root) {
    vector<long long> levels(edges.size() + 1);
    for (auto [parent, child] : edgesDownFrom(edges, root)) levels[child] = levels[parent] + 1;
    return levels;
}

template <class Edges> vector<long long> subtreeSizes(const Edges& edges, long long root) {
    vector<long long> sizes(edges.size() + 1, 1);
    for (auto [parent, child] : reversed(edgesDownFrom(edges, root))) sizes[parent] += sizes[child];
    return sizes;
}

template <class Edges, class Step> long long foldUp(const Edges& edges, long long root, Step step) {
    vector<long long> values(edges.size() + 1);
    for (auto [parent, child] : reversed(edgesDownFrom(edges, root))) values[parent] = step(values[parent], values[child]);
    return values[root - 1];
}

long long exponent(long long n, long long p) {
    long long k = 0;
    for (; n != 0 && n % p == 0; n /= p) k++;
    return k;
}

long long oddPart(long long n) { return n == 0 ? 0 : n / (n & -n); }

long long bitLength(long long n) { return n > 0 ? 64 - __builtin_clzll(n) : 0; }

long long onesIn(long long n) { return __builtin_popcountll(llabs(n)); }

long long digitSum(long long n) { return n == 0 ? 0 : llabs(n % 10) + digitSum(n / 10); }

vector<long long> factorsOf(long long n) {
    vector<long long> primes;
    for (long long p = 2; p * p <= n; p += p == 2 ? 1 : 2)
        for (; n % p == 0; n /= p) primes.push_back(p);
    if (n > 1) primes.push_back(n);
    return primes;
}

long long primeFactors(long long n) { return factorsOf(n).size(); }

long long distinctPrimes(long long n) { return runs(factorsOf(n)).size(); }

long long largestDivisor(long long n) {
    // Below n itself, so 0 for 1.
    return n > 1 ? n / factorsOf(n)[0] : 0;
}

bool isPrime(long long n) { return factorsOf(n).size() == 1; }

long long floorSqrt(long long n) {
    long long root = sqrt(max(n, 0LL)) + 1;
    while (root > 0 && root * root > n) root--;
    return root;
}

long long triangularRoot(long long n) { return (floorSqrt(8 * n + 1) - 1) / 2; }

bool isSquare(long long n) { return floorSqrt(n) * floorSqrt(n) == n; }

bool isPower(long long n, long long base) {
    while (n > 1 && n % base == 0) n /= base;
    return n == 1;
}

bool isFibonacci(long long n) {
    long long a = 1;
    for (long long b = 1; a < n;) a = exchange(b, a + b);
    return a == n;
}

long long smallestFibonacci(long long n) {
    long long a = 1;
    for (long long b = 2; b <= n;) a = exchange(b, a + b);
    return n <= a ? n : smallestFibonacci(n - a);
}

long long scaledUp(long long n, long long base) {
    while (n > base) n = (n + base - 1) / base;
    return n;
}

long long leadingDigit(long long n, long long base) {
    while (n >= base) n /= base;
    return n;
}

long long floorPhi(long long n) {
    // n times the golden ratio, rounded down: the largest m with m * (m - n) <= n * n.
    __int128 k = llabs(n), m = llabs(n) * 1.6180339887498949 + 8;
    while (m * (m - k) > k * k) m--;
    return n < 0 ? -m - 1 : m;
}
