#include "core/member_table.hpp"

#include <algorithm>
#include <mutex>

#include "core/process.hpp"

namespace ream {
namespace {

using List = std::vector<std::int32_t>;

struct KnownLists {
  std::mutex mutex;
  std::vector<std::weak_ptr<const List>> lists;
};

std::shared_ptr<const List> the_one_like(List list) {
  auto& known = immortal<KnownLists>();
  const std::scoped_lock lock(known.mutex);
  std::erase_if(known.lists, [](const auto& other) { return other.expired(); });
  for (const auto& other : known.lists) {
    if (auto alive = other.lock(); alive && *alive == list) return alive;
  }
  auto made = std::make_shared<const List>(std::move(list));
  known.lists.emplace_back(made);
  return made;
}

Sizes sizes_of(const std::vector<ListedMatrix>& members, std::int32_t ListedMatrix::* side) {
  List each(members.size());
  std::ranges::transform(members, each.begin(), side);
  return Sizes(std::move(each));
}

}  // namespace

Sizes::Sizes(List each) {
  if (each.empty()) return;
  const auto [least, most] = std::ranges::minmax(each);
  most_ = most;
  if (least != most) each_ = the_one_like(std::move(each));
}

std::string Sizes::first_difference(const Sizes& other, int index_base) const {
  if (!vary() && !other.vary()) return {};
  const auto count = [](const Sizes& sizes) { return sizes.vary() ? sizes.each_->size() : ~0UL; };
  const auto at = [](const Sizes& sizes, std::size_t member) {
    return sizes.vary() ? (*sizes.each_)[member] : sizes.most_;
  };
  for (std::size_t i = 0; i < std::min(count(*this), count(other)); ++i) {
    if (at(*this, i) == at(other, i)) continue;
    return concat("; member ", i + index_base, " has ", at(*this, i), " against ", at(other, i));
  }
  return "; their numbers of members differ";
}

MemberTable::MemberTable(std::vector<ListedMatrix> listed, Dtype element_type)
    : members(std::move(listed)),
      type(element_type),
      rows(sizes_of(members, &ListedMatrix::rows)),
      cols(sizes_of(members, &ListedMatrix::cols)),
      footprint(members, size_of(type)),
      is_uniform(!rows.vary() && !cols.vary()) {
  std::intptr_t stride_bits = 0;
  for (const ListedMatrix& member : members) {
    is_uniform = is_uniform && member.row_stride == members.front().row_stride &&
                 member.col_stride == members.front().col_stride;
    address_bits |= reinterpret_cast<std::intptr_t>(member.data);
    stride_bits |= member.row_stride | member.col_stride;
    longest_diagonal = std::max(longest_diagonal, std::min(member.rows, member.cols));
    elements = std::min(kMaxSpan, elements + std::int64_t{member.rows} * member.cols);
  }
  if (!is_uniform) address_bits |= stride_bits;
}

}  // namespace ream
