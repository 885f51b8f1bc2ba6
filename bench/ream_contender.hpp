// Ream, through its C ABI.
#pragma once

#include <ream/ream.h>

#include "contender.hpp"

namespace ream::bench {

class ReamContender final : public Contender {
 public:
  // Without a queue: each call returns when its result is ready.
  ReamContender();

  // On a queue over `stream`, or over a new stream if that is null.
  ReamContender(int32_t device, void* stream);

  std::string name() const override { return "ream"; }
  bool supports(const Problem& /*problem*/) const override { return true; }
  void start(const Call& call) override;
  void finish() override;

 private:
  ream_options options_ = REAM_OPTIONS_INIT;
  std::unique_ptr<ream_queue, decltype(&ream_queue_destroy)> queue_{nullptr, ream_queue_destroy};
};

}  // namespace ream::bench
