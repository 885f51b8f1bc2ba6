#include "faults.hpp"

#include <algorithm>
#include <stdexcept>

#include "process.hpp"

namespace ream::bench {

bool is_ruined(Device& device) {
  try {
    device.wait();
    return false;
  } catch (const std::runtime_error&) {
    return true;
  }
}

void hand_over(const Options& options, const std::string& flag, size_t row, size_t remaining,
               Results& results) {
  const TemporaryFolder folder;
  const std::string json = folder.path() + "/rest.json";
  std::vector<std::string> arguments = options.arguments;
  arguments.insert(arguments.end(), {flag, std::to_string(row), "--resume-json", json});
  run_this_program(arguments, {});
  if (results.add_file(json) != remaining) {
    throw std::runtime_error("the process that took over after a fault of the GPU ended early");
  }
}

void measure_rows(const Options& options, const std::vector<Row>& rows, Device& device,
                  Results& results, const std::function<Row(size_t)>& measure) {
  const std::vector<size_t>& faults = options.faulty_rows;
  for (size_t i = faults.empty() ? 0 : std::ranges::max(faults) + 1; i < rows.size(); ++i) {
    Row row = rows[i];
    const auto is_alike = [&](size_t faulty) {
      const Row& other = rows.at(faulty);
      return other.op == row.op && other.layout == row.layout && other.type == row.type;
    };
    if (std::ranges::any_of(faults, is_alike)) {
      row.error = "not tried, since the GPU faulted at another size";
    } else {
      row = measure(i);
    }
    results.add(row);
    if (i + 1 < rows.size() && is_ruined(device)) {
      hand_over(options, "--after-fault", i, rows.size() - i - 1, results);
      return;
    }
  }
}

}  // namespace ream::bench
