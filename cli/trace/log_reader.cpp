#include "log_reader.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace ream::trace {
namespace {

template <class Plain>
bool read_into(Plain& value, std::istream& file) {
  return file.read(reinterpret_cast<char*>(&value), sizeof(value)).good();
}

Frames parse_stack(const std::string& text) {
  Frames stack;
  std::istringstream lines(text);
  for (Frame frame; lines >> frame.second && std::getline(lines.ignore(), frame.first);) {
    stack.push_back(frame);
  }
  return stack;
}

Log read_log(std::istream& file) {
  Log log;
  if (!read_into(log.header, file)) {
    std::string_view("its log could not be written")
        .copy(log.header.failure.data(), log.header.failure.size());
  }
  std::uint64_t offset = sizeof(Header);
  for (Site site; read_into(site, file); offset += sizeof(Site) + site.stack_bytes) {
    std::string text(site.stack_bytes, '\n');
    if (!file.read(text.data(), site.stack_bytes)) break;
    if (site.all.copies > 0) log.sites[offset] = {site, parse_stack(text)};
  }
  return log;
}

}  // namespace

std::vector<Log> read_logs(const std::string& folder) {
  std::vector<Log> logs;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream file(entry.path(), std::ios::binary);
    logs.push_back(read_log(file));
  }
  return logs;
}

}  // namespace ream::trace
