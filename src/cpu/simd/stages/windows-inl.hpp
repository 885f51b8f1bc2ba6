// Where the batch runs fastest but has gaps or a mask, an element of a group's members lies within
// a few vectors of memory, which are its windows. Permuting those is quicker than a move for each
// lane, if the instruction set has quick masked loads and stores.

template <class T>
class Windows {
  using Index = hwy::MakeSigned<T>;
  static constexpr int kMost = 4;

 public:
  HWY_INLINE explicit Windows(const std::ptrdiff_t* offsets) : first_(offsets[0]) {
    HWY_ALIGN Index slots[kLanes<T>];
    for (int lane = 0; lane < kLanes<T>; ++lane) {
      const std::size_t slot = static_cast<std::size_t>(offsets[lane] - first_) / sizeof(T);
      if (slot >= kMost * kLanes<T>) return;
      slots[lane] = static_cast<Index>(slot);
      lanes_[slot] = lane;
      used_ |= std::uint64_t{1} << slot;
    }
    slots_ = hn::Load(IndexTag(), slots);
    count_ = ceil_div(static_cast<int>(std::bit_width(used_)), kLanes<T>);
  }

  // Says whether the windows hold all the lanes.
  HWY_INLINE bool suffice() const { return count_ > 0; }

  template <bool Loads>
  HWY_INLINE void move(std::byte* element, T* inside) const {
    const Tag<T> d;
    const IndexTag di;
    auto value = Loads ? hn::Zero(d) : hn::Load(d, inside);
#pragma GCC unroll 4
    for (int window = 0; window < kMost; ++window) {
      if (window == count_) break;
      T* const outside = reinterpret_cast<T*>(element + first_) + window * kLanes<T>;
      const std::uint64_t bits = used_ >> window * kLanes<T>;
      const auto is_used = hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
      if constexpr (Loads) {
        const auto is_reached = hn::RebindMask(d, slots_ > hn::Set(di, window * kLanes<T> - 1));
        const auto from = hn::IndicesFromVec(d, slots_ & hn::Set(di, kLanes<T> - 1));
        value = hn::IfThenElse(
            is_reached, hn::TableLookupLanes(hn::MaskedLoad(is_used, d, outside), from), value);
      } else {
        const auto from = hn::IndicesFromVec(d, hn::Load(di, lanes_ + window * kLanes<T>));
        hn::BlendedStore(hn::TableLookupLanes(value, from), is_used, d, outside);
      }
    }
    if constexpr (Loads) hn::Store(value, d, inside);
  }

 private:
  using IndexTag = hn::RebindToSigned<Tag<T>>;

  // A slot is an element's place in the windows.
  hn::Vec<IndexTag> slots_ = hn::Zero(IndexTag());
  HWY_ALIGN Index lanes_[kMost * kLanes<T>]{};  // This has the lane of each slot that is used.
  std::uint64_t used_ = 0;                      // This has a bit for each of those.
  std::ptrdiff_t first_;
  int count_ = 0;
};

template <class T>
inline constexpr bool kHasWindows = HWY_TARGET == HWY_AVX3 && kParts<T> == 1;
