// Sorts of u32, and the distinct keys that a sort finds.
#include "argsort.cuh"
#include <cub/device/device_run_length_encode.cuh>

static float sort(int n) {
  Words x = randomWords(n);
  Array<unsigned> in(x), out(n);
  return bestOf({CUB(DeviceRadixSort::SortKeys, in.data, out.data, n)}, out,
                [&](const Words &y) { return isSorted(x, y, 0, n); });
}

// The keys are `keyOf` each rank, and rise with it.
template <typename Key> static float unique(int n, Words ranks, Key keyOf) {
  Words expected(1000);
  for (unsigned rank : ranks) expected[rank]++;
  expected.erase(std::remove(expected.begin(), expected.end(), 0u), expected.end());
  Array<unsigned> in(column(n, [&](unsigned i) { return keyOf(ranks[i]); })), sorted(n), keys(n), counts(n), runs(1);
  Call sort = CUB(DeviceRadixSort::SortKeys, in.data, sorted.data, n);
  Call encode = CUB(DeviceRunLengthEncode::Encode, sorted.data, keys.data, counts.data, runs.data, n);
  float milliseconds = timeOf([&](void *scratch, size_t &bytes) {
    size_t forSort = bytes, forEncode = bytes;
    succeed(sort(scratch, forSort));
    succeed(encode(scratch, forEncode));
    bytes = std::max(forSort, forEncode);
    return cudaSuccess;
  });
  expect(counts.read(runs.read()[0]) == expected);
  return milliseconds;
}

static float uniqueScattered(int n) {
  Words ranks = column(n, [](unsigned i) { return otherHash(i) % 1000; });
  return unique(n, ranks, [](unsigned rank) { return (rank << 22) + (hash(rank) >> 10); });
}

static Works works{
    {"sort", sort},
    {"sortByKey", [](int n) { return argsort(randomWords(n)); }},
    {"argsort", [](int n) { return argsort(randomWords(n)); }},
    {"argsort, keys below 2^16", [](int n) { return argsort(evenKeys(1 << 16, n)); }},
    {"unique", uniqueScattered},
    {"unique, small keys", [](int n) { return unique(n, evenKeys(1000, n), [](unsigned rank) { return rank; }); }},
};
