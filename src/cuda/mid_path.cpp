#include "cuda/mid_path.hpp"

namespace ream::cuda {

kernel::Sharing sharing_of(const Batch& batch, const Matrices& a, const Matrices& ipiv, Span span) {
  kernel::Sharing best{.count = 1, .step = 1, .first = 0, .last = 0};
  kernel::Sharing run = best;
  for (int axis = 0; axis < batch.rank; ++axis) {
    run.count *= batch.extent[axis];
    if (a.batch_stride[axis] != 0 || ipiv.batch_stride[axis] != 0) {
      run.step *= std::exchange(run.count, 1);
    }
    if (run.count > best.count) best = run;
  }
  const std::int64_t period = best.step * best.count;
  best.first = span.first / period * best.step;
  best.last = ceil_div<std::int64_t>(span.last, period) * best.step;
  return best;
}

// Blocks share out a matrix's right-hand sides only where they all fit the GPU at once, since each
// of them loads or factors the matrix. Scratch is needed for only that many, too.
void launch_mid(Session& session, const MidShape& shape, kernel::GeneralArguments& arguments) {
  Context& context = session.context();
  const MidLayout layout = mid_layout_of(shape, context.architecture);
  const Kernel& kernel = context.kernels.get(shape, plan_mid);
  const std::int64_t tile_bytes = std::int64_t{shape.size} * layout.leading * size_of(shape.type);
  const std::int64_t resident =
      std::min<std::int64_t>(std::int64_t{context.multiprocessors} * layout.blocks,
                             Workspace::kMostScratchBytes / tile_bytes);
  const kernel::Sharing& sharing = arguments.sharing;
  Grid grid{std::min<std::int64_t>(sharing.last - sharing.first,
                                   layout.on_chip ? Session::kMaxGridX : resident)};
  if (const std::int64_t columns = sharing.count * arguments.columns; columns > 1) {
    grid.y = std::clamp<std::int64_t>(resident / grid.x, 1, ceil_div(columns, layout.columns));
  }
  if (!layout.on_chip) {
    arguments.scratch = reinterpret_cast<char*>(session.workspace().scratch(
        grid.x * grid.y * tile_bytes, "matrices that do not fit a multiprocessor"));
  }
  // The tile gets op(a), so that its lower triangle is the first sweep's.
  if (shape.transposed) std::swap(arguments.a.row_stride, arguments.a.col_stride);
  if (arguments.sweep_count > 0) arguments.a_sizes.conjugate |= arguments.sweeps[0].conjugate;
  session.launch(kernel, grid, arguments);
}

}  // namespace ream::cuda
