// Reductions and scans of a whole input.
#include "trial.cuh"
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <numeric>

static float reduce(int n) {
  Words x = randomWords(n);
  Array<unsigned> in(x), out(1);
  return bestOf({CUB(DeviceReduce::Sum, in.data, out.data, n)}, out,
                [&](const Words &y) { return y[0] == std::accumulate(x.begin(), x.end(), 0u); });
}

template <typename T> static float inexactSum(const std::vector<T> &x, double errorOfEach) {
  Array<T> in(x), out(1);
  double expected = double(std::accumulate(x.begin(), x.end(), 0.0L));
  return bestOf({CUB(DeviceReduce::Sum, in.data, out.data, int(x.size()))}, out,
                [&](const std::vector<T> &y) { return std::fabs(y[0] - expected) <= errorOfEach * x.size(); });
}

static float argmax(int n) {
  std::vector<float> x = floats(n);
  Array<float> in(x), greatest(1);
  Array<int64_t> out(1);
  return bestOf({CUB(DeviceReduce::ArgMax, in.data, greatest.data, out.data, n)}, out,
                [&](const auto &y) { return y[0] == std::max_element(x.begin(), x.end()) - x.begin(); });
}

static float scan(int n) {
  Words x = randomWords(n);
  Array<unsigned> in(x), out(n);
  std::partial_sum(x.begin(), x.end(), x.begin());
  return bestOf({CUB(DeviceScan::InclusiveSum, in.data, out.data, n)}, out, [&](const Words &y) { return y == x; });
}

static Works works{
    {"reduce", reduce},
    {"reduce f32", [](int n) { return inexactSum(floats(n), 5e-6); }},
    {"sum f64", [](int n) { return inexactSum(doubles(n), 1e-12); }},
    {"argmax", argmax},
    {"scan", scan},
};
