#pragma once
#include "trial.cuh"
#include <cub/device/device_radix_sort.cuh>

// A sort of pairs, whose values are indices that were made beforehand.
template <bool IS_DESCENDING = false, typename T> float argsort(const std::vector<T> &x, int bits = 8 * sizeof(T)) {
  int n = x.size();
  Array<T> in(x), keys(n);
  Array<unsigned> values(indices(n)), out(n);
  Call call = [&](void *scratch, size_t &bytes) {
    if constexpr (IS_DESCENDING)
      return cub::DeviceRadixSort::SortPairsDescending(scratch, bytes, in.data, keys.data, values.data, out.data, n, 0, bits);
    else return cub::DeviceRadixSort::SortPairs(scratch, bytes, in.data, keys.data, values.data, out.data, n, 0, bits);
  };
  return bestOf({call}, out, [&](const Words &y) { return isOrder(x, y, IS_DESCENDING); });
}
