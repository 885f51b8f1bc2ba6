#include "cuda/sparse/indexes.hpp"

#include "cuda/staging.hpp"
#include "cuda/tuning/sparse_plan.hpp"

namespace ream::cuda {
namespace {

constexpr const char* kTiles = "the tiles of a sparse matrix";
constexpr const char* kTranspose = "the index of a sparse matrix's columns";

kernel::Indices indices_at(void* data, Dtype type) {
  return {static_cast<char*>(data), size_of(type), type == Dtype::kInt64};
}

// Launches a kernel that counts into an int, and returns the count.
template <class Arguments>
int count_with(Session& session, const EntryPoint& entry, std::int64_t work, Arguments arguments,
               int* Arguments::* counter = &Arguments::count) {
  std::byte* const count = session.workspace().scratch(sizeof(int), kTiles);
  session.set_bytes(count, 0, sizeof(int));
  arguments.*counter = reinterpret_cast<int*>(count);
  launch_staging(session, {&entry, Dtype::kInt64}, work, arguments);
  return fetch<int>(session, count, kTiles);
}

SparseTiles cut_tiles(Session& session, const kernel::Pattern& pattern, int size, int slack) {
  const auto count = ceil_div<std::int64_t>(pattern.rows + pattern.entries, size);
  constexpr std::int64_t kStartBytes = sizeof(kernel::TileStart);
  SparseTiles tiles{.starts = Buffer(Memory::kDevice, (count + 1) * kStartBytes, kTiles)};
  tiles.tiling = {reinterpret_cast<kernel::TileStart*>(tiles.starts.data()), count, size};
  const kernel::TilingArguments arguments{pattern, tiles.tiling, slack, nullptr};
  tiles.splits_a_row = count_with(session, kCutTiles, count + 1, arguments,
                                  &kernel::TilingArguments::splits_a_row) != 0;
  return tiles;
}

// The passes of this stable radix sort alternate between two arrays, and end in `sorted`.
void sort_by_column(Session& session, const kernel::Pattern& pattern, kernel::Indices sorted,
                    kernel::Indices spare) {
  constexpr std::int64_t kMostStretches = 2048;
  constexpr std::int64_t kLeastStretch = 1024;
  const std::int64_t entries = pattern.entries;
  if (entries == 0) return;
  kernel::SortArguments arguments{};
  arguments.pattern = pattern;
  arguments.stretch = std::max(kLeastStretch, ceil_div(entries, kMostStretches));
  arguments.stretches = static_cast<int>(ceil_div(entries, arguments.stretch));
  arguments.counts = reinterpret_cast<kernel::Word*>(session.workspace().scratch(
      arguments.stretches * kernel::kDigits * size_of(Dtype::kInt64), kTranspose));
  const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(pattern.cols - 1)));
  for (int left = std::max(1, ceil_div(bits, kernel::kDigitBits)); left > 0; --left) {
    arguments.from = arguments.to;
    arguments.to = left % 2 == 1 ? sorted : spare;
    for (const StagingShape& shape : kSortPass) {
      const int blocks = shape.entry == &kSumCounts ? 1 : arguments.stretches;
      session.launch(staging_kernel(session, shape), {blocks}, arguments);
    }
    arguments.shift += kernel::kDigitBits;
  }
}

// Adding into y from many threads would give other bits on each run. So the transpose gets a
// pattern of its own, whose entries say where their values are. The sort works in its arrays.
void index_columns(Session& session, const CsrPattern& original, SparseIndex& index) {
  const Dtype type = transposed_index_type(original);
  const auto allocate = [&](Buffer& buffer, std::int64_t count) {
    buffer = Buffer(Memory::kDevice, std::max<std::int64_t>(count, 1) * size_of(type), kTranspose);
    return indices_at(buffer.data(), type);
  };
  const kernel::Pattern pattern = pattern_of(original);
  index.pattern = {.starts = allocate(index.starts, pattern.cols + 1),
                   .columns = allocate(index.columns, pattern.entries),
                   .rows = pattern.cols,
                   .cols = pattern.rows,
                   .entries = pattern.entries,
                   .base = 0};
  const kernel::Indices positions = allocate(index.positions, pattern.entries);
  sort_by_column(session, pattern, positions, index.pattern.columns);
  launch_staging(session, {&kIndexColumns, Dtype::kInt64}, pattern.cols + pattern.entries + 1,
                 kernel::TransposeArguments{pattern, index.pattern, positions});
}

// Each multiprocessor gets equally many bands of equal work, which are as few as their widths
// allow. If that takes many more than even columns would, tiles are quicker, and this returns no
// bands.
SparseTiles cut_bands(Session& session, const kernel::Pattern& transpose, Dtype type) {
  constexpr int kMostExtraRounds = 2;
  constexpr int kSlackShare = 64;
  const Context& context = session.context();
  kernel::BandArguments arguments{};
  arguments.capacity = band_capacity(type, context.architecture);
  const std::int64_t least = transpose.rows / arguments.capacity / context.multiprocessors + 1;
  for (std::int64_t rounds = least; rounds <= least + kMostExtraRounds; ++rounds) {
    const auto size = static_cast<int>(
        ceil_div(transpose.rows + transpose.entries, rounds * context.multiprocessors));
    SparseTiles bands = cut_tiles(session, transpose, size, size / kSlackShare);
    arguments.tiling = bands.tiling;
    if (count_with(session, kCountWideBands, bands.tiling.count, arguments) == 0) return bands;
  }
  return {};
}

// A stable sort by band leaves the entries of each in the order of their positions.
void index_bands(Session& session, const CsrPattern& original, Dtype type, SparseIndex& index) {
  constexpr int kBlocksForABand = 16;
  const std::int64_t entries = original.entries;
  kernel::BandArguments arguments{};
  arguments.pattern = pattern_of(original);
  arguments.by_column = indices_at(index.positions.data(), transposed_index_type(original));
  const int scattered = count_with(session, kCountScattered, kernel::kBandSamples, arguments);
  if (scattered < kernel::kBandSamples / 2) return;
  index.bands = cut_bands(session, index.pattern, type);
  if (index.bands.tiling.count == 0) return;

  index.band_memory = Buffer(Memory::kDevice, 3 * entries * size_of(Dtype::kInt32), kTranspose);
  auto* const words = reinterpret_cast<unsigned*>(index.band_memory.data());
  index.band_entries = {words, words + entries,
                        reinterpret_cast<kernel::Link*>(words + 2 * entries)};
  arguments.tiling = index.bands.tiling;
  arguments.bands = index.band_entries;
  launch_staging(session, {&kNameBands, Dtype::kInt64}, entries, arguments);
  kernel::Pattern by_band{};
  by_band.columns = indices_at(arguments.bands.rows, Dtype::kInt32);
  by_band.cols = arguments.tiling.count;
  by_band.entries = entries;
  sort_by_column(session, by_band, indices_at(arguments.bands.positions, Dtype::kInt32),
                 indices_at(arguments.bands.links, Dtype::kInt32));
  session.launch(staging_kernel(session, {&kLinkBands, Dtype::kInt64}),
                 {arguments.tiling.count, kBlocksForABand}, arguments);
}

}  // namespace

CsrIndexes::~CsrIndexes() {
  for (Entry& entry : entries_) destroy_in(*entry.context, std::move(entry.index));
}

CsrIndexes::Entry& CsrIndexes::entry_for(Context& context, bool transposed) {
  const std::scoped_lock lock(mutex_);
  for (Entry& entry : entries_) {
    if (entry.context == &context && entry.transposed == transposed) return entry;
  }
  Entry& entry = entries_.emplace_back();
  entry.context = &context;
  entry.transposed = transposed;
  return entry;
}

const SparseIndex& CsrIndexes::get(Session& session, const CsrPattern& pattern,
                                   std::optional<Dtype> transposed) {
  Entry& entry = entry_for(session.context(), transposed.has_value());
  const std::scoped_lock lock(entry.making);
  if (entry.index) return *entry.index;
  auto index = std::make_unique<SparseIndex>();
  index->pattern = pattern_of(pattern);
  if (transposed) index_columns(session, pattern, *index);
  if (transposed && may_have_bands(pattern)) index_bands(session, pattern, *transposed, *index);
  // This waits for the stream, so other streams find the index complete.
  index->tiles = cut_tiles(session, index->pattern, kTileCapacity - kTileSlack, kTileSlack);
  entry.index = std::move(index);
  return *entry.index;
}

std::shared_ptr<CsrIndexes> make_csr_indexes() {
  return std::make_shared<CsrIndexes>();
}

void index_rows(const CsrPattern& pattern, CsrIndexes& indexes, const Target& target) {
  Session session(target);
  indexes.get(session, pattern, {});
  session.finish();
}

}  // namespace ream::cuda
