#pragma once

#include "cpu/arithmetic.hpp"
#include "cpu/vectors/sums.hpp"
#include "cpu/vectors/walk.hpp"

namespace ream::cpu {

// The most members that are summed together.
inline constexpr std::int64_t kTile = 256;

// Sums across neighbouring members, an element of each at a time, for batches that lie closer than
// a member's elements do. A member's terms are added in order, in stretches whose sums are too.
template <Reduction kKind, class T>
class CrossSums {
 public:
  explicit CrossSums(const ReductionProblem& problem)
      : problem_(problem),
        y_matrices_(kHasY ? problem.y : problem.x),
        x_(problem.elements, problem.x_stride, sizeof(T)),
        y_(problem.elements, kHasY ? problem.y_stride : problem.x_stride, sizeof(T)) {}

  // Of members along the batch's first axis.
  void of_neighbours(std::int64_t first, std::int64_t count, Scalar* sums) const {
    const std::byte* const x = problem_.x.member(problem_.batch, first);
    const std::byte* const y = y_matrices_.member(problem_.batch, first);
    const std::int64_t length = problem_.elements.count;
    const auto stretch = static_cast<std::int64_t>(std::max(64.0, std::sqrt(length)));
    std::fill_n(sums, count, Scalar{});
    for (std::int64_t start = 0; start < length; start += stretch) {
      Parts re;
      Parts im;
      std::fill_n(re.begin(), count, 0);
      if (kComplexSum) std::fill_n(im.begin(), count, 0);
      for (std::int64_t i = start; i < std::min(length, start + stretch); ++i) {
        add_terms(x + x_.run_at(i).offset, y + y_.run_at(i).offset, count, re, im);
      }
      for (std::int64_t i = 0; i < count; ++i) sums[i] += Scalar(re[i], kComplexSum ? im[i] : 0);
    }
  }

 private:
  static constexpr bool kHasY = kKind != Reduction::kNorm;
  static constexpr bool kComplexSum = kHasY && !std::floating_point<T>;
  using Parts = std::array<double, kTile>;

  static void add_term(const std::byte* x_element, const std::byte* y_element, double& re,
                       double& im) {
    const auto* x = reinterpret_cast<const RealOf<T>*>(x_element);
    const auto* y = kHasY ? reinterpret_cast<const RealOf<T>*>(y_element) : x;
    re = std::fma(double{x[0]}, double{y[0]}, re);
    if constexpr (!std::floating_point<T>) {
      const double x_im = kKind == Reduction::kDot ? x[1] : -x[1];
      re = std::fma(-x_im, double{y[1]}, re);
      if (kComplexSum) im = std::fma(x_im, double{y[0]}, std::fma(double{x[0]}, double{y[1]}, im));
    }
  }

  void add_terms(const std::byte* x, const std::byte* y, std::int64_t count, Parts& re,
                 Parts& im) const {
    constexpr std::int64_t kBytes = sizeof(T);
    const std::int64_t x_stride = problem_.x.batch_stride[0];
    const std::int64_t y_stride = y_matrices_.batch_stride[0];
    if (x_stride == kBytes && y_stride == kBytes) {
#pragma omp simd
      for (std::int64_t i = 0; i < count; ++i) {
        add_term(x + i * kBytes, y + i * kBytes, re[i], im[i]);
      }
    } else {
      for (std::int64_t i = 0; i < count; ++i) {
        add_term(x + i * x_stride, y + i * y_stride, re[i], im[i]);
      }
    }
  }

  const ReductionProblem& problem_;
  const Matrices& y_matrices_;
  Walk x_, y_;
};

}  // namespace ream::cpu
