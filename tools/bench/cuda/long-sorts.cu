// Sorts of 64-bit keys.
#include "argsort.cuh"
#include <cstring>

static unsigned hashOf(double value) {
  unsigned words[2];
  memcpy(words, &value, sizeof value);
  return hash(hash(words[0]) ^ words[1]);
}

static float sortDoubles(int n) {
  std::vector<double> x = doubles(n);
  Array<double> in(x), out(n);
  return bestOf({CUB(DeviceRadixSort::SortKeys, in.data, out.data, n)}, out, [&](const std::vector<double> &y) {
    unsigned balance = 0;
    for (int i = 0; i < n; i++) balance += hashOf(x[i]) - hashOf(y[i]);
    return balance == 0 && std::is_sorted(y.begin(), y.end());
  });
}

static float argsortIntegers(int n) {
  return argsort(column(n, [](unsigned i) { return uint64_t(hash(2 * i + 1)) << 32 | hash(2 * i); }));
}

static Works works{
    {"sort f64", sortDoubles},
    {"argsort f64", [](int n) { return argsort(doubles(n)); }},
    {"argsort u64", argsortIntegers},
};
