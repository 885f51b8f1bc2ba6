// Keeps a run going past a fault that ruins the GPU's context, which no process can recover from.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "device.hpp"
#include "options.hpp"
#include "results.hpp"

namespace ream::bench {

bool is_ruined(Device& device);

// Has a new process, which `flag` and `row` tell where to start, measure the remaining rows.
void hand_over(const Options& options, const std::string& flag, size_t row, size_t remaining,
               Results& results);

// Adds `measure(index)` for each of the rows, which have no times yet. After a fault a new process
// measures the rest, and there the rows of the faulty one's operation, case and type fail untried.
void measure_rows(const Options& options, const std::vector<Row>& rows, Device& device,
                  Results& results, const std::function<Row(size_t)>& measure);

}  // namespace ream::bench
