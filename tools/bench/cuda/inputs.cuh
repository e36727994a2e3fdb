// The data of inputs.ts.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

using Words = std::vector<unsigned>;

template <typename Formula> auto column(int n, Formula at) {
  std::vector<decltype(at(0u))> all(n);
  for (int i = 0; i < n; i++) all[i] = at(unsigned(i));
  return all;
}

inline unsigned hash(unsigned index) {
  unsigned word = (index + 1) * 0x9e3779b1u;
  word = (word ^ (word >> 16)) * 0x85ebca6bu;
  word = (word ^ (word >> 13)) * 0xc2b2ae35u;
  return word ^ (word >> 16);
}

inline unsigned otherHash(unsigned index) { return hash(~index); }
inline double floatAt(unsigned index) { return int(hash(index)) / 2147483648.0; }

inline Words indices(int n) { return column(n, [](unsigned i) { return i; }); }
inline Words randomWords(int n) { return column(n, [](unsigned i) { return hash(i); }); }
inline std::vector<float> floats(int n) { return column(n, [](unsigned i) { return float(floatAt(i)); }); }

inline std::vector<double> doubles(int n) {
  return column(n, [](unsigned i) { return floatAt(i) + (otherHash(i) >> 11) * 0x1p-52; });
}

inline Words evenKeys(int count, int n) {
  return column(n, [=](unsigned i) { return otherHash(i) % unsigned(std::min(count, n)); });
}

inline Words sortedUnevenly(int n) {
  return column(n, [=](unsigned i) { return unsigned(double(i) / n * (double(i) / n) * 0x1p32); });
}

// In place of the size of a row.
constexpr int RAGGED = 0;

inline std::vector<int> offsetsOf(int size, int n) {
  if (size != RAGGED) return column(std::max(n / size, 1) + 1, [=](unsigned k) { return std::min(n, int(k) * size); });
  return column((n + 99) / 100 + 2, [=](unsigned k) { return k == 0 ? 0 : std::min(n, int(100 * k - hash(k) % 100)); });
}
