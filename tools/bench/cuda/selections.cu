// Compactions.
#include "trial.cuh"
#include <cub/device/device_select.cuh>
#include <thrust/iterator/counting_iterator.h>

struct IsOdd {
  __host__ __device__ bool operator()(unsigned word) const { return word & 1; }
};

struct IsPositive {
  __host__ __device__ bool operator()(float value) const { return value > 0; }
};

static float compact(int n) {
  Words x = randomWords(n), expected;
  std::copy_if(x.begin(), x.end(), std::back_inserter(expected), IsOdd());
  Array<unsigned> in(x), out(n), kept(1);
  float milliseconds = timeOf(CUB(DeviceSelect::If, in.data, out.data, kept.data, n, IsOdd()));
  expect(out.read(kept.read()[0]) == expected);
  return milliseconds;
}

static float indicesWhere(int n) {
  std::vector<float> x = floats(n);
  Words expected;
  for (int i = 0; i < n; i++)
    if (x[i] > 0) expected.push_back(i);
  Array<float> in(x);
  Array<unsigned> out(n), kept(1);
  thrust::counting_iterator<unsigned> all(0);
  float milliseconds = timeOf(CUB(DeviceSelect::FlaggedIf, all, in.data, out.data, kept.data, n, IsPositive()));
  expect(out.read(kept.read()[0]) == expected);
  return milliseconds;
}

static Works works{{"compact", compact}, {"indicesWhere", indicesWhere}};
