// Searches, merges and moves by index. Only the merge is CUB's, and the rest are Thrust's.
#include "trial.cuh"
#include <cub/device/device_merge.cuh>
#include <thrust/binary_search.h>
#include <thrust/execution_policy.h>
#include <thrust/gather.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/scatter.h>

// Without `nosync`, Thrust would wait for the device after each call.
#define THRUST(function, ...)                                                                                          \
  Call([&](void *, size_t &) { return thrust::function(thrust::cuda::par_nosync, __VA_ARGS__), cudaSuccess; })

static float searchSorted(int n) {
  Words keys = sortedUnevenly(n), needles = randomWords(n);
  Array<unsigned> sorted(keys), in(needles), out(n);
  Call call = THRUST(lower_bound, sorted.data, sorted.data + n, in.data, in.data + n, out.data);
  return bestOf({call}, out, [&](const Words &y) {
    for (int i = 0; i < n; i++)
      if ((y[i] > 0 && keys.at(y[i] - 1) >= needles[i]) || (y[i] < n && keys[y[i]] < needles[i])) return false;
    return true;
  });
}

static float gather(int n) {
  Words x = randomWords(n), from = column(n, [=](unsigned i) { return hash(i) % n; });
  Array<unsigned> in(x), map(from), out(n);
  return bestOf({THRUST(gather, map.data, map.data + n, in.data, out.data)}, out,
                [&](const Words &y) { return y == column(n, [&](unsigned i) { return x[from[i]]; }); });
}

static float scatter(int n) {
  Words x = randomWords(n), to = column(n, [=](unsigned i) { return i * 0x9e3779b1u & (n - 1); });
  Array<unsigned> in(x), map(to), out(n);
  return bestOf({THRUST(scatter, in.data, in.data + n, map.data, out.data)}, out,
                [&](const Words &y) { return x == column(n, [&](unsigned i) { return y[to[i]]; }); });
}

// Gives the keys and where each came from, as ours does.
static float merge(int n) {
  Words x = column(n, [=](unsigned i) { return unsigned(i * (0x1p32 / n)); }), other = sortedUnevenly(n);
  Array<unsigned> a(x), b(other), keys(2 * n), out(2 * n);
  x.insert(x.end(), other.begin(), other.end());
  thrust::counting_iterator<unsigned> places(0);
  Call call = CUB(DeviceMerge::MergePairs, a.data, places, n, b.data, places + n, n, keys.data, out.data);
  // CUB does not promise a stable merge.
  return bestOf({call}, out, [&](const Words &y) {
    Words merged = keys.read();
    unsigned balance = 0;
    for (int i = 0; i < 2 * n; i++) balance += hash(i) - hash(y[i]);
    return balance == 0 && std::is_sorted(merged.begin(), merged.end()) &&
           merged == column(2 * n, [&](unsigned i) { return x.at(y[i]); });
  });
}

static Works works{{"searchSorted", searchSorted}, {"gather", gather}, {"scatter", scatter}, {"shapes, merge", merge}};
