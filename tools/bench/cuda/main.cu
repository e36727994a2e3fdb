// Times NVIDIA's CUB and Thrust. The first argument is the milliseconds of a batch. Each other is work:exponent, and
// gets a line with its milliseconds, or with what went wrong.
#include "trial.cuh"
#include <cstdio>
#include <map>

static float batchMilliseconds;

// A function's own variable is ready whichever file starts first.
static std::map<std::string, Work> &allWorks() {
  static std::map<std::string, Work> all;
  return all;
}

Works::Works(std::initializer_list<std::pair<std::string, Work>> works) { allWorks().insert(works.begin(), works.end()); }

// The median of five batches, after some that warm up.
float timeOf(const Call &call) {
  constexpr int WARM_UPS = 6, BATCHES = 5;
  size_t bytes = 0;
  succeed(call(nullptr, bytes));
  Array<char> scratch(bytes + 1);
  cudaEvent_t start, end;
  cudaEventCreate(&start);
  cudaEventCreate(&end);
  std::vector<float> times;
  for (int batch = 0, runs = 1; batch < WARM_UPS + BATCHES; batch++) {
    cudaEventRecord(start);
    for (int run = 0; run < runs; run++) succeed(call(scratch.data, bytes));
    cudaEventRecord(end);
    succeed(cudaEventSynchronize(end));
    float took;
    cudaEventElapsedTime(&took, start, end);
    if (batch >= WARM_UPS) times.push_back(took / runs);
    else runs = int(batchMilliseconds * runs / took) + 1;
  }
  succeed(cudaGetLastError());
  std::sort(times.begin(), times.end());
  return times[BATCHES / 2];
}

int main(int count, char **arguments) {
  batchMilliseconds = std::stof(arguments[1]);
  for (int k = 2; k < count; k++) {
    std::string job = arguments[k];
    size_t colon = job.find(':');
    try {
      auto work = allWorks().find(job.substr(0, colon));
      if (work == allWorks().end()) throw std::runtime_error("no such work");
      printf("%g\n", work->second(1 << std::stoi(job.substr(colon + 1))));
    } catch (const std::exception &error) {
      printf("%s\n", error.what());
    }
    fflush(stdout);
  }
}
