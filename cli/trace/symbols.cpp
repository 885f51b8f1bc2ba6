#include "symbols.hpp"

#include <cstdio>
#include <cstdlib>
#include <sstream>

namespace ream::trace {
namespace {

// This many addresses stay well within the limit on a command line's length.
constexpr int kAddressesPerRun = 4096;

// The output is empty if addr2line cannot start. The module's path goes through the environment, so
// that the shell does not interpret it.
std::string run_addr2line(const std::string& module, const std::string& addresses) {
  setenv("REAM_MODULE", module.c_str(), 1);
  const std::string command = R"(addr2line -afiC -e "$REAM_MODULE" 2>/dev/null)" + addresses;
  std::FILE* const pipe = popen(command.c_str(), "re");  // NOLINT(bugprone-command-processor)
  std::string output;
  if (pipe == nullptr) return output;
  for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;) output += static_cast<char>(letter);
  pclose(pipe);
  return output;
}

// addr2line echoes each address, and then prints a function and a place for each source. A place is
// "FILE:LINE", perhaps with a remark after it. Question marks stand for what is unknown.
void parse_output(const std::string& output, const std::string& module, Symbols& symbols) {
  std::istringstream lines(output);
  std::uint64_t address = 0;
  for (std::string line, place; std::getline(lines, line);) {
    if (line.starts_with("0x")) {
      address = std::strtoull(line.c_str(), nullptr, 16);
    } else if (std::getline(lines, place)) {
      const std::size_t colon = place.rfind(':');
      Source source{line == "??" ? "" : line, place.substr(0, colon)};
      std::istringstream(place.substr(colon + 1)) >> source.line;
      symbols[{module, address}].push_back(source);
    }
  }
}

}  // namespace

void look_up(Symbols& symbols) {
  for (auto next = symbols.begin(); next != symbols.end();) {
    const std::string& module = next->first.first;
    std::ostringstream addresses;
    for (int i = 0; i < kAddressesPerRun && next != symbols.end() && next->first.first == module;
         ++i) {
      addresses << ' ' << std::hex << (next++)->first.second;
    }
    parse_output(run_addr2line(module, addresses.str()), module, symbols);
  }
  for (auto& [frame, sources] : symbols) {
    if (sources.empty()) sources.emplace_back();
  }
}

}  // namespace ream::trace
