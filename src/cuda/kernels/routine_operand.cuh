// Finds the members of a routine's operand, and moves them to and from tiles and registers.
#pragma once

#include "cuda/kernels/access.cuh"
#include "cuda/kernels/routine_arguments.cuh"

namespace ream::kernel {

template <int Bytes>
void move_bytes(char* to, const char* from) {
  if constexpr (Bytes == 1) {
    *to = *from;
  } else {
    using Unit = Pack<unsigned, Bytes / 4>;
    *reinterpret_cast<Unit*>(to) = *reinterpret_cast<const Unit*>(from);
  }
}

// A member's axes are given in the order in which they lie in memory, the fastest first. Its
// elements have that order on the chip too.
template <class Plan, class T, OperandShape Shape, int... Extent>
class Operand {
 public:
  explicit Operand(const typename Plan::Arguments& arguments) : arguments_(arguments) {}

  char* member(Index number) const {
    char* const data = reinterpret_cast<char*>(bits_at<sizeof(Word)>(Shape.position));
    if constexpr (Shape.spacing == Spacing::kPacked) {
      return data + number * kBytes;
    } else if constexpr (Shape.spacing == Spacing::kLinear) {
      return data + number * stride_number(0);
    } else if constexpr (Shape.spacing == Spacing::kNested) {
      const Place<Shape.batch_strides> place(arguments_.axes, number);
      Index offset = 0;
#pragma unroll
      for (int axis = 0; axis < Shape.batch_strides; ++axis) {
        offset += place.along[axis] * stride_number(axis);
      }
      return data + offset;
    } else {
      return data;
    }
  }

  // An even operand has only the stride of axis 0.
  Index stride(int axis) const {
    if constexpr (Shape.dense) return sizeof(T);
    return stride_number(Shape.batch_strides + axis);
  }

  // These two move a whole member between memory and a thread's own array.
  void read(Index number, T* to) const {
    if constexpr (Shape.by_value) {
      const Word words[]{bits_at<sizeof(Word)>(Shape.position),
                         sizeof(T) > sizeof(Word) ? bits_at<sizeof(Word)>(Shape.position + 8) : 0};
      memcpy(to, words, sizeof(T));
    } else {
      const char* const from = member(number);
#pragma unroll
      for (int i = 0; i < kElements; ++i) to[i] = load_element<T>(from + offset_of(i));
    }
  }
  void write(Index number, const T* from) const {
    char* const to = member(number);
#pragma unroll
    for (int i = 0; i < kElements; ++i)
      store_element<sizeof(RealOf<T>)>(from[i], to + offset_of(i));
  }

  // Starts to bring a member into L2. A long one would only push out what is needed sooner.
  void prefetch(const char* member) const {
    constexpr int kMostBytes = 1024;
#pragma unroll 16
    for (int i = 0; i < smaller(kBytes, kMostBytes) / static_cast<int>(sizeof(T)); ++i) {
      kernel::prefetch(member + offset_of(i));
    }
  }

  // The whole block calls this, to move those of its members for which is_wanted(index). It
  // `takes_all` if they are Plan::kMembers, and all are wanted.
  template <bool Loads, class Wanted>
  __forceinline__ void copy(char* tiles, Index first, bool takes_all, Wanted is_wanted) const {
    char* const tile = tiles + Shape.offset;
    if constexpr (kIsOneStretch) {
      if (takes_all) return copy_stretch<Loads>(tile, member(first));
    }
    // A team of threads takes each member. Neighbouring threads touch neighbouring addresses.
    constexpr int kTeams = Shape.interleaved ? Plan::kMembers : Plan::kThreads / kTeam;
    const int team = Shape.interleaved ? threadIdx.x % kTeams : threadIdx.x / kTeam;
    const int rank = Shape.interleaved ? threadIdx.x / kTeams : threadIdx.x % kTeam;
    if (kTeams * kTeam < Plan::kThreads && rank >= kTeam) return;
    char* const inner = tile + opaque(team * Shape.pitch + rank * kUnit);
    const int own = Shape.dense ? rank * kUnit : 0;
    // Without a test for each member, the addresses of packed ones differ by constants. The
    // compiler keeps those in the instructions only if it cannot see into the first address.
    constexpr int kRounds = ceil_div(Plan::kMembers, kTeams);
    if (Shape.spacing == Spacing::kPacked && !kIsOneStretch && kRounds > 1 && takes_all) {
      constexpr int kUnroll = kRounds * ceil_div(kUnits, kTeam) > kMostUnrolled ? 2 : kRounds;
      char* const outer = member(0) + opaque((first + team) * kBytes + own);
#pragma unroll kUnroll
      for (int ahead = 0; ahead < Plan::kMembers; ahead += kTeams) {
        if (ahead + kTeams <= Plan::kMembers || team < Plan::kMembers - ahead) {
          copy_member<Loads>(inner + ahead * Shape.pitch, outer + ahead * kBytes, rank);
        }
      }
      return;
    }
#pragma unroll 1
    for (int ahead = 0; ahead < Plan::kMembers; ahead += kTeams) {
      if (is_wanted(team + ahead)) {
        copy_member<Loads>(inner + ahead * Shape.pitch, member(first + team + ahead) + own, rank);
      }
    }
  }

 private:
  static constexpr int kElements = (1 * ... * Extent);
  static constexpr int kBytes = kElements * sizeof(T);
  static constexpr bool kIsContiguous = Shape.dense && !Shape.interleaved;
  static constexpr int kMostUnrolled = 64;

  // One copy moves a unit, which has this many bytes.
  static constexpr int kUnit = [] {
    const int bits = Shape.alignment | Shape.offset | Shape.pitch | kVectorBytes |
                     (kIsContiguous ? kBytes : static_cast<int>(sizeof(T)));
    return bits % 4 == 0 ? bits & -bits : 1;
  }();
  static constexpr int kUnits = kBytes / kUnit;
  static constexpr int kTeam = [] {
    int threads = 1;
    while (threads < kUnits && threads < kWarp) threads *= 2;
    return Shape.interleaved ? Plan::kThreads / Plan::kMembers : threads;
  }();

  // Packed members without padding make one stretch, whose vectors may run across members.
  static constexpr bool kIsOneStretch =
      Shape.spacing == Spacing::kPacked && Shape.pitch == kBytes &&
      (Shape.alignment | Shape.offset | Plan::kMembers * kBytes) % kVectorBytes == 0;

  template <int Bytes>
  Word bits_at(int position) const {
    const int word = position / sizeof(Word);
    const int skipped = position % sizeof(Word);
    Word bits = arguments_.words[word] >> 8 * skipped;
    if (skipped + Bytes > sizeof(Word)) bits |= arguments_.words[word + 1] << 8 * (8 - skipped);
    return bits;
  }

  Index stride_number(int number) const {
    constexpr int kAbsent = 8 * (sizeof(Word) - Shape.stride_bytes);
    const int position = Shape.position + sizeof(Word) + number * Shape.stride_bytes;
    return static_cast<Index>(bits_at<Shape.stride_bytes>(position) << kAbsent) >> kAbsent;
  }

  Index offset_of(int element) const {
    if constexpr (Shape.even) return element * stride(0);
    Index offset = 0;
    int axis = 0;
    unsigned rest = element;
    ((offset += rest % Extent * stride(axis++), rest /= Extent), ...);
    return offset;
  }

  template <bool Loads, int Bytes>
  static void move(char* inner, char* outer) {
    if constexpr (!Loads) {
      move_bytes<Bytes>(outer, inner);
    } else if constexpr (Plan::kIsOnChip && Bytes > 1) {
      start_copy<Bytes, Shape.interleaved>(inner, outer);
    } else {
      move_bytes<Bytes>(inner, outer);
    }
  }

  template <bool Loads>
  static __forceinline__ void copy_stretch(char* inner, char* outer) {
    constexpr int kSweep = Plan::kThreads * kVectorBytes;
    constexpr int kPasses = ceil_div(Plan::kMembers * kBytes, kSweep);
    constexpr int kUnroll = kPasses > kMostUnrolled ? 8 : kPasses;
    const int own = threadIdx.x * kVectorBytes;
#pragma unroll kUnroll
    for (int pass = 0; pass < kPasses; ++pass) {
      if (pass + 1 < kPasses || own < Plan::kMembers * kBytes - pass * kSweep) {
        move<Loads, kVectorBytes>(inner + own + pass * kSweep, outer + own + pass * kSweep);
      }
    }
  }

  // `inner` leads to the thread's first unit, and so does `outer` if the member is dense.
  template <bool Loads>
  __forceinline__ void copy_member(char* inner, char* outer, int rank) const {
    constexpr int kPasses = ceil_div(kUnits, kTeam);
    constexpr int kUnroll = smaller(kPasses, 16);
    constexpr int kParts = ceil_div(sizeof(T), kUnit);  // An element takes so many units.
#pragma unroll kUnroll
    for (int pass = 0; pass < kPasses; ++pass) {
      const int ahead = pass * kTeam;
      const int unit = rank + ahead;
      const Index offset =
          Shape.dense ? ahead * kUnit : offset_of(unit / kParts) + unit % kParts * kUnit;
      if (kUnits % kTeam == 0 || pass + 1 < kPasses || rank < kUnits % kTeam) {
        move<Loads, kUnit>(inner + ahead * kUnit, outer + offset);
      }
    }
  }

  const typename Plan::Arguments& arguments_;
};

}  // namespace ream::kernel
