// Array constructors. The items are measured first, and then written to a local.
#include <deque>

#include "language/lower/arithmetic.hpp"
#include "language/lower/arrays.hpp"
#include "language/lower/entities.hpp"
#include "language/lower/expressions.hpp"

namespace ream::language {
namespace {

class Constructor {
 public:
  explicit Constructor(Context& context) : context_(context), v_(context.values) {}

  Array build(Scope& scope, const Expression& constructor) {
    std::span items = constructor.parts;
    has_own_type_ = !items.empty() && items.front().lead.is(":");
    if (has_own_type_) {
      type_ = type_of(scope, type_of_constructor(items.front()));
      items = items.subspan(1);
    }
    const Run run = measure(scope, items);
    if (!type_) refuse(constructor.at(), "an empty constructor needs a type, as in [real :: ]");
    Array array = new_local(context_, *type_, {run.length}, constructor.at());
    run.write(array, v_.integer(0));
    array.why_read_only = "is not a variable";
    return array;
  }

 private:
  // This is a run of elements that can be written anywhere.
  struct Run {
    ValueId length;
    std::function<void(const Array& into, ValueId offset)> write;
  };

  Run joined(std::vector<Run> runs) {
    ValueId length = v_.integer(0);
    for (const Run& run : runs) length = v_.add(length, run.length);
    return {length, [this, runs = std::move(runs)](const Array& into, ValueId offset) {
              for (const Run& run : runs) {
                run.write(into, offset);
                offset = v_.add(offset, run.length);
              }
            }};
  }

  Run measure(Scope& scope, std::span<const Expression> items) {
    std::vector<Run> runs;
    for (const Expression& item : items)
      runs.push_back(item.is(Expression::Kind::kImpliedDo) ? implied_do(scope, item)
                                                           : value(scope, item));
    return joined(std::move(runs));
  }

  Run value(Scope& scope, const Expression& item) {
    const Array array = settled(evaluate(scope, item));
    if (!type_) type_ = array.type;
    if (array.type != *type_ &&
        !(has_own_type_ &&
          (type_->is_number() ? array.type.is_number() : array.type.is(type_->category)))) {
      refuse(item.at(), "this item is ", array.type.name(), ", but the constructor is ",
             type_->name(), "; give all one type, or start with it, as in [real(dp) :: 1, 2.5]");
    }
    return {size_of(context_, array.extents),
            [this, array, at = item.at()](const Array& into, ValueId offset) {
              const auto map = [&](const Indices& indices) {
                return Indices{v_.add(offset, flatten(context_, array.extents, indices))};
              };
              assign(context_, rearranged(into, array.extents, map), array, at);
            }};
  }

  Run implied_do(Scope& scope, const Expression& loop) {
    constexpr std::int64_t kWrittenOut = 8;
    const Expression& range = loop.parts.back();
    const ValueId first = integer_from(scope, range[0]);
    const ValueId step = range[2].is_given() ? integer_from(scope, range[2]) : v_.integer(1);
    const ValueId count = extent_from(
        context_, count_trips(context_, first, integer_from(scope, range[1]), step), range.at());
    const DataType type = index_type(scope, loop.token);
    const auto trip = [this, &scope, &loop, first, step, type](ValueId index) {
      context_.spend();
      const auto as_index = [&](ValueId id) { return v_.convert(id, type.part()); };
      Scope& inner = scopes_.emplace_back(scope);
      inner.entities[loop.token.text] =
          as_array({type, v_.add(as_index(first), v_.multiply(as_index(index), as_index(step)))});
      return measure(inner, loop.parts.first(loop.parts.size() - 1));
    };
    ValueId each = kNone;
    context_.emitter.trial({v_.most(count, v_.integer(2))},
                           [&](const Indices& indices) { each = trip(indices[0]).length; });
    const bool is_even = v_.facts(each).depth <= context_.emitter.depth();
    if (const std::optional known = v_.integer_of(count);
        known && (!is_even || *known <= kWrittenOut)) {
      std::vector<Run> runs;
      runs.reserve(static_cast<std::size_t>(*known));
      for (std::int64_t index = 0; index < *known; ++index) runs.push_back(trip(v_.integer(index)));
      return joined(std::move(runs));
    }
    if (!is_even && !context_.follows_from_sizes(count)) {
      refuse_feature(range.at(),
                     "the trips of this implied do differ in length, and their number differs by "
                     "member; fill an array in a do loop");
    }
    if (!is_even) each = context_.unknown_size(Type::kInt32, 0);
    return {v_.multiply(count, each), [this, trip, count, each](const Array& into, ValueId offset) {
              for_each_element(context_, {count}, {into.variable}, [&](const Indices& indices) {
                trip(indices[0]).write(into, v_.add(offset, v_.multiply(indices[0], each)));
              });
            }};
  }

  // The index has the type that its name has outside, where it is often a module's variable.
  static DataType index_type(Scope& scope, const Token& index) {
    const Symbol symbol = look_up(scope, index);
    if (symbol.kind != Symbol::Kind::kData) return scope.context.default_type(Category::kInteger);
    Scope& owner = *symbol.owner;
    const DataType type = owner.entities.contains(symbol.name)
                              ? entity_of(symbol, index).type
                              : type_of(owner, owner.specification->declarations.at(symbol.name));
    if (!type.is(Category::kInteger))
      refuse(index, "the index ", index.text, " must be an integer");
    return type;
  }

  Context& context_;
  Values& v_;
  std::optional<DataType> type_;
  bool has_own_type_ = false;
  std::deque<Scope> scopes_;
};

}  // namespace

Array construct(Scope& scope, const Expression& constructor) {
  return Constructor(scope.context).build(scope, constructor);
}

}  // namespace ream::language
