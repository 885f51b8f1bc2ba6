#include "cuda_libraries.hpp"
#include "peers.hpp"

namespace ream::bench {
namespace {

// Its handle lasts until the process ends.
class CusolverPeer final : public Contender {
 public:
  CusolverPeer(SharedLibrary library, void* stream, std::shared_ptr<PointerTables> tables)
      : library_(library), tables_(std::move(tables)) {
    call_cuda(library_, "cusolverDnCreate", &handle_);
    call_cuda(library_, "cusolverDnSetStream", handle_, stream);
  }

  std::string name() const override { return "cusolver"; }

  bool supports(const Problem& problem) const override {
    return problem.op == Op::kCholesky && problem.layout != Case::kBatchFirst;
  }

  void start(const Call& call) override {
    const int n = call.problem.n;
    call_cuda(library_, cuda_routine("cusolverDn", call.problem.type, "potrfBatched"), handle_,
              kCudaLower, n, tables_->matrices(call), n, call.info(), static_cast<int>(call.count));
  }

 private:
  SharedLibrary library_;
  std::shared_ptr<PointerTables> tables_;
  void* handle_ = nullptr;
};

}  // namespace

std::string add_cusolver(Device& device, const std::shared_ptr<PointerTables>& tables,
                         Peers& peers) {
  const SharedLibrary library = load_cusolver();
  std::string version;
  for (const int property : {0, 1, 2}) {  // MAJOR_VERSION, MINOR_VERSION and PATCH_LEVEL
    int number = 0;
    call_cuda(library, "cusolverGetProperty", property, &number);
    version.append(version.empty() ? "" : ".").append(std::to_string(number));
  }
  peers.push_back(std::make_unique<CusolverPeer>(library, device.stream(), tables));
  return version;
}

}  // namespace ream::bench
