// What names mean: in a module, in one call of a procedure, or in a construct.
#pragma once

#include "language/library.hpp"
#include "language/lower/context.hpp"

namespace ream::language {

using Names = std::set<std::string_view>;

struct Scope;

// This is what all scopes of one lowering share.
struct World {
  World(Library& files, Context& state) : library(files), context(state) {}

  Scope& scope_of(const Unit& module);

  Library& library;
  Context& context;
  std::map<const Unit*, std::unique_ptr<Scope>> modules;
  std::vector<const Unit*> calls;            // These procedures are being inlined.
  std::map<const Unit*, Names> definitions;  // These are the names that a procedure may define.
};

// Returns what a dummy stands for, or nothing if it is absent.
using ActualFor = std::function<std::optional<Array>(const Declaration&, DataType)>;

struct Scope {
  // This makes the scope of a construct or a block.
  explicit Scope(Scope& outer, const Specification* own = nullptr)
      : world(outer.world), host(&outer), specification(own) {}
  // This makes the scope of a module or a procedure.
  Scope(World& all, Scope* outer, const Unit& own)
      : world(all),
        host(outer),
        unit(&own),
        body(&all.library.body_of(own)),
        specification(&body->specification) {}

  World& world;
  Context& context = world.context;
  Scope* host;
  const Unit* unit = nullptr;
  const Body* body = nullptr;
  const Specification* specification;
  int depth = context.emitter.depth();  // Its locals belong to the block at this depth.
  // An entity is absent while its declaration is being worked out.
  std::map<std::string_view, std::optional<Array>> entities;
  ActualFor actual_for;
  Location call = context.statement;  // This is the statement from which it was entered.
  bool is_marked = false;             // It is the routine itself, whose arguments are the caller's.
};

struct Procedure {
  const Unit* unit;
  Scope* host;
};

// NOLINTBEGIN(readability-redundant-member-init): else -Wextra warns where a field is left out.
struct Symbol {
  enum class Kind : std::uint8_t {
    kUnknown,    // The name may be an intrinsic's.
    kIntrinsic,  // A statement says that it is one.
    kData,
    kProcedures,
    kProvided,  // It comes from ream_math, or from one of Fortran's own modules.
    kRefused,
  };

  Kind kind = Kind::kUnknown;
  std::string_view name{};  // This is its name where it is declared.
  Scope* owner = nullptr;
  std::vector<Procedure> procedures{};
  bool is_generic = false;
  std::optional<Mistake> refusal{};  // A generic has this if some of its procedures are not known.
};
// NOLINTEND(readability-redundant-member-init)

// Looks a name up as Fortran does. This changes nothing, and refuses nothing by itself.
Symbol look_up(Scope& scope, const Token& name);

}  // namespace ream::language
