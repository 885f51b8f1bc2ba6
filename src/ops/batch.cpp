// Making, using and destroying batch objects.
#include "ops/batch.hpp"

#include "core/registry.hpp"
#include "ops/copy.hpp"
#include "ops/mapped.hpp"
#include "ops/queue.hpp"
#include "ops/traced.hpp"

struct ream_batch {
  ream_batch(std::vector<ream::ListedMatrix> members, ream::Dtype type)
      : table(std::move(members), type) {}

  ream::MemberTable table;
  // If the members are on a GPU, this is their table there. It has only their addresses if they are
  // alike, since whole entries would take as long to read as small matrices do.
  std::shared_ptr<std::byte> on_gpu;
};

namespace ream {
namespace {

using LiveBatches = Registry<ream_batch*>;

constexpr std::int64_t kMostMembers = std::int64_t{1} << 28;
constexpr std::int64_t kLongestSide = std::int64_t{1} << 30;

// Checks the members one by one, and then makes the object.
class Maker {
 public:
  Maker(std::int64_t count, ream_type type, const Options& options)
      : type_(type), options_(options), mappings_(locator_, options.queue) {
    if (count < 0) fail(REAM_ERROR_ARGUMENT, "count is ", count, ", but must not be negative");
    if (count > kMostMembers) fail(REAM_ERROR_LIMIT, "there are over 2^28 members");
    if (!is_dtype(type) || !is_floating(static_cast<Dtype>(type))) {
      fail(REAM_ERROR_TYPE, "type is ", type, ", but must be a real or complex one");
    }
    members_.reserve(count);
  }

  void add(const ream_view& view) {
    const std::string name = concat("member ", std::ssize(members_) + options_.index_base);
    const Operand member = check_view(name.c_str(), &view);
    require_type(member, static_cast<Dtype>(type_));
    if (member.rank != 1 && member.rank != 2) {
      fail(REAM_ERROR_SHAPE, name, " has rank ", member.rank, ", but must have 1 or 2");
    }
    const std::int64_t cols = member.rank == 2 ? member.extent[1] : 1;
    if (std::max(member.extent[0], cols) > kLongestSide) {
      fail(REAM_ERROR_LIMIT, name, " has over 2^30 rows or columns");
    }
    check_address(member);
    if (member.count != 0) locate(member);
    members_.push_back({member.count != 0 ? member.data : nullptr,
                        static_cast<std::int32_t>(member.extent[0]),
                        static_cast<std::int32_t>(cols), member.stride[0], member.stride[1]});
  }

  // Checks an array that describes the members.
  void check_mapping(const Operand& list) {
    if (list.count == 0) return;
    check_address(list);
    mappings_.check(list, locator_.locate(list.name, list.data));
  }

  ream_batch* finish() {
    auto batch = std::make_unique<ream_batch>(std::move(members_), static_cast<Dtype>(type_));
    if (first_ && first_->device != kHost) {
      const MemberTable& table = batch->table;
      std::vector<const void*> addresses(table.is_uniform ? table.members.size() : 0);
      for (std::size_t i = 0; i < addresses.size(); ++i) addresses[i] = table.members[i].data;
      batch->on_gpu = cuda::keep_copy(table.is_uniform ? std::as_bytes(std::span(addresses))
                                                       : std::as_bytes(std::span(table.members)),
                                      {.device = first_->device, .context = first_->context});
    }
    LiveBatches::add(batch.get(), batch.get());
    return batch.release();
  }

 private:
  void locate(const Operand& member) {
    Location location = locator_.locate(member.name, member.data);
    mappings_.check(member, location);
    if (location.memory == Memory::kManaged) location = place_for_managed(location);
    if (!first_) first_ = location;
    if (location.device == first_->device) return;
    // Members on the host go with a GPU that can read them.
    if (location.device == kHost && cuda::reads_host_memory(first_->device)) return;
    if (first_->device == kHost && cuda::reads_host_memory(location.device)) {
      first_ = location;
      return;
    }
    fail(REAM_ERROR_PLACEMENT, member.name, " is on ", device_name(location.device),
         ", but those before it are on ", device_name(first_->device));
  }

  // A managed member goes to the GPU of those before it, or else to the thread's.
  Location place_for_managed(const Location& managed) const {
    if (first_ && first_->device != kHost) return *first_;
    const int gpu = cuda::current_device().value_or(managed.device);
    return gpu == managed.device ? managed : on_device(gpu);
  }

  ream_type type_;
  Options options_;
  cuda::Locator locator_;
  Mappings mappings_;
  std::optional<Location> first_;
  std::vector<ListedMatrix> members_;
};

// Fetches integers from any device, of which there is one for each member or one for all. The
// result gives a member's.
auto fetch_integers(const Operand& operand, std::int64_t count) {
  if (is_floating(operand.type)) refuse_type(operand, "int32 or int64");
  if (operand.rank > 1 || (operand.rank == 1 && operand.count != count)) {
    fail(REAM_ERROR_SHAPE, describe(operand), " must be one value, or one for each of ", count,
         " members");
  }
  std::vector<std::byte> bytes(operand.count * size_of(operand.type));
  const ream_view host = ream_row_major(bytes.data(), static_cast<ream_type>(operand.type),
                                        operand.rank, &operand.count);
  copy(operand, check_view("its copy", &host));
  return [&operand, values = std::move(bytes)](std::int64_t member) -> std::int64_t {
    const std::int64_t at = member * operand.rank;
    return operand.type == Dtype::kInt64 ? reinterpret_cast<const std::int64_t*>(values.data())[at]
                                         : reinterpret_cast<const std::int32_t*>(values.data())[at];
  };
}

ream_batch* from_views(ream_type type, const ream_view* members, std::int64_t count,
                       const Options& options) {
  Maker maker(count, type, options);
  if (count > 0) require_pointer("members", members);
  for (const ream_view& member : std::span(members, count)) maker.add(member);
  return maker.finish();
}

ream_batch* from_pointers(ream_type type, const Operand& pointers, const Operand& rows,
                          const Operand& cols, const Operand& leading, const Options& options) {
  require_type(pointers, Dtype::kInt64);
  if (pointers.rank != 1) fail(REAM_ERROR_SHAPE, describe(pointers), " must have rank 1");
  const std::int64_t count = pointers.count;
  Maker maker(count, type, options);
  for (const Operand* list : {&pointers, &rows, &cols, &leading}) maker.check_mapping(*list);
  // The queue may still have to write the arrays.
  if (options.queue != nullptr && options.queue->gpu) {
    cuda::wait_for_scalar(*options.queue->gpu, pointers.name);
  }
  const auto address = fetch_integers(pointers, count);
  const auto height = fetch_integers(rows, count);
  const auto width = fetch_integers(cols, count);
  const auto step = fetch_integers(leading, count);
  const int size = size_of(static_cast<Dtype>(type));
  for (std::int64_t i = 0; i < count; ++i) {
    if (step(i) < height(i) || step(i) > kMaxSpan / size || step(i) < 0) {
      fail(REAM_ERROR_ARGUMENT, "member ", i + options.index_base, " has a leading dimension of ",
           step(i), " for ", height(i), " rows");
    }
    maker.add({reinterpret_cast<void*>(address(i)),
               type,
               2,
               {height(i), width(i)},
               {size, step(i) * size}});
  }
  return maker.finish();
}

}  // namespace

Operand check_batch(const char* name, const ream_view& view, AxisOrder order) {
  const ream_batch& batch = *LiveBatches::find(view.data, name, kNotAlive);
  const MemberTable& table = batch.table;
  const auto count = std::ssize(table.members);
  Operand operand{.name = name, .type = table.type, .rank = 3, .table = &table};
  operand.data =
      batch.on_gpu ? batch.on_gpu.get()
                   : reinterpret_cast<std::byte*>(const_cast<ListedMatrix*>(table.members.data()));
  operand.count = table.elements;
  const int first = order == AxisOrder::kBatchLast ? 0 : 1;
  const int along = order == AxisOrder::kBatchLast ? 2 : 0;
  operand.extent[first] = table.rows.most();
  operand.extent[first + 1] = table.cols.most();
  operand.extent[along] = count;
  if (table.is_uniform && count > 0) {
    operand.stride[first] = table.members.front().row_stride;
    operand.stride[first + 1] = table.members.front().col_stride;
  }
  const bool has_addresses = batch.on_gpu && table.is_uniform;
  if (count > 1) operand.stride[along] = has_addresses ? sizeof(void*) : sizeof(ListedMatrix);
  if (trace::is_on) trace_operand(operand);
  return operand;
}

}  // namespace ream

ream_status ream_batch_create(ream_batch** batch, ream_type type, const ream_view* members,
                              int64_t count, const ream_options* options) {
  using namespace ream;
  return traced("ream_batch_create", {.options = options}, [&] {
    require_pointer("batch", static_cast<const void*>(batch));
    *batch = from_views(type, members, count, check_options(options));
  });
}

ream_status ream_batch_from_pointers(ream_batch** batch, ream_type type, const ream_view* pointers,
                                     const ream_view* rows, const ream_view* columns,
                                     const ream_view* leading, const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"pointers", pointers}}, .options = options};
  return traced("ream_batch_from_pointers", signature, [&] {
    require_pointer("batch", static_cast<const void*>(batch));
    const Operand heights = check_view("rows", rows);
    *batch = from_pointers(
        type, check_view("pointers", pointers), heights, check_view("columns", columns),
        leading != nullptr ? check_view("leading", leading) : heights, check_options(options));
  });
}

ream_view ream_batch_view(const ream_batch* batch) {
  return {const_cast<ream_batch*>(batch), REAM_BATCH_OBJECT, 0, {}, {}};
}

ream_status ream_batch_destroy(ream_batch* batch) {
  return ream::traced("ream_batch_destroy", {}, [&] {
    if (batch != nullptr) delete ream::LiveBatches::take(batch, "the batch", ream::kNotAlive);
  });
}
