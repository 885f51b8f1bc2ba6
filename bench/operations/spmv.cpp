// y = m x, or its transpose times x, for a square sparse matrix m whose pattern is the case. With
// a variant's k, x and y are the k columns of row-major matrices, and so a batch-first batch.
#include "cpu_threads.hpp"
#include "libraries/eigen.hpp"
#include "libraries/nvidia.hpp"
#include "operation.hpp"
#include "ream_contender.hpp"
#include "sparse_patterns.hpp"
#include "streaming_floor.hpp"

namespace ream::bench::spmv {
namespace {

using api::Spmv;

// The matrix's arrays are not in the description.
constexpr int kValues = Spmv::kOperands.size();
constexpr int kRowStart = kValues + 1;
constexpr int kColumns = kValues + 2;

bool is_transposed(const Problem& problem) {
  return problem.layout.ends_with("_t");
}

bool has_columns(const Problem& problem) {
  return problem.variant.k > 0;
}

Type index_type(const Problem& problem) {
  return problem.layout.ends_with("_i64") ? Type::kInt64 : Type::kInt32;
}

Pattern pattern_of(Case layout, int64_t entries) {
  constexpr int64_t kSharedEntries = 1296;  // the 7-point stencil on 6 x 6 x 6 points has these
  if (layout == "shared_pattern") return stencil(Neighbours::kFaces, kSharedEntries);
  if (layout == "stencil27") return stencil(Neighbours::kAll, entries);
  if (layout.starts_with("stencil7")) return stencil(Neighbours::kFaces, entries);
  return power_law(layout == "power_local" ? Spread::kNearDiagonal : Spread::kUniform, entries);
}

// y starts as random values and not as NaNs, since a peer may multiply it by its beta of 0.
void adjust(const Problem& problem, Operands& operands) {
  operands[kValues] = random_vector(problem, 1);
  operands[kValues].extents[0] = problem.entries;
  operands[kValues].is_shared = has_columns(problem);
  operands[Spmv::kX].is_batch_first = operands[Spmv::kY].is_batch_first = has_columns(problem);
  operands[Spmv::kX].pool = 2;
  operands[Spmv::kY].use = Use::kWritten;
  operands[Spmv::kY].pool = kPositivePool;
  for (const int indices : {kRowStart, kColumns}) {
    operands[indices] = {.use = Use::kRead,
                         .type = index_type(problem),
                         .rank = 1,
                         .extents = {indices == kColumns ? problem.entries : problem.n + 1, 1, 1},
                         .source = Source::kOwn,
                         .is_shared = true};
  }
}

int64_t longest_row(const Pattern& pattern) {
  const auto length = [&](int64_t row) {
    return pattern.row_start[row + 1] - pattern.row_start[row];
  };
  int64_t longest = 0;
  for (int64_t row = 1; row < pattern.rows(); ++row) {
    if (length(row) > length(longest)) longest = row;
  }
  return longest;
}

// Works out the element of y at this index.
Sum row_sum(const Inputs& in, const Pattern& pattern, int64_t index) {
  const int64_t width = in.call.sides();
  const int64_t member = index / width / pattern.rows();
  const int64_t row = index / width % pattern.rows();
  Sum sum;
  for (int64_t k = pattern.row_start[row]; k < pattern.row_start[row + 1]; ++k) {
    sum.add(in(kValues, member * pattern.entries() + k) *
            in(Spmv::kX, (member * pattern.rows() + pattern.columns[k]) * width + index % width));
  }
  return sum;
}

// Works out these elements of one matrix's transposed product, in one pass over its entries.
void add_columns(const Inputs& in, const Pattern& pattern, std::map<int64_t, Sum>& sums) {
  const int64_t width = in.call.sides();
  std::vector<bool> wanted(pattern.rows());
  for (const auto& entry : sums) wanted[entry.first / width] = true;
  for (int64_t row = 0; row < pattern.rows(); ++row) {
    for (int64_t k = pattern.row_start[row]; k < pattern.row_start[row + 1]; ++k) {
      const int32_t column = pattern.columns[k];
      for (int64_t j = 0; wanted[column] && j < width; ++j) {
        const auto sum = sums.find(column * width + j);
        if (sum != sums.end()) sum->second.add(in(kValues, k) * in(Spmv::kX, row * width + j));
      }
    }
  }
}

// The columns and values together have `bytes` or more. With a shared pattern, the values alone do.
// Here the values count once for each column of x.
Job make_sparse_job(Problem problem, int64_t bytes, Device& device) {
  const int64_t size = element_bytes(problem.type);
  const Type index = index_type(problem);
  const int64_t width = std::max<int64_t>(problem.variant.k, 1);
  const Pattern pattern =
      pattern_of(problem.layout, enough_for(bytes, size * width + element_bytes(index)));
  problem.n = pattern.rows();
  problem.entries = pattern.entries();
  problem.batch =
      problem.layout == "shared_pattern" ? enough_for(bytes, problem.entries * size) : width;
  Job job(problem);
  device.bind_thread();
  for (const std::vector<int32_t>* list : {&pattern.row_start, &pattern.columns}) {
    job.buffers.push_back(index == Type::kInt32
                              ? copy_to(device, *list)
                              : copy_to(device, std::vector<int64_t>(list->begin(), list->end())));
  }
  const Inputs in{Call(problem)};
  std::set<int64_t> indices = in.sampled_indices();
  indices.insert(longest_row(pattern) * in.call.sides());
  std::map<int64_t, Sum> sums;
  for (const int64_t i : indices) {
    sums[i] = is_transposed(problem) ? Sum() : row_sum(in, pattern, i);
  }
  if (is_transposed(problem)) add_columns(in, pattern, sums);
  for (const auto& [i, sum] : sums) job.samples.push_back(in.sample(i, sum));
  return job;
}

std::shared_ptr<void> create_matrix(const Call& call, const ReamQueue& queue,
                                    api::Arguments& arguments) {
  const ream_view row_start = view_of(call, call.operands[kRowStart]);
  const ream_view columns = view_of(call, call.operands[kColumns]);
  const ream_view values = view_of(call, call.operands[kValues]);
  ream_csr* matrix = nullptr;
  require_success(
      ream_csr_create(&matrix, &row_start, &columns, &values, REAM_SQUARE, &arguments.options));
  arguments.m = matrix;
  if (is_transposed(call.problem)) arguments.letters[Spmv::kTrans] = REAM_TRANS;
  return {matrix, [queue](ream_csr* done) {
            queue.wait();
            ream_csr_destroy(done);
          }};
}

constexpr int kDefaultAlgorithm = 0;     // CUSPARSE_SPMV_ALG_DEFAULT
constexpr int kRepeatableAlgorithm = 3;  // CUSPARSE_SPMV_CSR_ALG2

struct CusparseProduct {
  // Calls cusparseSpMV or one of its preparations. `last` is the buffer, or where its size goes.
  void run(const char* symbol, void* last) const {
    call_cuda(cusparse.library, symbol, cusparse.handle, transpose, one, matrix.get(), x.get(),
              &kZero, y.get(), type, algorithm, last);
  }

  const Cusparse& cusparse;
  int transpose, type, algorithm;
  const void* one;
  Buffer buffer;  // It comes before the matrix, so that it outlasts what was prepared in it.
  std::shared_ptr<void> matrix, x, y;
};

template <int Algorithm, bool Preprocess>
Run by_cusparse(const Cusparse& cusparse, const Call& call) {
  constexpr std::array kDataTypes{0, 1, 4, 5};  // CUDA_R_32F, R_64F, C_32F and C_64F
  constexpr int kBaseZero = 0;
  const SharedLibrary& library = cusparse.library;
  if (Preprocess && !library.has("cusparseSpMV_preprocess")) return {};  // It came in CUDA 12.4.
  const auto create = [&](const char* creator, const char* destroyer, auto... arguments) {
    const auto destroy = library.routine<int>(destroyer);
    void* descriptor = nullptr;
    call_cuda(library, creator, &descriptor, arguments...);
    return std::shared_ptr<void>(descriptor, destroy);
  };
  const Problem& problem = call.problem;
  const int type = kDataTypes.at(static_cast<size_t>(problem.type));
  const int index = index_type(problem) == Type::kInt32 ? 2 : 3;  // CUSPARSE_INDEX_32I or _64I
  const auto product = std::make_shared<CusparseProduct>(CusparseProduct{
      cusparse, is_transposed(problem) ? 1 : 0, type, Algorithm, one_of(problem.type), nullptr,
      create("cusparseCreateCsr", "cusparseDestroySpMat", problem.n, problem.n, problem.entries,
             call.at(kRowStart), call.at(kColumns), call.at(kValues), index, index, kBaseZero,
             type),
      create("cusparseCreateDnVec", "cusparseDestroyDnVec", problem.n, call.at(Spmv::kX), type),
      create("cusparseCreateDnVec", "cusparseDestroyDnVec", problem.n, call.at(Spmv::kY), type)});
  int64_t bytes = 0;
  product->run("cusparseSpMV_bufferSize", &bytes);
  product->buffer = cusparse.libraries.device.allocate(std::max<int64_t>(bytes, 1));
  if (Preprocess) product->run("cusparseSpMV_preprocess", product->buffer.get());
  return [product](const Call& /*whole*/) { product->run("cusparseSpMV", product->buffer.get()); };
}

// Finds the first row that starts at or after an entry.
template <typename Index>
int64_t row_from(const Call& call, int64_t entry) {
  const auto* starts = reinterpret_cast<const Index*>(call.at(kRowStart));
  return std::lower_bound(starts, starts + call.problem.n, entry) - starts;
}

// Threads get equal shares of a batch's members, or of one matrix's entries. Eigen has no way to
// share a transposed product among them.
Run by_eigen(const EigenModule& eigen, const Call& whole) {
  auto* kernel = eigen.library().get<EigenSpmv>("ream_eigen_spmv_" + name(whole.type()));
  return [kernel](const Call& call) {
    const Problem& problem = call.problem;
    const bool transposed = is_transposed(problem);
    const bool is_wide = index_type(problem) == Type::kInt64;
    const auto multiply_rows = [&](int64_t member, int64_t first, int64_t end) {
      const auto [values, x, y] = call.arrays(kValues, Spmv::kX, Spmv::kY);
      kernel({end - first, problem.n, call.sides(), is_wide, transposed,
              call.at(kRowStart) + first * call.operands[kRowStart].strides.element,
              call.at(kColumns), values[member], x[member],
              y[member] + first * call.operands[Spmv::kY].strides.element});
    };
    const int64_t matrices = has_columns(problem) ? 1 : problem.batch;
    if (matrices > 1 || transposed) {
      split_over_threads(matrices, [&](int64_t first, int64_t end) {
        for (int64_t i = first; i < end; ++i) multiply_rows(i, 0, problem.n);
      });
      return;
    }
    const auto row = is_wide ? row_from<int64_t> : row_from<int32_t>;
    split_over_threads(problem.entries, [&](int64_t first, int64_t end) {
      multiply_rows(0, row(call, first), row(call, end));
    });
  };
}

void describe(Operation& op) {
  op.cases = {"stencil7",   "stencil27", "power_random", "power_local",
              "stencil7_t", "power_t",   "stencil7_i64", "shared_pattern"};
  op.adjust = adjust;
  op.make_job = make_sparse_job;
  op.bind = create_matrix;
  op.floor = [](const Call& call) {
    return stream_sums(call, {kValues, kColumns, kRowStart, Spmv::kX});
  };
  op.peers = {{by_cusparse<kRepeatableAlgorithm, false>, is_one_member, "", "cusparse_alg2"},
              {by_cusparse<kRepeatableAlgorithm, true>, is_one_member, "", "cusparse_alg2"},
              {by_cusparse<kDefaultAlgorithm, false>, is_one_member},
              {by_cusparse<kDefaultAlgorithm, true>, is_one_member},
              by_eigen};
}

const Registration kRegistration(Spmv::kOperation, describe);

}  // namespace
}  // namespace ream::bench::spmv
