// Ream, through its C ABI.
#pragma once

#include "contender.hpp"
#include "ream_queue.hpp"

namespace ream::bench {

class ReamContender final : public Contender {
 public:
  // Without a queue: each call returns when its result is ready.
  ReamContender() = default;

  explicit ReamContender(ReamQueue queue) : queue_(std::move(queue)) {}

  // On a queue over `stream`, or over a new stream if that is null.
  ReamContender(int32_t device, void* stream) : queue_(device, stream) {}

  std::string name() const override { return "ream"; }
  bool supports(const Problem& /*problem*/) const override { return true; }
  void start(const Call& call) override;
  void finish() override;

 private:
  ReamQueue queue_;
  ream_options options_ = queue_.options(1);
};

}  // namespace ream::bench
