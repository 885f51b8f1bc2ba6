#include "rig.hpp"

#include <random>

#include "cuda/launch.hpp"

namespace ream::tune {
namespace {

using cuda::check;

template <class Real>
std::vector<Real> uniform_values(std::int64_t bytes, std::uint64_t seed) {
  std::mt19937_64 engine(seed);
  std::uniform_real_distribution<Real> uniform(-1, 1);
  std::vector<Real> values(bytes / sizeof(Real));
  for (Real& value : values) value = uniform(engine);
  return values;
}

}  // namespace

template <class Reset, class Work>
double Rig::median_ms(const Reset& reset, const Work& work) {
  for (std::size_t i = 0; i < kRepeats; ++i) {
    reset();
    // Evicts the operands from L2, and keeps the GPU busy while the host queues the work.
    session_.copy_bytes(flush_ + kOperandBytes / 2, flush_, kOperandBytes / 2);
    check(event_api_.record(events_[2 * i], CU_STREAM_LEGACY), "record an event");
    work();
    check(event_api_.record(events_[2 * i + 1], CU_STREAM_LEGACY), "record an event");
  }
  session_.synchronize();
  std::array<float, kRepeats> times{};
  for (std::size_t i = 0; i < kRepeats; ++i) {
    check(event_api_.elapsed(&times[i], events_[2 * i], events_[2 * i + 1]), "read a time");
  }
  std::ranges::sort(times);
  return times[kRepeats / 2];
}

std::byte* Rig::allocate() {
  return buffers_.emplace_back(Memory::kDevice, kOperandBytes, "tuning").data();
}

template <class Real>
std::byte* Rig::random_values() {
  // With a period that divides a batch-first stride, every matrix would be singular.
  constexpr std::int64_t kPeriod = std::int64_t{16} * 1'000'003;
  const std::vector<Real> values = uniform_values<Real>(kPeriod, buffers_.size());
  std::byte* const data = allocate();
  for (std::int64_t at = 0; at < kOperandBytes; at += kPeriod) {
    session_.copy_bytes(data + at, values.data(), std::min(kPeriod, kOperandBytes - at));
  }
  session_.synchronize();
  return data;
}

Rig::Rig() {
  for (CUevent& event : events_) check(event_api_.create(&event, 0), "create an event");
  singles_ = {random_values<float>(), random_values<float>(), allocate(), allocate(), allocate()};
  doubles_ = singles_;
  doubles_.a = random_values<double>();
  doubles_.b = random_values<double>();
  definite_ = allocate();
  flush_ = allocate();
  const auto copy = [&] { session_.copy_bytes(doubles_.output, doubles_.a, kOperandBytes); };
  median_ms(copy, copy);
  bytes_per_ms_ = 2 * kOperandBytes / median_ms(copy, copy);
}

// A few random matrices get a dominant diagonal, and the rest of the batch repeats them.
const std::byte* Rig::definite_matrices(const Workload& workload) {
  constexpr int kDistinct = 61;
  const int n = workload.n;
  const std::int64_t period = std::int64_t{kDistinct} * n * n * size_of(workload.type);
  const auto upload = [&]<class Real>(Real diagonal) {
    std::vector<Real> values = uniform_values<Real>(period, n);
    const int parts = is_complex(workload.type) ? 2 : 1;
    for (int column = 0; column < kDistinct * n; ++column) {
      values[(column * n + column % n) * parts] += diagonal;
    }
    session_.copy_bytes(definite_, values.data(), period);
    session_.synchronize();
  };
  alignment_of(workload.type) == 4 ? upload(2.0F * static_cast<float>(n)) : upload(2.0 * n);
  for (std::int64_t done = period; done < kOperandBytes; done *= 2) {
    session_.copy_bytes(definite_ + done, definite_, std::min(done, kOperandBytes - done));
  }
  return definite_;
}

std::size_t Rig::digest(std::int64_t bytes) const {
  constexpr std::int64_t kEnd = 128 << 10;
  std::string ends(2 * kEnd, '\0');
  session_.copy_bytes(ends.data(), singles_.output, kEnd);
  session_.copy_bytes(ends.data() + kEnd, singles_.output + bytes - kEnd, kEnd);
  session_.synchronize();
  return std::hash<std::string>()(ends);
}

Rig::Result Rig::run(const Workload& workload, const cuda::KernelPlan& plan,
                     const std::string& cubin) {
  const std::scoped_lock lock(mutex_);
  const cuda::ContextScope scope(session_.context().handle);
  const Arrays& arrays = alignment_of(workload.type) == 4 ? singles_ : doubles_;
  const cuda::Kernel kernel = cuda::load_kernel(plan, cubin);
  const auto launch = [&]<class Call>(const Call& call) {
    if constexpr (std::same_as<Call, GemmProblem>) {
      cuda::launch(session_, kernel, call);
    } else {
      cuda::launch(session_, kernel, call, {0, call.batch.count});
    }
  };
  const Problem problem = workload.problem(arrays);
  const auto bytes = std::visit([](const auto& call) { return call.floor_bytes(); }, problem);
  const std::byte* const input =
      workload.table.operation == Tuned::kCholesky ? definite_matrices(workload) : arrays.b;
  const double ms =
      median_ms([&] { session_.copy_bytes(arrays.output, input, workload.output_bytes()); },
                [&] { std::visit(launch, problem); });
  return {static_cast<double>(bytes) / bytes_per_ms_ / ms, digest(workload.output_bytes())};
}

}  // namespace ream::tune
