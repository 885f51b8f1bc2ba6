#include "core/member_table.hpp"

#include <pthread.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "core/process.hpp"

namespace ream {
namespace {

using List = std::vector<std::int32_t>;

// The lists that are in use, in the order of their contents.
class KnownLists {
 public:
  // Holding the lock across a fork keeps the child from inheriting it locked.
  KnownLists() {
    const auto unlock = [] { immortal<KnownLists>().mutex_.unlock(); };
    pthread_atfork([] { immortal<KnownLists>().mutex_.lock(); }, unlock, unlock);
  }

  std::shared_ptr<const List> the_one_like(List list) {
    // Its deleter takes the lock, so it must outlive this one.
    std::shared_ptr<const List> made(new List(std::move(list)),
                                     [this](const List* unused) { forget(unused); });
    const std::scoped_lock lock(mutex_);
    if (const auto found = lists_.find(made.get()); found != lists_.end()) {
      if (auto alive = found->second.lock()) return alive;
      lists_.erase(found);
    }
    lists_.emplace(made.get(), made);
    return made;
  }

 private:
  struct ByContents {
    bool operator()(const List* a, const List* b) const { return *a < *b; }
  };

  void forget(const List* list) {
    const std::unique_ptr<const List> owner(list);
    const std::scoped_lock lock(mutex_);
    const auto found = lists_.find(list);
    if (found != lists_.end() && found->first == list) lists_.erase(found);
  }

  std::mutex mutex_;
  std::map<const List*, std::weak_ptr<const List>, ByContents> lists_;
};

Sizes sizes_of(const std::vector<ListedMatrix>& members, std::int32_t ListedMatrix::* extent) {
  List each(members.size());
  std::ranges::transform(members, each.begin(), extent);
  return Sizes(std::move(each));
}

std::int64_t gap(const ListedMatrix& from, const ListedMatrix& to) {
  return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(to.data) -
                                   reinterpret_cast<std::uintptr_t>(from.data));
}

std::optional<std::int64_t> spacing_of(const std::vector<ListedMatrix>& members) {
  const std::int64_t first = members.size() < 2 ? 0 : gap(members[0], members[1]);
  const auto differs = [&](const auto& from, const auto& to) { return gap(from, to) != first; };
  if (std::ranges::adjacent_find(members, differs) != members.end()) return {};
  return first;
}

}  // namespace

Sizes::Sizes(List each) {
  if (each.empty()) return;
  const auto [least, most] = std::ranges::minmax(each);
  most_ = most;
  if (least != most) each_ = immortal<KnownLists>().the_one_like(std::move(each));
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
      is_uniform(!rows.vary() && !cols.vary()),
      spacing(spacing_of(members)) {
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
  if (!is_uniform || spacing) return;
  offsets.resize(members.size());
  std::ranges::transform(members, offsets.begin(),
                         [&](const ListedMatrix& member) { return gap(members.front(), member); });
}

}  // namespace ream
