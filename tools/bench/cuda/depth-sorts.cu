// Sorts of distances from a camera, the farthest first.
#include "argsort.cuh"

static double depthAt(unsigned index) { return 1 + 99 * std::fabs(floatAt(index)); }

static float depths(int n) { return argsort<true>(column(n, [](unsigned i) { return float(depthAt(i)); })); }

static float shortDepths(int n) {
  return argsort<true>(column(n, [](unsigned i) { return 0x3c00 + unsigned(1024 * std::log2(depthAt(i))); }), 16);
}

static Works works{{"argsort, depths", depths}, {"argsort, 16-bit depths", shortDepths}};
