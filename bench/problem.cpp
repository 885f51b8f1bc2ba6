#include "problem.hpp"

namespace ream::bench {
namespace {

Strides strides_of(const Problem& problem, int64_t elements, int64_t bytes) {
  if (problem.layout == Case::kBatchFirst) return {problem.batch * bytes, bytes};
  return {bytes, elements * bytes};
}

}  // namespace

std::string name(Op op) {
  return std::string(kOpNames.at(static_cast<size_t>(op)));
}

std::string name(Case layout) {
  return std::string(kCaseNames.at(static_cast<size_t>(layout)));
}

std::string name(Type type) {
  return std::string(kTypeNames.at(static_cast<size_t>(type)));
}

bool is_complex(Type type) {
  return type == Type::kC || type == Type::kZ;
}

bool is_single(Type type) {
  return type == Type::kS || type == Type::kC;
}

int64_t element_bytes(Type type) {
  const int64_t real_bytes = is_single(type) ? sizeof(float) : sizeof(double);
  return is_complex(type) ? 2 * real_bytes : real_bytes;
}

Strides Problem::matrix_strides() const {
  return strides_of(*this, n * n, element_bytes(type));
}

Strides Problem::b_strides() const {
  return layout == Case::kShared ? Strides{element_bytes(type), 0} : matrix_strides();
}

Strides Problem::vector_strides() const {
  return strides_of(*this, n, element_bytes(type));
}

Strides Problem::pivot_strides() const {
  return strides_of(*this, n, kIndexBytes);
}

int64_t Problem::member_bytes() const {
  switch (op) {
    case Op::kGemm:
      return (layout == Case::kShared ? 2 : 3) * matrix_bytes();
    case Op::kLu:
      return matrix_bytes() + (n + 1) * kIndexBytes;
    case Op::kLuSolve:
      return matrix_bytes() + n * kIndexBytes + vector_bytes();
    case Op::kInv:
      return 2 * matrix_bytes() + kIndexBytes;
    case Op::kCholesky:
      return matrix_bytes() + kIndexBytes;
    case Op::kGemv:
      return matrix_bytes() + 2 * vector_bytes();
    case Op::kTrsm:
      return matrix_bytes() + vector_bytes();
    case Op::kSolve:
      break;
  }
  return matrix_bytes() + vector_bytes() + kIndexBytes;
}

int64_t Problem::floor_bytes() const {
  const int64_t matrices = batch * matrix_bytes();
  const int64_t vectors = batch * vector_bytes();
  const int64_t info = batch * kIndexBytes;
  const int64_t pivots = n * info;
  switch (op) {
    case Op::kGemm:
      return 2 * matrices + (layout == Case::kShared ? matrix_bytes() : matrices);
    case Op::kLu:
      return 2 * matrices + pivots + info;
    case Op::kLuSolve:
      return matrices + pivots + 2 * vectors;
    case Op::kSolve:
      return matrices + 2 * vectors + info;
    case Op::kInv:
      return 2 * matrices + info;
    case Op::kCholesky:
      return 2 * batch * triangle_bytes() + info;
    case Op::kGemv:
      return matrices + 2 * vectors;
    case Op::kTrsm:
      return batch * triangle_bytes() + 2 * vectors;
  }
  return 0;
}

}  // namespace ream::bench
