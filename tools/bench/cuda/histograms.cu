// Histograms. CUB has no weighted one, so that is written here.
#include "trial.cuh"
#include <cub/device/device_histogram.cuh>

constexpr int BINS = 256;

static float ofBytes(int n) {
  Words x = column(n, [](unsigned i) { return hash(i) >> 24; }), expected(BINS);
  for (unsigned word : x) expected[word]++;
  Array<unsigned> in(x), out(BINS);
  Call call = CUB(DeviceHistogram::HistogramEven, in.data, out.data, BINS + 1, 0u, unsigned(BINS), n);
  return bestOf({call}, out, [&](const Words &y) { return y == expected; });
}

static float overRange(int n) {
  std::vector<float> x = floats(n);
  // CUB finds a bin in float arithmetic, so an element at an edge may count on either side of it.
  Words surely(BINS), possibly(BINS);
  for (float value : x) {
    int low = int(std::floor((value + 1.0 - 1e-6) * BINS / 2)), high = int((value + 1.0 + 1e-6) * BINS / 2);
    if (low == high) surely[low]++;
    for (int bin = std::max(low, 0); bin <= std::min(high, BINS - 1); bin++) possibly[bin]++;
  }
  Array<float> in(x);
  Array<unsigned> out(BINS);
  Call call = CUB(DeviceHistogram::HistogramEven, in.data, out.data, BINS + 1, -1.f, 1.f, n);
  return bestOf({call}, out, [&](const Words &y) {
    for (int bin = 0; bin < BINS; bin++)
      if (y[bin] < surely[bin] || y[bin] > possibly[bin]) return false;
    return true;
  });
}

// A block adds into `copies` histograms in shared memory, which its warps take in turn, and then into `sums`.
__global__ void addWeights(const uint4 *bins, const float4 *weights, int quads, int copies, float *sums) {
  extern __shared__ float partial[];
  for (int k = threadIdx.x; k < copies * BINS; k += blockDim.x) partial[k] = 0;
  __syncthreads();
  float *mine = partial + (threadIdx.x / 32 % copies) * BINS;
  for (int quad = blockIdx.x * blockDim.x + threadIdx.x; quad < quads; quad += gridDim.x * blockDim.x) {
    uint4 bin = bins[quad];
    float4 weight = weights[quad];
    if (bin.x < BINS) atomicAdd(mine + bin.x, weight.x);
    if (bin.y < BINS) atomicAdd(mine + bin.y, weight.y);
    if (bin.z < BINS) atomicAdd(mine + bin.z, weight.z);
    if (bin.w < BINS) atomicAdd(mine + bin.w, weight.w);
  }
  __syncthreads();
  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x) {
    float total = 0;
    for (int copy = 0; copy < copies; copy++) total += partial[copy * BINS + bin];
    atomicAdd(sums + bin, total);
  }
}

static float weighted(int n) {
  Words x = evenKeys(BINS, n);
  std::vector<float> w = floats(n);
  std::vector<double> expected(BINS), magnitude(BINS);
  for (int i = 0; i < n; i++) {
    expected[x[i]] += w[i];
    magnitude[x[i]] += std::fabs(w[i]);
  }
  Array<unsigned> bins(x);
  Array<float> weights(w), sums(BINS);
  int processors = 1;
  cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
  auto shape = [&](int threads, int blocksOnEach, int copies) -> Call {
    return [&, threads, blocksOnEach, copies](void *, size_t &) {
      cudaError_t status = cudaMemsetAsync(sums.data, 0, BINS * sizeof(float));
      addWeights<<<processors * blocksOnEach, threads, copies * BINS * sizeof(float)>>>(
          reinterpret_cast<uint4 *>(bins.data), reinterpret_cast<float4 *>(weights.data), n / 4, copies, sums.data);
      return status;
    };
  };
  auto isRight = [&](const std::vector<float> &y) {
    for (int bin = 0; bin < BINS; bin++)
      if (!(std::fabs(y[bin] - expected[bin]) <= 1e-5 * magnitude[bin])) return false;
    return true;
  };
  return bestOf({shape(256, 8, 8), shape(512, 4, 16), shape(1024, 2, 32), shape(1024, 2, 1)}, sums, isRight);
}

static Works works{{"histogram", ofBytes}, {"histogram over a range", overRange}, {"histogram, f32 weights", weighted}};
