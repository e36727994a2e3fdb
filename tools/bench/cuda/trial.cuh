// What each work needs to be listed, timed and checked.
#pragma once
#include "inputs.cuh"
#include <cuda_runtime.h>
#include <functional>
#include <initializer_list>
#include <stdexcept>
#include <string>

// Gives the milliseconds for an input of this length, and throws if the result was wrong.
using Work = std::function<float(int)>;

// One of these in each file gives its works to main.cu, under their names in works.ts.
struct Works {
  Works(std::initializer_list<std::pair<std::string, Work>> works);
};

// As CUB's own: without scratch, it only says how much it needs.
using Call = std::function<cudaError_t(void *, size_t &)>;

float timeOf(const Call &call);

inline void expect(bool isRight) {
  if (!isRight) throw std::runtime_error("wrong result");
}

inline void succeed(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

// An array on the device. Thrust's takes seconds to compile in each file.
template <typename T> struct Array {
  T *data;
  const size_t length;

  explicit Array(size_t length) : length(length) {
    succeed(cudaMalloc(&data, length * sizeof(T)));
    succeed(cudaMemset(data, 0, length * sizeof(T)));
  }
  explicit Array(const std::vector<T> &from) : Array(from.size()) {
    succeed(cudaMemcpy(data, from.data(), length * sizeof(T), cudaMemcpyHostToDevice));
  }
  Array(const Array &) = delete;
  ~Array() { cudaFree(data); }

  std::vector<T> read(size_t most = SIZE_MAX) const {
    std::vector<T> all(std::min(most, length));
    succeed(cudaMemcpy(all.data(), data, all.size() * sizeof(T), cudaMemcpyDeviceToHost));
    return all;
  }
};

// The time of the quickest way to fill `output`. Each starts from zeros, and is checked.
template <typename T, typename Check> float bestOf(std::initializer_list<Call> ways, Array<T> &output, Check isRight) {
  float best = INFINITY;
  for (const Call &way : ways) {
    succeed(cudaMemset(output.data, 0, output.length * sizeof(T)));
    best = std::min(best, timeOf(way));
    expect(isRight(output.read()));
  }
  return best;
}

// A call of one of CUB's functions, whose first two arguments are its scratch.
#define CUB(function, ...) Call([&](void *scratch, size_t &bytes) { return cub::function(scratch, bytes, __VA_ARGS__); })

// In order from `start` to `end`, and with the same sum of a hash of each element.
inline bool isSorted(const Words &x, const Words &y, size_t start, size_t end) {
  unsigned balance = 0;
  for (size_t i = start; i < end; i++) balance += hash(x[i]) - hash(y[i]);
  return balance == 0 && std::is_sorted(y.begin() + start, y.begin() + end);
}

// Whether `y` is the stable order of `x`. Pairs of key and index that strictly rise cannot repeat.
template <typename T> bool isOrder(const std::vector<T> &x, const Words &y, bool isDescending = false) {
  for (size_t i = 1; i < y.size(); i++) {
    T a = x.at(y[i - 1]), b = x.at(y[i]);
    if (!(a == b ? y[i - 1] < y[i] : (a > b) == isDescending)) return false;
  }
  return true;
}
