#include "options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <set>
#include <span>

namespace ream::bench {
namespace {

constexpr int kLargestSize = 512;        // the reference arithmetic takes seconds from here on
constexpr double kMostMegabytes = 4096;  // keeps batches within the peers' 32-bit counts
constexpr int kLongestMember = 100'000;  // of a batch of vectors
constexpr int kMostRepeats = 1000;
constexpr int kMostJobs = 256;

constexpr int64_t kGpuOperandBytes = 256 * kMegabyte;
constexpr int64_t kVectorOperandBytes = 256 * kMegabyte;
constexpr int64_t kCpuWorkingSetBytes = 512 * kMegabyte;
constexpr int64_t kCachedWorkingSetBytes = kMegabyte / 2;

// The case `single` makes one call for each of this many matrices.
constexpr int64_t kSingleCalls = 256;
constexpr int kSingleSize = 4;

// Odd, even and powers of two, spread evenly on a logarithmic scale.
constexpr std::array kReducedLengths{3,  4,   6,   8,   11,  16,  27,  32,  50,
                                     64, 100, 128, 255, 384, 512, 729, 1000};
constexpr std::array kScaledLengths{3, 32, 100, 1000};

using Words = std::vector<std::string>;

// The flags that choose the rows. An empty list of cases or types stands for all of them.
struct Selection {
  std::string device = "cpu";
  Words ops{"gemm", "lu", "lu_solve", "solve"};
  Words cases;
  Words types;
  Words sizes;
  std::optional<double> megabytes;
  std::string suite;
  Words workloads;
  double scale = 1;
};

using Names = std::span<const std::string_view>;

CLI::Option* add_names(CLI::App& app, const std::string& flag, Words& chosen, Names names,
                       Names more, const std::string& help) {
  Words allowed(names.begin(), names.end());
  for (const std::string_view word : more) {
    if (std::ranges::count(names, word) == 0) allowed.emplace_back(word);
  }
  return app.add_option(flag, chosen, help)->delimiter(',')->check(CLI::IsMember(allowed));
}

void add_selection_flags(CLI::App& app, Selection& selection) {
  app.add_option("--device", selection.device, "Where to run")
      ->check(CLI::IsMember(Words{"cpu", "gpu"}))
      ->capture_default_str();
  add_names(app, "--op", selection.ops, kOpNames, kVectorOpNames,
            "Operations (default: gemm,lu,lu_solve,solve)");
  add_names(app, "--case", selection.cases, kCaseNames, kVectorCaseNames,
            "Layouts and sparse patterns (default: all that each operation has)");
  add_names(app, "--type", selection.types, kTypeNames, {}, "Element types (default: all)");
  app.add_option("--n", selection.sizes,
                 "Sizes and ranges, as in 2:8,16,32 (default: 2:32; for batches of vectors, "
                 "lengths from 3 to 1000)")
      ->delimiter(',');
  app.add_option("--megabytes", selection.megabytes,
                 "Size of each operand, in 2^20 bytes (default: 256; for dense matrices on "
                 "the CPU, 512 for all operands together)");
}

void add_run_flags(CLI::App& app, Options& options) {
  app.add_option("--json", options.json, "File to write the rows to");
  app.add_option("--repeats", options.repeats, "Timed calls a row; the median counts")
      ->check(CLI::Range(1, kMostRepeats))
      ->capture_default_str();
  auto* magma = app.add_option("--magma", options.magma, "Shared library that exports MAGMA");
  app.add_flag_callback(
         "--no-peers", [&options] { options.peers = false; }, "Time Ream alone")
      ->excludes(magma);
  // Each child adds these to its parent's arguments.
  app.add_option("--resume-at", options.first_vector)->take_last()->group("");
  app.add_option("--after-fault", options.faulty_rows)->group("");
  app.add_option("--resume-json", options.child_json)->take_last()->group("");
}

void add_first_call_flags(CLI::App& app, Options& options) {
  auto* mode = app.add_flag("--first-call", options.first_call,
                            "Time each shape's first call instead, cold and from the disk cache");
  app.add_option("--jobs", options.jobs, "Processes that make cold first calls at once")
      ->check(CLI::Range(1, kMostJobs))
      ->needs(mode)
      ->capture_default_str();
  app.add_option("--per-process", options.per_process, "Shapes that one process calls in turn")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()))
      ->needs(mode)
      ->capture_default_str();
  app.add_option("--child-group", options.child_group)->needs(mode)->group("");
  app.add_flag("--child-cached", options.child_cached)->needs(mode)->group("");
  app.add_option("--child-json", options.child_json)->needs(mode)->group("");
}

void add_suite_flags(CLI::App& app, Selection& selection) {
  auto* suite =
      app.add_option("--suite", selection.suite, "Time the calls of science codes instead")
          ->check(CLI::IsMember(Words{"apps"}))
          ->excludes("--op", "--case", "--type", "--n", "--megabytes", "--first-call");
  add_names(app, "--workload", selection.workloads, kWorkloadNames, {}, "Codes (default: all)")
      ->needs(suite);
  app.add_option("--scale", selection.scale, "Share of each workload's batch")
      ->needs(suite)
      ->capture_default_str();
}

template <typename Enum>
std::vector<Enum> chosen_of(Names names, const Words& chosen) {
  std::vector<Enum> values;
  for (size_t i = 0; i < names.size(); ++i) {
    if (chosen.empty() || std::count(chosen.begin(), chosen.end(), names[i]) > 0) {
      values.push_back(static_cast<Enum>(i));
    }
  }
  return values;
}

// Zero, which is no size, unless the whole text is a number.
int to_size(std::string_view text) {
  int size = 0;
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  return std::from_chars(begin, end, size).ptr == end ? size : 0;
}

std::set<int> parse_sizes(const Words& words, int largest) {
  std::set<int> sizes;
  for (const std::string& word : words) {
    const size_t colon = word.find(':');
    const int first = to_size(word.substr(0, colon));
    const int last = colon == std::string::npos ? first : to_size(word.substr(colon + 1));
    if (first < 1 || last < first || last > largest) {
      throw CLI::ValidationError(
          "--n", "'" + word + "' is not a size or a rising range in 1:" + std::to_string(largest));
    }
    for (int n = first; n <= last; ++n) sizes.insert(n);
  }
  return sizes;
}

int64_t batch_for(const Selection& selection, const Problem& problem) {
  if (problem.layout == Case::kSingle) return kSingleCalls;
  if (problem.layout == Case::kCached) return kCachedWorkingSetBytes / problem.member_bytes();
  if (selection.megabytes) {
    return static_cast<int64_t>(*selection.megabytes * kMegabyte) / problem.matrix_bytes();
  }
  return selection.device == "gpu" ? kGpuOperandBytes / problem.matrix_bytes()
                                   : kCpuWorkingSetBytes / problem.member_bytes();
}

bool exists(const Problem& problem, bool cpu_sweep) {
  if (problem.layout == Case::kShared) return problem.op == Op::kGemm;
  if (problem.layout == Case::kSingle) return cpu_sweep && problem.n == kSingleSize;
  return problem.layout != Case::kCached || cpu_sweep;
}

void add_problems(const Selection& selection, bool cpu_sweep, Type type, int n,
                  std::vector<Problem>& problems) {
  for (const Op op : chosen_of<Op>(kOpNames, selection.ops)) {
    for (const Case layout : chosen_of<Case>(kCaseNames, selection.cases)) {
      Problem problem{op, layout, type, n, 0};
      problem.batch = std::max<int64_t>(1, batch_for(selection, problem));
      if (exists(problem, cpu_sweep)) problems.push_back(problem);
    }
  }
}

std::vector<Problem> plan_matrices(const Selection& selection, bool first_call) {
  if (chosen_of<Op>(kOpNames, selection.ops).empty()) return {};
  const std::set<int> sizes = parse_sizes(selection.sizes.empty() ? Words{"2:32"} : selection.sizes,
                                          first_call ? kLargestCompiledSize : kLargestSize);
  const bool cpu_sweep = selection.device == "cpu" && !first_call;
  std::vector<Problem> problems;
  for (const Type type : chosen_of<Type>(kTypeNames, selection.types)) {
    for (const int n : sizes) add_problems(selection, cpu_sweep, type, n, problems);
  }
  return problems;
}

std::set<int> lengths_for(const Selection& selection, VectorCase layout) {
  std::set<int> chosen = parse_sizes(selection.sizes, kLongestMember);
  if (!takes_length(layout)) return {0};
  if (!chosen.empty()) return chosen;
  if (layout == VectorCase::kPerMember) return {kScaledLengths.begin(), kScaledLengths.end()};
  return {kReducedLengths.begin(), kReducedLengths.end()};
}

std::vector<VectorRequest> plan_vectors(const Selection& selection) {
  const int64_t bytes = selection.megabytes ? static_cast<int64_t>(*selection.megabytes * kMegabyte)
                                            : kVectorOperandBytes;
  std::vector<VectorRequest> requests;
  for (const Type type : chosen_of<Type>(kTypeNames, selection.types)) {
    for (const VectorOp op : chosen_of<VectorOp>(kVectorOpNames, selection.ops)) {
      for (const VectorCase layout : chosen_of<VectorCase>(kVectorCaseNames, selection.cases)) {
        if (!has_case(op, layout)) continue;
        for (const int length : lengths_for(selection, layout)) {
          requests.push_back({op, layout, type, length, bytes});
        }
      }
    }
  }
  return requests;
}

void plan_suite(const Selection& selection, Options& options) {
  const bool in_range = selection.scale > 0 && selection.scale <= 1;
  if (!in_range) throw CLI::ValidationError("--scale", "must be above 0 and at most 1");
  options.workloads = choose_workloads(selection.workloads, selection.scale);
}

void plan(const Selection& selection, Options& options) {
  const double megabytes = selection.megabytes.value_or(kMostMegabytes);
  const bool in_range = megabytes > 0 && megabytes <= kMostMegabytes;
  if (!in_range) throw CLI::ValidationError("--megabytes", "must be above 0 and at most 4096");
  options.problems = plan_matrices(selection, options.first_call);
  options.vectors = plan_vectors(selection);
  if (options.first_call && !options.vectors.empty()) {
    throw CLI::ValidationError("--first-call", "is for the operations on dense matrices");
  }
  if (options.problems.empty() && options.vectors.empty()) {
    throw CLI::ValidationError("--case",
                               "none of the operations has such a case. Only gemm has shared, only "
                               "size 4 has single, and neither a GPU nor --first-call has cached "
                               "or single");
  }
}

}  // namespace

std::optional<int> parse_options(int argc, const char* const* argv, Options& options) {
  CLI::App app("Times Ream against the memory floor and its peers, and checks every result.",
               "ream-bench");
  Selection selection;
  add_selection_flags(app, selection);
  add_run_flags(app, options);
  add_first_call_flags(app, options);
  add_suite_flags(app, selection);
  try {
    app.parse(argc, argv);
    options.gpu = selection.device == "gpu";
    if (!options.gpu && !options.magma.empty()) {
      throw CLI::ValidationError("--magma", "needs --device gpu");
    }
    selection.suite.empty() ? plan(selection, options) : plan_suite(selection, options);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitError;
  }
  options.arguments.assign(argv, argv + argc);
  return std::nullopt;
}

}  // namespace ream::bench
