// Reductions and scans of segments, and of runs of equal keys.
#include "trial.cuh"
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>

template <int SIZE> struct RowOf {
  __host__ __device__ unsigned operator()(unsigned index) const { return index / SIZE; }
};

// Keys that are computed, and so cost no memory traffic.
template <int SIZE> static auto rowNumbers() {
  return thrust::make_transform_iterator(thrust::counting_iterator<unsigned>(0), RowOf<SIZE>());
}

static bool areSums(const std::vector<float> &x, const std::vector<int> &offsets, const std::vector<float> &y,
                    bool ofEachPrefix) {
  for (size_t k = 0; k + 1 < offsets.size(); k++) {
    double sum = 0;
    for (int i = offsets[k]; i < offsets[k + 1]; i++) {
      sum += x[i];
      if (ofEachPrefix && !(std::fabs(y[i] - sum) <= 1e-5 * (i + 1 - offsets[k]))) return false;
    }
    if (!ofEachPrefix && !(std::fabs(y[k] - sum) <= 1e-5 * (offsets[k + 1] - offsets[k]))) return false;
  }
  return true;
}

template <int SIZE> static float reduce(int n) {
  std::vector<float> x = floats(n);
  std::vector<int> offsets = offsetsOf(SIZE, n);
  int count = offsets.size() - 1;
  Array<float> in(x), out(count);
  Array<int> starts(offsets), runs(1);
  auto isRight = [&](const std::vector<float> &y) { return areSums(x, offsets, y, false); };
  Call byOffsets = CUB(DeviceSegmentedReduce::Sum, in.data, out.data, count, starts.data, starts.data + 1);
  if constexpr (SIZE == RAGGED) return bestOf({byOffsets}, out, isRight);
  else {
    // The first gives each row a whole block, which wastes most of it on a short one.
    Call byKeys = CUB(DeviceReduce::ReduceByKey, rowNumbers<SIZE>(), thrust::make_discard_iterator(), in.data, out.data,
                      runs.data, cuda::std::plus<>(), n);
    return bestOf({byOffsets, byKeys}, out, isRight);
  }
}

template <int SIZE> static float scan(int n) {
  std::vector<float> x = floats(n);
  Array<float> in(x), out(n);
  return bestOf({CUB(DeviceScan::InclusiveSumByKey, rowNumbers<SIZE>(), in.data, out.data, n)}, out,
                [&](const std::vector<float> &y) { return areSums(x, offsetsOf(SIZE, n), y, true); });
}

template <int SIZE> static float argmax(int n) {
  std::vector<float> x = floats(n);
  std::vector<int> offsets = offsetsOf(SIZE, n);
  int count = offsets.size() - 1;
  Array<float> in(x);
  Array<int> starts(offsets);
  Array<cub::KeyValuePair<int, float>> out(count);
  Call call = CUB(DeviceSegmentedReduce::ArgMax, in.data, out.data, count, starts.data, starts.data + 1);
  return bestOf({call}, out, [&](const auto &y) {
    for (int k = 0; k < count; k++) {
      auto row = x.begin() + offsets[k];
      if (y[k].key != std::max_element(row, x.begin() + offsets[k + 1]) - row) return false;
    }
    return true;
  });
}

static float reduceByKey(int n) {
  Words x = randomWords(n), keys = column(n, [](unsigned i) { return i >> 4; }), expected(n);
  for (int i = 0; i < n; i++) expected[keys[i]] += x[i];
  Array<unsigned> in(x), keysIn(keys), keysOut(n), out(n), runs(1);
  Call call = CUB(DeviceReduce::ReduceByKey, keysIn.data, keysOut.data, in.data, out.data, runs.data,
                  cuda::std::plus<>(), n);
  return bestOf({call}, out, [&](const Words &y) { return y == expected && runs.read()[0] == keys.back() + 1; });
}

static Works works{
    {"reduce, rows of 16", reduce<16>},
    {"reduce, rows of 1024", reduce<1024>},
    {"reduce, ragged", reduce<RAGGED>},
    {"scan, rows of 1024", scan<1024>},
    {"shapes, argmax of rows of 16", argmax<16>},
    {"shapes, argmax of rows of 32768", argmax<32768>},
    {"reduceByKey", reduceByKey},
};
