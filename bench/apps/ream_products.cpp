#include "ream_products.hpp"

#include "random.hpp"

namespace ream::bench {
namespace {

using OperandViews = std::array<ream_view, 3>;  // a, b and c

OperandViews member_views(const ProductGroup& group, int64_t member) {
  const auto view = [&](const Places& places, int rows, int columns, int leading) {
    return ream_view{group.at(places, member),
                     ream_type_of(group.type),
                     2,
                     {rows, columns},
                     {group.element_size, leading * group.element_size}};
  };
  const ProductShape& shape = group.shape;
  return {view(group.a, shape.m, shape.k, shape.lda),
          view(group.b, shape.b_rows(), shape.b_columns(), shape.ldb),
          view(group.c, shape.m, shape.n, shape.ldc)};
}

void add_outer_axis(ream_view& view, int64_t extent) {
  if (extent == 1) return;
  view.extent[view.rank] = extent;
  view.stride[view.rank] = view.stride[view.rank - 1] * view.extent[view.rank - 1];
  ++view.rank;
}

void call_gemm(const OperandViews& views, ream_transpose transb, const ReamQueue& queue) {
  const auto& [a, b, c] = views;
  const ream_options options = queue.options(1);
  require_success(ream_gemm(REAM_NO_TRANS, transb, nullptr, &a, &b, nullptr, &c, &options));
}

}  // namespace

Device::Action prepare_ream(const UniformProducts& work, const Products& products,
                            const ReamQueue& queue) {
  OperandViews views = member_views(products.front(), 0);
  for (const int64_t extent : {int64_t{work.inner_axis}, work.batch / work.inner_axis}) {
    if (work.shared != Shared::kA) add_outer_axis(views[0], extent);
    if (work.shared != Shared::kB) add_outer_axis(views[1], extent);
    add_outer_axis(views[2], extent);
  }
  const ream_transpose transb = work.shape.conjugate_b ? REAM_CONJ_TRANS : REAM_NO_TRANS;
  return [=] { call_gemm(views, transb, queue); };
}

Device::Action prepare_ream(const MixedProducts& work, const Products& products,
                            const ReamQueue& queue) {
  std::vector<OperandViews> members;
  for (const ProductGroup& group : products) {
    for (int64_t i = 0; i < group.count; ++i) members.push_back(member_views(group, i));
  }
  shuffle(members, 5);
  const ream_options options = queue.options(1);
  std::array<std::shared_ptr<ream_batch>, 3> batches;
  for (size_t operand = 0; operand < batches.size(); ++operand) {
    std::vector<ream_view> list(members.size());
    for (size_t i = 0; i < list.size(); ++i) list[i] = members[i][operand];
    ream_batch* batch = nullptr;
    require_success(
        ream_batch_create(&batch, list.front().type, list.data(), work.batch, &options));
    batches[operand].reset(batch, ream_batch_destroy);
  }
  return [batches, queue] {
    const auto& [a, b, c] = batches;
    call_gemm({ream_batch_view(a.get()), ream_batch_view(b.get()), ream_batch_view(c.get())},
              REAM_NO_TRANS, queue);
  };
}

}  // namespace ream::bench
