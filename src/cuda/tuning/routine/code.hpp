// Collects lines of device code, and indents them by their braces.
#pragma once

#include <string>

#include "core/error.hpp"

namespace ream::cuda {

class Code {
 public:
  const std::string& text() const { return text_; }

  template <class... Parts>
  void line(const Parts&... parts) {
    text_.append(2 * depth_, ' ');
    (append(text_, parts), ...);
    text_ += '\n';
  }

  // Starts a block, after a heading if one is given.
  template <class... Parts>
  void open(const Parts&... heading) {
    line(heading..., sizeof...(Parts) > 0 ? " {" : "{");
    ++depth_;
  }

  void close(const char* ending = "}") {
    --depth_;
    line(ending);
  }

 private:
  std::string text_;
  std::size_t depth_ = 2;
};

}  // namespace ream::cuda
