#include "support/kernel_routines.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>
#include <stdexcept>

namespace ream::test {
namespace {

constexpr int kManyArguments = 62;

constexpr const char* kKernelRoutines = R"(module kernels
  use ream_math
  implicit none
  real(8), parameter :: weights(4) = [0.5d0, -1.25d0, 3d0, 0.1d0]
contains
  !$ream batch
  subroutine correct(slopes, residual, h, y, active)
    real(8), intent(in) :: slopes(:,:), residual(:), h
    real(8), intent(inout) :: y(:)
    logical(1), intent(inout) :: active
    real(8) :: dy(size(y))
    if (.not. active) return
    dy = solve(eye(size(y))/h - transpose(slopes), residual)
    y = y + dy
    active = maxval(abs(dy)/(1 + abs(y))) > 0.2d0
  end subroutine

  !$ream batch shared(f, h, noise)
  subroutine filter(f, h, noise, z, x, p)
    real(4), intent(in) :: f(:,:), h(:,:), noise, z(:)
    real(4), intent(inout) :: x(:), p(:,:)
    real(4) :: hp(size(z),size(x)), gain(size(x),size(z))
    p = matmul(f, matmul(p, transpose(f)))
    hp = matmul(h, p)
    gain = transpose(solve(matmul(hp, transpose(h)) + noise*eye(size(z)), hp))
    x = x + matmul(gain, z - matmul(h, x))
    p = p - matmul(gain, hp)
  end subroutine

  !$ream batch
  subroutine sweep(lower, middle, x)
    real(8), intent(in) :: lower(:), middle(:)
    real(8), intent(inout) :: x(:,:)
    real(8) :: ratio(size(middle)), pivot
    integer :: k
    pivot = 2 + middle(1)
    x(1,:) = x(1,:)/pivot
    do k = 2, size(middle)
      ratio(k) = lower(k-1)/pivot
      pivot = 2 + middle(k) - lower(k)*ratio(k)
      x(k,:) = (x(k,:) - lower(k)*x(k-1,:))/pivot
    end do
    do k = size(middle) - 1, 1, -1
      x(k,:) = x(k,:) - ratio(k+1)*x(k+1,:)
    end do
  end subroutine

  !$ream batch shared(shift, turn)
  subroutine scalars(shift, turn, x, i, wide, z, steps)
    integer, intent(in) :: shift
    complex(8), intent(in) :: turn
    real(8), intent(inout) :: x
    integer, intent(inout) :: i
    integer(8), intent(out) :: wide
    complex(4), intent(inout) :: z
    integer, intent(out) :: steps
    steps = 0
    do while (x < 50)
      x = x*1.7d0 + sqrt(x) + weights(1 + mod(steps, 4))**2
      steps = steps + 1
      if (mod(i + steps, 11) == 0) exit
    end do
    wide = int(i, 8)*3000000000_8/(steps + 1) + nint(x) + floor(-x) + ceiling(x/3)
    wide = wide + popcnt(wide) + leadz(wide) + ishft(wide, -shift) + shifta(-wide, 3)
    i = ieor(ishft(i, shift), not(steps)) + modulo(-i, 7) + leadz(i) + 1000/(i - 13)
    x = sign(mod(x, 3d0), anint(x) - aint(x) - 0.5d0) + min(x, 60d0) + real(real(x, 4), 8)
    z = z*cmplx(turn, kind=4)/(z + 2)
  end subroutine

  !$ream batch
  subroutine functions(x, y)
    real(8), intent(in) :: x
    real(8), intent(out) :: y(22)
    y = [exp(x), log(x), log10(x), sin(x), cos(x), tan(x), asin(x), acos(x), atan(x), sinh(x), &
         cosh(x), tanh(x), asinh(x), acosh(1 + x), atanh(x), erf(x), erfc(x), gamma(x), &
         log_gamma(x), atan2(x, 0.3d0), hypot(x, 2d0), x**0.7d0]
  end subroutine

  !$ream batch
  subroutine factors(a, b, inverse, d)
    complex(8), intent(in) :: a(:,:)
    complex(8), intent(inout) :: b(:,:)
    complex(8), intent(out) :: inverse(:,:), d
    complex(8) :: l(size(a,1),size(a,1))
    inverse = inv(a)
    d = det(a)
    l = cholesky(matmul(a, conjg(transpose(a))) + eye(size(a, 1)))
    b = cholesky_solve(l, b) + solve(a, b)
    b(:,1) = solve_triangular(l, b(:,1))
  end subroutine

  !$ream batch shared(table)
  subroutine wander(table, nodes, turns, a, x)
    real(8), intent(in) :: table(:)
    integer, intent(in) :: nodes(:), turns
    real(8), intent(inout) :: a(:,:), x(:)
    integer :: k, n
    n = size(x)
    do k = 1, turns
      if (x(k) > 0.6d0) then
        x = solve(a + 3*eye(n), x)
        if (k == 3) exit
      else
        a(k:,k) = a(k:,k) + table(nodes(k:))
        a(1,n) = a(1,n) + sum(sqrt(abs(x(:turns)))/(1 + a(:turns,1)**2))
      end if
      if (turns == 5 .and. x(n) > 0.7d0) error stop "astray"
    end do
    x(2:) = x(2:) - x(:n-1)
  end subroutine

  !$ream batch
  subroutine vast(limit, a)
    real(8), intent(in) :: limit
    complex(8), intent(inout) :: a(:,:)
    integer :: k
    do k = 2, size(a, 2)
      a(:,k) = a(:,k) + a(:,k-1)/2
    end do
    if (limit > 0.8d0) error stop "too far"
  end subroutine
)";

// This routine has as many arguments as there can be.
std::string crowded_routine() {
  std::string names = "a0";
  std::string terms = "a0";
  for (int i = 1; i < kManyArguments; ++i) {
    names += ", &\n a" + std::to_string(i);
    terms += " &\n + " + std::to_string(i) + "*a" + std::to_string(i);
  }
  return "!$ream batch\nsubroutine crowded(" + names + ")\nreal(4) :: " + names +
         "\na0 = " + terms + "\nend subroutine\n";
}

int size_in_memory(ream_type type) {
  constexpr std::array kSizes{4, 8, 8, 16, 4, 8, 1};
  return kSizes.at(type - REAM_FLOAT32);
}

// Every seventh member is singular, and every third is at rest.
RoutineCase correction(const char* name, int64_t n, RoutineLayout layout, bool is_masked = false) {
  const auto slope = [n](int64_t member, int64_t element, double random) {
    return member % 7 != 3 ? 4 * random - 2 : element == n + 1 ? 2.0 : 0.0;
  };
  return {.routine = "correct",
          .name = name,
          .dummies = {{REAM_FLOAT64, {n, n}, RoutineDummy::kOwn, slope},
                      {REAM_FLOAT64, {n}},
                      {REAM_FLOAT64, {}, RoutineDummy::kOwn, [](auto...) { return 0.5; }},
                      {REAM_FLOAT64, {n}},
                      {REAM_BOOL,
                       {},
                       RoutineDummy::kOwn,
                       [](int64_t member, auto...) { return member % 3 != 1 ? 1.0 : 0.0; }}},
          .layout = layout,
          .is_masked = is_masked};
}

RoutineCase filtering(const char* name, int64_t n, int64_t m, RoutineLayout layout) {
  return {"filter",
          name,
          {{REAM_FLOAT32, {n, n}, RoutineDummy::kShared},
           {REAM_FLOAT32, {m, n}, RoutineDummy::kShared},
           {REAM_FLOAT32, {}, RoutineDummy::kShared},
           {REAM_FLOAT32, {m}},
           {REAM_FLOAT32, {n}},
           {REAM_FLOAT32, {n, n}}},
          layout};
}

RoutineCase sweeping(const char* name, int64_t n, RoutineLayout layout, bool is_masked = false) {
  return {.routine = "sweep",
          .name = name,
          .dummies = {{REAM_FLOAT64, {n}}, {REAM_FLOAT64, {n}}, {REAM_FLOAT64, {n, 2}}},
          .layout = layout,
          .is_masked = is_masked};
}

// The matrices need row swaps, and are far from singular.
RoutineCase factoring(const char* name, int64_t n, RoutineLayout layout, double tolerance = 0) {
  const auto entry = [n](int64_t member, int64_t element, double random) {
    const bool is_large = (element % n + member) % n == element / n;
    return (is_large ? 0.7 : 0) + (random - 0.5) / static_cast<double>(n);
  };
  return {.routine = "factors",
          .name = name,
          .dummies = {{REAM_COMPLEX128, {n, n}, RoutineDummy::kOwn, entry},
                      {REAM_COMPLEX128, {n, 3}},
                      {REAM_COMPLEX128, {n, n}},
                      {REAM_COMPLEX128, {}}},
          .layout = layout,
          .batch = {37},
          .tolerance = tolerance};
}

// A few nodes are out of range.
RoutineCase wandering(const char* name, int64_t n, RoutineLayout layout) {
  return {"wander",
          name,
          {{REAM_FLOAT64, {50}, RoutineDummy::kShared},
           {REAM_INT32,
            {n},
            RoutineDummy::kOwn,
            [](int64_t member, int64_t element, double random) {
              return member % 11 == 4 && element == 2 ? 2e9 : 1 + 50 * random;
            }},
           {REAM_INT32,
            {},
            RoutineDummy::kOwn,
            [](int64_t member, auto...) { return static_cast<double>(member % 6); }},
           {REAM_FLOAT64, {n, n}},
           {REAM_FLOAT64, {n}}},
          layout};
}

std::vector<RoutineCase> make_cases() {
  using enum RoutineLayout;
  const auto number = [](int64_t member, auto...) { return static_cast<double>(member); };
  const auto fraction = [](int64_t, int64_t, double random) { return 0.05 + 0.9 * random; };
  RoutineCase large = correction("solve_large", 35, kPacked);
  large.batch = {12};
  large.tolerance = 1e-9;
  return {correction("solve_thread", 5, kPacked),
          correction("solve_thread_masked", 4, kHalo, true),
          correction("solve_group", 10, kPacked),
          correction("solve_in_panels", 22, kPacked),
          correction("solve_group_masked", 14, kScattered, true),
          correction("solve_group_batch_first", 12, kBatchFirst),
          large,
          filtering("products_thread", 4, 2, kRowMajor),
          filtering("products_group", 19, 7, kPacked),
          sweeping("columns_in_tiles", 61, kHalo),
          sweeping("columns_in_memory", 301, kBatchFirst, true),
          sweeping("columns_packed", 61, kPacked),
          factoring("factors_thread", 3, kScattered),
          factoring("factors_group", 9, kRowMajor),
          factoring("factors_large", 33, kPacked, 1e-11),
          wandering("divergence_thread", 5, kBatchFirst),
          wandering("divergence_group", 13, kPacked),
          {"scalars",
           "scalars",
           {{REAM_INT32, {}, RoutineDummy::kOnHost, [](auto...) { return 5.0; }},
            {REAM_COMPLEX128, {}, RoutineDummy::kOnHost},
            {REAM_FLOAT64, {}},
            {REAM_INT32, {}, RoutineDummy::kOwn, number},
            {REAM_INT64, {}},
            {REAM_COMPLEX64, {}},
            {REAM_INT32, {}}}},
          {.routine = "functions",
           .name = "functions",
           .dummies = {{REAM_FLOAT64, {}, RoutineDummy::kOwn, fraction}, {REAM_FLOAT64, {22}}},
           .tolerance = 1e-14},
          {.routine = "vast",
           .name = "off_chip",
           .dummies = {{REAM_FLOAT64, {}}, {REAM_COMPLEX128, {125, 120}}},
           .batch = {7}},
          {.routine = "crowded",
           .name = "crowded",
           .dummies = std::vector<RoutineDummy>(kManyArguments, {REAM_FLOAT32, {}}),
           .layout = kScattered,
           .batch = {2, 2, 3, 2, 2, 2, 2, 2}}};
}

template <class Real>
void write_parts(std::byte* to, int parts, const std::function<double()>& next) {
  for (int i = 0; i < parts; ++i) reinterpret_cast<Real*>(to)[i] = static_cast<Real>(next());
}

}  // namespace

RoutineModule compile_kernel_routines() {
  const std::string text = kKernelRoutines + crowded_routine() + "end module\n";
  const ream_source source{"kernels.f90", text.c_str(), -1};
  ream_module* module = nullptr;
  if (ream_compile(&module, &source, 1, nullptr) != REAM_SUCCESS) {
    throw std::runtime_error(ream_error_message());
  }
  return {module, ream_module_destroy};
}

int line_with(const std::string& words) {
  const std::string_view text = kKernelRoutines;
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.find(words)), '\n'));
}

std::ostream& operator<<(std::ostream& stream, const RoutineCase& call) {
  return stream << call.name;
}

const std::vector<RoutineCase>& kernel_routine_cases() {
  static const std::vector<RoutineCase> kCases = make_cases();
  return kCases;
}

const RoutineCase& kernel_routine_case(const std::string& name) {
  return *std::ranges::find(kernel_routine_cases(), name, &RoutineCase::name);
}

RoutineImage::RoutineImage(const RoutineDummy& dummy, const RoutineCase& call, unsigned seed) {
  view_.type = dummy.type;
  int64_t count = 1;
  for (const int64_t extent : dummy.extents) elements_ *= view_.extent[view_.rank++] = extent;
  if (dummy.sharing == RoutineDummy::kOwn) {
    for (const int64_t extent : call.batch) count *= view_.extent[view_.rank++] = extent;
  }
  lay_out(call.layout, static_cast<int>(dummy.extents.size()));
  std::mt19937 engine(seed);
  const int parts = dummy.type == REAM_COMPLEX64 || dummy.type == REAM_COMPLEX128 ? 2 : 1;
  for (int64_t number = 0; number < count * elements_; ++number) {
    const auto next = [&] {
      const auto random = std::generate_canonical<double, 53>(engine);
      return dummy.value ? dummy.value(number / elements_, number % elements_, random) : random;
    };
    constexpr std::array kWriters{write_parts<float>,  write_parts<double>,  write_parts<float>,
                                  write_parts<double>, write_parts<int32_t>, write_parts<int64_t>,
                                  write_parts<uint8_t>};
    kWriters.at(dummy.type - REAM_FLOAT32)(&bytes.at(offset_of(number)), parts, next);
  }
}

void RoutineImage::lay_out(RoutineLayout layout, int member_rank) {
  using enum RoutineLayout;
  std::vector<int> order(view_.rank);
  std::iota(order.begin(), order.end(), 0);
  if (layout == kRowMajor) std::reverse(order.begin(), order.begin() + member_rank);
  if (layout == kBatchFirst || layout == kHalo)
    std::ranges::rotate(order, order.begin() + member_rank);
  int64_t stride = size_in_memory(view_.type);
  for (const int axis : order) {
    const bool is_reversed = layout == kScattered && axis % 2 == 1;
    const bool has_gap = layout == kScattered || (layout == kHalo && axis >= member_rank);
    view_.stride[axis] = is_reversed ? -stride : stride;
    if (is_reversed) origin_ += (view_.extent[axis] - 1) * stride;
    stride *= view_.extent[axis] + (has_gap ? 1 : 0);
  }
  // Copies between devices take whole words.
  bytes.assign((stride + 7) / 8 * 8, std::byte{0x55});
}

int64_t RoutineImage::offset_of(int64_t number) const {
  int64_t offset = origin_;
  for (int axis = 0; axis < view_.rank; number /= view_.extent[axis++]) {
    offset += number % view_.extent[axis] * view_.stride[axis];
  }
  return offset;
}

ream_view RoutineImage::view(std::byte* start) const {
  ream_view view = view_;
  view.data = start + origin_;
  return view;
}

}  // namespace ream::test
