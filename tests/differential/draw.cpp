#include "differential/draw.hpp"

#include <algorithm>
#include <tuple>

namespace ream::test {
namespace {

ream_type type_of_form(uint64_t form) {
  return REAM_FLOAT32 + static_cast<ream_type>(Random(REAM_FLOAT64, ~form).below(4));
}

}  // namespace

Draw::Draw(Place place, uint64_t form, uint64_t contents)
    : how{.place = place, .type = type_of_form(form), .listed = form % 5 == 0},
      form_(how.type, 2 * form),
      contents_(how.type, 2 * contents + 1),
      special_(contents_.below(4) == 0) {
  // The fastest kernels need every operand in one plain layout, which chance would seldom give.
  how = one_in(2) ? how.with(pick({Layout::kColumnMajor, Layout::kRowMajor, Layout::kBatchFastest}))
                  : std::apply([&](auto... each) { return how.with(each...); },
                               std::array{layout(), layout(), layout()});
  how.axis_order = pick<ream_axis_order>({REAM_BATCH_FIRST, REAM_BATCH_LAST});
  how.index_base = pick({0, 1});
  how.separate_x = one_in(2);
  how.info = pick({Info::kBesideMatrices, Info::kOnHost});
  how.scalar_place = pick({Place::kHost, Place::kHost, place});
  how.result_place = pick({Place::kHost, place});
  how.row_start_type = pick<ream_type>({REAM_INT32, REAM_INT64});
  how.columns_type = pick<ream_type>({REAM_INT32, REAM_INT64});
}

Layout Draw::layout() {
  return one_in(2) ? static_cast<Layout>(below(kLayoutCount)) : drawn_layout(below(1'000'000));
}

int64_t Draw::size() {
  // Kernels change at these.
  if (one_in(12)) return pick({16, 32, 32, 64, 64, 96}) + pick({-1, 0, 1, 1});
  return 1 + below(pick({4, 4, 4, 8, 8, 8, 8, 16, 16, 16, 32, 32, 32, 32, 40, 70, 110}));
}

Shape Draw::shared(Shape batch) {
  if (!one_in(3)) return batch;
  for (int64_t& extent : batch) {
    if (one_in(2)) extent = 1;
  }
  return batch;
}

Shape Draw::batch(int64_t elements) {
  constexpr int64_t kUsualElements = 3000;
  Shape batch(pick({0, 1, 1, 1, 1, 1, 2, 2, 3}));
  // Now and then, enough for several threads or blocks.
  const int64_t budget = kUsualElements * (contents_.below(50) == 0 ? 30 : 1);
  int64_t most = std::max<int64_t>(3, budget / std::max<int64_t>(elements, 1));
  for (size_t axis = 0; axis < batch.size(); ++axis) {
    batch[axis] = 1 + contents_.below(axis + 1 == batch.size() ? most : std::min<int64_t>(most, 4));
    most = std::max<int64_t>(2, most / batch[axis]);
  }
  if (one_in(2)) std::ranges::reverse(batch);
  return batch;
}

Values Draw::values(const Shape& batch, const Shape& core) {
  return special_ && count_of(core) > 0 ? contents_.special(batch, core)
                                        : contents_.uniform(batch, core);
}

Value Draw::scalar() {
  const Value any = contents_.uniform({}, {}).at(0);
  return pick<Value>({0, 1, -1, any, any, any.real()});
}

Values Draw::scalars(const Shape& batch) {
  Values each = contents_.uniform(batch, {});
  for (Value& value : each.data) {
    if (contents_.below(4) == 0) value = static_cast<double>(contents_.below(2));
  }
  return each;
}

}  // namespace ream::test
