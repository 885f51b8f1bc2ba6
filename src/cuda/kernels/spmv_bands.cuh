// A transposed sparse product whose entries are scattered. Taken column by column, each entry would
// cost a trip to memory for its value and another to L2 for x. Here a block keeps the sums of a
// wide band of columns in shared memory, and takes the band's entries in the order in which they
// are stored. All blocks then move through the values together, and neighbouring lanes share lines
// of x.
#pragma once

#include "cuda/kernels/sparse_member.cuh"

namespace ream::kernel {

template <class Plan>
class SparseBand {
 public:
  using T = typename Plan::T;
  static constexpr int kItems = kBandStep / Plan::kThreads;

  SparseBand(const SpmvArguments& arguments, Index member, unsigned band)
      : matrix_(arguments, member),
        bands_(arguments.bands),
        band_(band),
        first_(arguments.tiling.starts[band]),
        next_(arguments.tiling.starts[band + 1]),
        has_partials_(arguments.partials != nullptr) {}

  // While one step is added, the next one's numbers and the indices after those are on their way.
  void run() const {
    for (int i = threadIdx.x; i <= width(); i += Plan::kThreads) Plan::Sums::data()[i] = T{};
    const auto end = static_cast<unsigned>(next_.entry);
    if (first_.entry < end) {
      Terms terms = gather(find(first_.entry));
      Places places = find(first_.entry + kBandStep);
#pragma unroll 1
      for (unsigned step = first_.entry; step < end; step += kBandStep) {
        T products[kItems];
        Link links[kItems];
#pragma unroll
        for (int i = 0; i < kItems; ++i) {
          products[i] = multiply(terms.values[i], terms.xs[i]);
          links[i] = terms.links[i];
        }
        terms = gather(places);
        places = find(step + 2 * kBandStep);
        add(products, links);
      }
    }
    __syncthreads();
    finish();
  }

 private:
  static constexpr int kLongRun = 32;  // A leader leaves more followers than these to its warp.

  struct Places {
    unsigned positions[kItems], rows[kItems];
    Link links[kItems];
  };
  struct Terms {
    T values[kItems], xs[kItems];
    Link links[kItems];
  };

  // This many columns end in the band, and it leaves the next one open.
  int width() const { return static_cast<int>(next_.row - first_.row); }

  // Past the end, a thread reads the last entry again, with a link that adds it nowhere.
  Places find(unsigned step) const {
    const auto end = static_cast<unsigned>(next_.entry);
    Places places;
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      const unsigned wanted = step + threadIdx.x + i * Plan::kThreads;
      const unsigned entry = min(wanted, end - 1);
      places.positions[i] = load_read_only<Reading::kOnce>(bands_.positions + entry);
      places.rows[i] = load_read_only<Reading::kOnce>(bands_.rows + entry);
      places.links[i] =
          wanted < end ? load_read_only<Reading::kOnce>(bands_.links + entry) : Link{};
    }
    return places;
  }

  Terms gather(const Places& places) const {
    Terms terms;
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      terms.values[i] = matrix_.template value_at<Reading::kScattered>(places.positions[i]);
      terms.xs[i] = matrix_.x(places.rows[i]);
      terms.links[i] = places.links[i];
    }
    return terms;
  }

  static void add(const T (&products)[kItems], const Link (&links)[kItems]) {
    __syncthreads();
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      if (links[i].leads() || links[i].slot() == 0) continue;
      Plan::Followers::data()[links[i].slot()] = products[i];
      Plan::Counts::data()[links[i].slot()] = links[i].number();
    }
    __syncthreads();
#pragma unroll
    for (int i = 0; i < kItems; ++i) {
      const int begin = links[i].leads() ? links[i].slot() : 0;
      const int end = begin == 0 ? 0 : begin + Plan::Counts::data()[begin];
      T sum = products[i];
      if (__any_sync(kAllLanes, begin != 0)) {
        const auto follower = [](int slot) { return Plan::Followers::data()[slot]; };
        sum = sum + sum_in_warp<kLongRun>(follower, begin, end, 0, 1);
      }
      if (!links[i].leads()) continue;
      T& total = Plan::Sums::data()[links[i].number()];
      total = total + sum;
    }
  }

  void finish() const {
    const bool is_continued = matrix_.row_start(first_.row) < first_.entry;
    for (int i = threadIdx.x; i <= width(); i += Plan::kThreads) {
      const T sum = Plan::Sums::data()[i];
      if (i < width() && (i > 0 || !is_continued)) {
        matrix_.finish_row(first_.row + i, sum);
      } else if (has_partials_) {
        matrix_.partials(band_)[i == width() ? 1 : 0] = sum;
      }
    }
  }

  SparseMember<Plan> matrix_;
  const Bands& bands_;
  unsigned band_;
  TileStart first_, next_;
  bool has_partials_;
};

// Neighbouring blocks take the bands of one member, and so share its values in L2.
template <class Plan>
void spmv_bands(const SpmvArguments& arguments) {
  const auto bands = static_cast<unsigned>(arguments.tiling.count);
  SparseBand<Plan>(arguments, arguments.first + blockIdx.x / bands, blockIdx.x % bands).run();
}

}  // namespace ream::kernel
