// An assertion that a call throws a given ream::Error.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <ream/ream.hpp>
#include <string_view>

namespace ream::test {

inline testing::AssertionResult refuses(ream_status status, std::string_view part_of_message,
                                        const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    const bool matches = std::string_view(error.what()).find(part_of_message) != std::string::npos;
    if (error.status() == status && matches) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "expected status " << status << " and \"" << part_of_message << "\" but got "
           << error.status() << " and \"" << error.what() << '"';
  }
  return testing::AssertionFailure() << "no error; expected \"" << part_of_message << '"';
}

}  // namespace ream::test
