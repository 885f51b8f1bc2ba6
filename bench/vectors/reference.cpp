#include "reference.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>

#include "parallel.hpp"
#include "vector_arrays.hpp"

namespace ream::bench {
namespace {

constexpr int64_t kSamplesAtEachEnd = 8;
constexpr int64_t kSamplesBetween = 112;
constexpr uint64_t kSampleSeed = 21;
constexpr int64_t kTermsPerTask = int64_t{1} << 20;

// The worst-case bound of a sum grows with its length, and would pass anything at 2^26 terms in
// single precision. These sums have independent terms of mean zero, whose error stays near epsilon
// times the sum of the magnitudes at any length (Higham and Mary, Sharper probabilistic backward
// error analysis for basic linear algebra kernels with random data, 2020).
constexpr long double kEpsilons = 8;

// A sum, and that of its terms' magnitudes, by which its rounding errors scale.
struct Sum {
  Wide value = 0;
  long double scale = 0;

  void add(Wide term) { merge({term, std::abs(term.real()) + std::abs(term.imag())}); }

  void merge(const Sum& other) {
    value += other.value;
    scale += other.scale;
  }
};

std::set<int64_t> sampled_indices(int64_t count) {
  std::set<int64_t> indices;
  for (int64_t i = 0; i < std::min(count, kSamplesAtEachEnd); ++i)
    indices.insert({i, count - 1 - i});
  for (int64_t i = 0; i < kSamplesBetween; ++i) indices.insert(random_below(count, kSampleSeed, i));
  return indices;
}

int64_t longest_row(const Pattern& pattern) {
  const auto length = [&](int64_t row) {
    return pattern.row_start[row + 1] - pattern.row_start[row];
  };
  int64_t longest = 0;
  for (int64_t row = 1; row < pattern.rows(); ++row) {
    if (length(row) > length(longest)) longest = row;
  }
  return longest;
}

template <typename Real>
class Reference {
 public:
  Reference(const VectorProblem& problem, const Pattern& pattern)
      : problem_(problem), pattern_(pattern) {}

  std::vector<Sample> samples() const {
    std::set<int64_t> indices = sampled_indices(problem_.result_count());
    if (problem_.op == VectorOp::kSpmv) indices.insert(longest_row(pattern_));
    std::map<int64_t, Sum> sums;
    for (const int64_t index : indices) sums[index] = problem_.transposed() ? Sum() : sum_at(index);
    if (problem_.transposed()) add_columns(sums);
    std::vector<Sample> list;
    list.reserve(sums.size());
    for (const auto& [index, sum] : sums) list.push_back(sample_of(index, sum));
    return list;
  }

 private:
  Wide element(Input input, int64_t index) const {
    if (!complex_) return input_part<Real>(input, index);
    return {input_part<Real>(input, 2 * index), input_part<Real>(input, 2 * index + 1)};
  }

  Wide first(int64_t index) const { return element(first_input_, index); }
  Wide second(int64_t index) const { return element(kSecondInput, index); }

  // A norm's terms are all positive, so its error grows as the root of their number.
  Sample sample_of(int64_t index, const Sum& sum) const {
    const long double epsilon = (complex_ ? 2 : 1) * std::numeric_limits<Real>::epsilon();
    if (problem_.op != VectorOp::kNrm2) return {index, sum.value, kEpsilons * epsilon * sum.scale};
    const long double norm = std::sqrt(sum.value.real());
    return {index, norm, (std::sqrt(static_cast<long double>(problem_.n)) + 2) * epsilon * norm};
  }

  Sum sum_at(int64_t index) const {
    if (problem_.reduces()) return inner_product(index);
    if (problem_.op == VectorOp::kSpmv) return row_sum(index / problem_.n, index % problem_.n);
    const Wide alpha = element(Input::kPositive, index / problem_.n);
    Sum sum;
    if (problem_.op == VectorOp::kScal) sum.add(alpha * second(index));
    if (problem_.op == VectorOp::kHadamard) sum.add(first(index) * second(index));
    if (problem_.op == VectorOp::kAxpy || problem_.op == VectorOp::kEval) {
      sum.add(problem_.op == VectorOp::kAxpy ? alpha * first(index) : std::sqrt(first(index)));
      sum.add(second(index));
    }
    return sum;
  }

  Sum inner_product(int64_t member) const {
    std::vector<Sum> pieces(problem_.n / kTermsPerTask + 1);
    for_each_piece(problem_.n, kTermsPerTask, [&](int64_t begin, int64_t end) {
      Sum sum;
      for (int64_t i = begin; i < end; ++i) {
        const int64_t index = member * problem_.member_stride() + i * problem_.element_stride();
        const Wide x = first(index);
        sum.add(std::conj(x) * (problem_.op == VectorOp::kDot ? second(index) : x));
      }
      pieces[begin / kTermsPerTask] = sum;
    });
    Sum total;
    for (const Sum& piece : pieces) total.merge(piece);
    return total;
  }

  Sum row_sum(int64_t member, int64_t row) const {
    Sum sum;
    for (int64_t k = pattern_.row_start[row]; k < pattern_.row_start[row + 1]; ++k) {
      sum.add(first(member * problem_.entries + k) *
              second(member * problem_.n + pattern_.columns[k]));
    }
    return sum;
  }

  // For the transpose of one matrix, in one pass over its entries.
  void add_columns(std::map<int64_t, Sum>& sums) const {
    std::vector<bool> wanted(problem_.n);
    for (const auto& entry : sums) wanted[entry.first] = true;
    for (int64_t row = 0; row < problem_.n; ++row) {
      for (int64_t k = pattern_.row_start[row]; k < pattern_.row_start[row + 1]; ++k) {
        if (wanted[pattern_.columns[k]]) sums[pattern_.columns[k]].add(first(k) * second(row));
      }
    }
  }

  const VectorProblem& problem_;
  const Pattern& pattern_;
  bool complex_ = is_complex(problem_.type);
  Input first_input_ = first_input(problem_);
};

template <typename Real>
Wide fetch(Device& device, const std::byte* address, int64_t bytes) {
  std::array<Real, 2> parts{};
  device.download(parts.data(), address, bytes, 1, bytes);
  return {parts[0], parts[1]};
}

}  // namespace

std::vector<Sample> expected_samples(const VectorProblem& problem, const Pattern& pattern) {
  return is_single(problem.type) ? Reference<float>(problem, pattern).samples()
                                 : Reference<double>(problem, pattern).samples();
}

void check_samples(Device& device, const std::byte* result, Type type,
                   const std::vector<Sample>& samples) {
  device.wait();
  const int64_t bytes = element_bytes(type);
  const auto read = is_single(type) ? fetch<float> : fetch<double>;
  for (const Sample& sample : samples) {
    const Wide found = read(device, result + sample.index * bytes, bytes);
    if (std::abs(found - sample.value) <= sample.bound) continue;
    std::ostringstream message;
    message << "element " << sample.index << " is " << found << ", off by "
            << std::abs(found - sample.value) << ", and the bound is " << sample.bound;
    throw std::runtime_error(message.str());
  }
}

}  // namespace ream::bench
