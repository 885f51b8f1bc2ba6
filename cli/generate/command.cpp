// ream generate: writes the Fortran modules that run marked routines over a batch.
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>

#include "../commands.hpp"
#include "fortran.hpp"

namespace ream::cli {
namespace {

struct Generation {
  std::vector<std::string> files;
  std::string output;
  ream_dialect dialect{
      .size = sizeof(ream_dialect), .real_bytes = 4, .integer_bytes = 4, .truth = 0};
  bool only_checks = false;
};

// The library refuses sources long before they are this large, so no more is read.
constexpr std::streamsize kMostBytesRead = 1 << 26;

std::string contents_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  for (std::array<char, 1 << 16> block{}; file && std::ssize(text) < kMostBytesRead;) {
    file.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file && !file.eof())
    throw std::runtime_error("cannot read " + path + ": " + std::strerror(errno));
  return text;
}

std::string generated(const Generation& generation) {
  std::vector<std::string> names;
  std::vector<std::string> texts;
  std::vector<ream_source> sources;
  names.reserve(generation.files.size());
  texts.reserve(generation.files.size());
  for (const std::string& file : generation.files) {
    texts.push_back(contents_of(file));
    // The name goes into the output, which must be the same for ./steps.f90.
    names.push_back(std::filesystem::path(file).lexically_normal());
    sources.push_back({names.back().c_str(), texts.back().data(), std::ssize(texts.back())});
  }
  ream_module* module = nullptr;
  if (ream_compile(&module, sources.data(), static_cast<std::int32_t>(sources.size()),
                   &generation.dialect) != REAM_SUCCESS) {
    // Editors find a mistake by the file name with which its line starts.
    const std::string_view message = ream_error_message();
    std::cerr << message.substr(message.find(' ') + 1) << '\n';
    throw CLI::RuntimeError(EXIT_FAILURE);
  }
  const std::unique_ptr<ream_module, decltype(&ream_module_destroy)> owner(module,
                                                                           ream_module_destroy);
  return batched_modules(module, generation.dialect);
}

void generate(const Generation& generation) {
  const std::string& output = generation.output;
  const bool exists = std::filesystem::exists(output);
  for (const std::string& file : generation.files) {
    if (exists && std::filesystem::equivalent(file, output))
      throw std::runtime_error(output + " is one of the files to read; give -o another name");
  }
  const std::string text = generated(generation);
  if (generation.only_checks) {
    if (!exists || contents_of(output) != text)
      throw std::runtime_error(output + " is stale; run the same command without --check");
    return;
  }
  std::ofstream file(output, std::ios::binary);
  if (!(file << text << std::flush))
    throw std::runtime_error("cannot write " + output + ": " + std::strerror(errno));
}

}  // namespace

void add_generate(CLI::App& app) {
  const auto generation = std::make_shared<Generation>();
  CLI::App* const command = app.add_subcommand(
      "generate", "Write the Fortran modules that run marked routines over a batch");
  command
      ->add_option("FILE", generation->files,
                   "The files with the routines, and with the modules that those use")
      ->required()
      ->check(CLI::ExistingFile);
  command->add_option("-o,--output", generation->output, "The file to write")->required();
  command->add_option("--real", generation->dialect.real_bytes, "The bytes of a default real")
      ->check(CLI::IsMember({4, 8}))
      ->capture_default_str();
  command
      ->add_option("--integer", generation->dialect.integer_bytes, "The bytes of a default integer")
      ->check(CLI::IsMember({4, 8}))
      ->capture_default_str();
  command->add_flag("--check", generation->only_checks,
                    "Write nothing, and fail if the output is missing or stale");
  command->callback([generation] { generate(*generation); });
}

}  // namespace ream::cli
