#include "vector_problem.hpp"

namespace ream::bench {

std::string name(VectorOp op) {
  return std::string(kVectorOpNames.at(static_cast<size_t>(op)));
}

std::string name(VectorCase layout) {
  return std::string(kVectorCaseNames.at(static_cast<size_t>(layout)));
}

bool has_case(VectorOp op, VectorCase layout) {
  if (layout >= VectorCase::kStencil7) return op == VectorOp::kSpmv;
  if (layout == VectorCase::kLong) return op != VectorOp::kSpmv;
  if (layout == VectorCase::kPerMember) return op == VectorOp::kScal || op == VectorOp::kAxpy;
  return op == VectorOp::kDot || op == VectorOp::kNrm2;
}

bool takes_length(VectorCase layout) {
  return layout != VectorCase::kLong && layout < VectorCase::kStencil7;
}

bool VectorProblem::transposed() const {
  return layout == VectorCase::kStencil7Transposed || layout == VectorCase::kPowerTransposed;
}

int64_t VectorProblem::index_bytes() const {
  return layout == VectorCase::kStencil7Int64 ? sizeof(int64_t) : sizeof(int32_t);
}

Type VectorProblem::result_type() const {
  if (op != VectorOp::kNrm2) return type;
  return is_single(type) ? Type::kS : Type::kD;
}

int64_t VectorProblem::floor_bytes() const {
  const int64_t scalars = batch * element_bytes(type);
  switch (op) {
    case VectorOp::kScal:
      return 2 * vector_bytes() + scalars;
    case VectorOp::kAxpy:
      return 3 * vector_bytes() + scalars;
    case VectorOp::kHadamard:
    case VectorOp::kDot:
    case VectorOp::kEval:
      return 2 * vector_bytes() + result_bytes();
    case VectorOp::kNrm2:
      return vector_bytes() + result_bytes();
    case VectorOp::kSpmv:
      break;
  }
  return (n + 1 + entries) * index_bytes() + values_bytes() + 2 * vector_bytes();
}

std::string blas_name(const VectorProblem& problem) {
  const std::string plain = name(problem.type) + name(problem.op);
  if (problem.result_type() != problem.type) return name(problem.result_type()) + plain;
  return plain + (problem.op == VectorOp::kDot && is_complex(problem.type) ? "c" : "");
}

}  // namespace ream::bench
