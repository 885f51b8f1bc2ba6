// Finds the members of a product's three operands, for the kernels that work in place.

// Lists the addresses of one member after another, without a division for each.
class AddressWalk {
 public:
  using Operands = std::array<const Matrices*, 3>;

  // Says whether blocks of evenly spaced members would be too short to pay.
  static bool is_needed(const GemmProblem& problem) {
    constexpr std::int64_t kShortAxis = 16;
    return problem.is_listed() || (problem.batch.rank > 1 && problem.batch.extent[0] < kShortAxis);
  }

  // Calls body(list, count) for the members [first, last), at most `most` at a time.
  template <class Body>
  static HWY_INLINE void for_each(const Batch& batch, const Operands& operands, std::int64_t first,
                                  std::int64_t last, std::int64_t most, const Body& body) {
    std::array<Addresses, kLongestList> list;
    for (most = std::min(most, kLongestList); first < last; first += most) {
      const auto count = static_cast<int>(std::min(most, last - first));
      fill(batch, operands, first, std::span(list).first(count));
      body(list.data(), count);
    }
  }

 private:
  static constexpr std::int64_t kLongestList = 64;

  static HWY_NOINLINE void fill(const Batch& batch, const Operands& operands, std::int64_t first,
                                std::span<Addresses> list) {
    const bool has_lines = batch.rank > 1;
    const std::int64_t length = batch.extent[0];
    const std::int64_t plane = has_lines ? length * batch.extent[1] : batch.count;
    while (!list.empty()) {
      const std::int64_t count =
          std::min(std::ssize(list), has_lines ? plane - first % plane : plane);
      const std::int64_t in_line = has_lines ? length - first % length : count;
      for (std::size_t k = 0; k < operands.size(); ++k) {
        const Matrices& operand = *operands[k];
        const std::ptrdiff_t stride = operand.batch_stride[0];
        const std::ptrdiff_t gap = operand.batch_stride[1] - length * stride;
        const bool is_listed = operand.is_listed();
        std::byte* at = operand.member(batch, first);
        std::int64_t left = in_line;
        for (Addresses& addresses : list.first(count)) {
          addresses[k] = is_listed ? reinterpret_cast<const ListedMatrix*>(at)->data : at;
          at += stride;
          if (!has_lines || --left > 0) continue;
          left = length;
          at += gap;
        }
      }
      first += count;
      list = list.subspan(count);
    }
  }
};
