// Sorts of segments, by the quicker of CUB's two.
#include "trial.cuh"
#include <cub/device/device_segmented_radix_sort.cuh>
#include <cub/device/device_segmented_sort.cuh>

static float sort(int size, int n) {
  Words x = randomWords(n);
  std::vector<int> offsets = offsetsOf(size, n);
  int count = offsets.size() - 1;
  Array<unsigned> in(x), out(n);
  Array<int> starts(offsets);
  Call bySize = CUB(DeviceSegmentedSort::SortKeys, in.data, out.data, n, count, starts.data, starts.data + 1);
  Call byRadix = CUB(DeviceSegmentedRadixSort::SortKeys, in.data, out.data, n, count, starts.data, starts.data + 1);
  return bestOf({bySize, byRadix}, out, [&](const Words &y) {
    for (int k = 0; k < count; k++)
      if (!isSorted(x, y, offsets[k], offsets[k + 1])) return false;
    return true;
  });
}

static Works works{
    {"sort, rows of 32", [](int n) { return sort(32, n); }},
    {"sort, rows of 1024", [](int n) { return sort(1024, n); }},
    {"sort, ragged", [](int n) { return sort(RAGGED, n); }},
};
