#include "language/lower/scope.hpp"

#include <algorithm>

#include "language/lower/provided.hpp"

namespace ream::language {
namespace {

template <class... Parts>
Symbol refusal(Location at, const Parts&... parts) {
  return {.kind = Symbol::Kind::kRefused,
          .refusal = Mistake(REAM_ERROR_UNSUPPORTED, at, concat(parts...))};
}

// Searches one scope, and the modules that it uses.
class Search {
 public:
  explicit Search(const Token& at) : at_(at) {}

  Symbol in(Scope& scope, std::string_view name) {
    if (scope.entities.contains(name))
      return {.kind = Symbol::Kind::kData, .name = name, .owner = &scope};
    if (scope.specification == nullptr || !visited_.emplace(&scope, name).second) return {};
    Symbol found = declared(scope, name);
    if (found.kind == Symbol::Kind::kUnknown) found = contained(scope, name);
    for (const Use& use : scope.specification->uses) {
      if (found.kind != Symbol::Kind::kUnknown && !found.is_generic) break;
      merge(found, imported(scope, use, name));
    }
    if (scope.specification->unknown)
      doubt({.kind = Symbol::Kind::kRefused, .refusal = scope.specification->unknown});
    return found;
  }

  // A generic may have more procedures in other modules, and in its host.
  static void merge(Symbol& found, const Symbol& other) {
    if (found.kind == Symbol::Kind::kUnknown)
      found = other;
    else if (other.is_generic)
      found.procedures.insert(found.procedures.end(), other.procedures.begin(),
                              other.procedures.end());
    if (!found.refusal) found.refusal = other.refusal;
  }

  // This is why the name may have a meaning that Ream cannot see.
  const Symbol& doubt() const { return doubt_; }

 private:
  void doubt(const Symbol& reason) {
    if (doubt_.kind == Symbol::Kind::kUnknown) doubt_ = reason;
  }

  Symbol declared(Scope& scope, std::string_view name) {
    const auto entry = scope.specification->declarations.find(name);
    const bool extends =
        entry != scope.specification->declarations.end() && entry->second.is_generic;
    if (scope.specification->intrinsics.contains(name) && !extends)
      return {.kind = Symbol::Kind::kIntrinsic, .name = name};
    if (entry == scope.specification->declarations.end()) return {};
    const Declaration& declaration = entry->second;
    if (declaration.refusal)
      return {.kind = Symbol::Kind::kRefused, .refusal = declaration.refusal};
    if (!declaration.is_generic)
      return {.kind = Symbol::Kind::kData, .name = entry->first, .owner = &scope};
    Symbol generic{.kind = Symbol::Kind::kProcedures, .name = entry->first, .is_generic = true};
    if (scope.unit != nullptr && !scope.unit->externals.empty())
      generic.refusal = external(scope.unit->externals.front().text).refusal;
    for (const Token& specific : declaration.specifics) {
      Symbol each = contained(scope, specific.text);
      if (each.kind == Symbol::Kind::kUnknown && specific.text != name)
        each = look_up(scope, specific);
      each.is_generic = true;
      merge(generic, each);
    }
    return generic;
  }

  Symbol external(std::string_view name) const {
    return refusal(at_, name,
                   " is an external procedure; move it into a module, and give Ream that file");
  }

  Symbol contained(Scope& scope, std::string_view name) const {
    if (scope.unit == nullptr) return {};
    for (const Unit& procedure : scope.unit->procedures) {
      if (procedure.name.text == name)
        return {
            .kind = Symbol::Kind::kProcedures, .name = name, .procedures = {{&procedure, &scope}}};
    }
    return std::ranges::count(scope.unit->externals, name, &Token::text) != 0 ? external(name)
                                                                              : Symbol{};
  }

  Symbol imported(Scope& scope, const Use& use, std::string_view name) {
    const auto listed = use.names.find(name);
    const bool is_listed = listed != use.names.end();
    const bool is_renamed =
        std::ranges::any_of(use.names, [&](const auto& each) { return each.second.text == name; });
    if (!is_listed && (use.has_only || is_renamed)) return {};
    Symbol found =
        exported(scope.world, use.module, is_listed ? listed->second.text : name, is_listed);
    if (found.kind == Symbol::Kind::kUnknown && is_listed) {
      return refusal(listed->second, "the module ", use.module.text, " has no ",
                     listed->second.text, " that a routine can use");
    }
    if (found.kind == Symbol::Kind::kUnknown) return {};
    try {
      require_unconditional(*use.sentence);
    } catch (const Mistake& mistake) {
      return {.kind = Symbol::Kind::kRefused, .refusal = mistake};
    }
    return found;
  }

  Symbol exported(World& world, const Token& module, std::string_view name, bool is_listed) {
    if (is_provided_module(module.text)) {
      return provides(module.text, name) ? Symbol{.kind = Symbol::Kind::kProvided, .name = name}
                                         : Symbol{};
    }
    const Unit* const unit = world.library.find_module(module.text);
    if (unit == nullptr) {
      const Symbol missing =
          refusal(at_, at_.text, is_listed ? " comes" : " could come", " from the module ",
                  module.text, ", which was not given; give Ream its file",
                  is_listed ? "" : ", or add an only list to its use statement");
      doubt(missing);
      return is_listed ? missing : Symbol{};
    }
    const Override<int> nesting = world.context.nest(module);
    Scope& scope = world.scope_of(*unit);
    return scope.specification->is_public(name) ? in(scope, name) : Symbol{};
  }

  const Token& at_;
  Symbol doubt_;
  std::set<std::pair<const Scope*, std::string_view>> visited_;
};

}  // namespace

Scope& World::scope_of(const Unit& module) {
  std::unique_ptr<Scope>& scope = modules[&module];
  if (!scope) scope = std::make_unique<Scope>(*this, nullptr, module);
  return *scope;
}

Symbol look_up(Scope& scope, const Token& name) {
  const Override<int> nesting = scope.context.nest(name);
  Symbol found;
  for (Scope* each = &scope;
       each != nullptr && (found.kind == Symbol::Kind::kUnknown || found.is_generic);
       each = each->host) {
    Search search(name);
    Search::merge(found, search.in(*each, name.text));
    if (found.kind == Symbol::Kind::kUnknown || found.is_generic)
      Search::merge(found, search.doubt());
  }
  return found;
}

}  // namespace ream::language
