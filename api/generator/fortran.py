"""The specific procedures of each operation, for fortran/templates to write out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from .table import Operand, Operation

# A type goes by its LAPACK letter. Besides these, i is a 32-bit integer and m is a mask's logical.
FLOATS = ["s", "d", "c", "z"]
REAL_OF = {"s": "s", "d": "d", "c": "s", "z": "d"}
MAX_BATCH_RANK = 3
# An argument of a routine has at most this rank, which is the most that nvfortran takes.
MAX_ROUTINE_RANK = 7
MAX_RANK = MAX_BATCH_RANK + 2
# This takes the place of a rank for a batch object, which stands for an array of rank 3.
OBJECT = -1

# A case is the rank of the batch, and the rank of each operand by its name.
Case = tuple[int, dict[str, int]]


@dataclass(frozen=True)
class Dummy:
    name: str
    type: str
    rank: int
    intent: str = "in"
    optional: bool = False
    on_host: bool = False


@dataclass(frozen=True)
class Specific:
    type: str
    suffix: str
    dummies: list[Dummy]
    # The names of the dummies and the options, up to those that every operation has.
    arguments: list[str]


def array_rank(rank: int) -> int:
    return 3 if rank == OBJECT else rank


def matrix_cases(operation: Operation, batch: int, vectors: bool) -> Iterator[Case]:
    """With `vectors`, each operand that may be a matrix or a vector is a vector."""
    broadcasts = operation.fortran == "broadcast"
    operands = operation.operands

    def choices(operand: Operand) -> list[int]:
        if operand.role == "scalar":
            return [0] if operand.is_optional or operand.on_host else sorted({0, batch})
        member = len(operand.axes) - (vectors and operand.may_be_vector)
        least = 0 if broadcasts and operand.role == "in" else batch
        ranks = [member + axes for axes in range(least, batch + 1)]
        return ranks + [OBJECT] * (operand.listed and member == 2 and batch == 1)

    def fits(operand: Operand, ranks: dict[str, int]) -> bool:
        rank = array_rank(ranks[operand.name])
        first = next(each for each in operands if each.role != "scalar")
        first_rank = array_rank(ranks[first.name])
        if operand.may_be_vector and vectors != (rank in (1, first_rank - 1)):
            return False
        if operand.replaces:
            return (ranks[operand.name] == OBJECT) == (ranks[operand.replaces] == OBJECT)
        # Pivots belong to their matrices, so they have the same batch axes.
        if operand.role == "in" and operand.type == "int32":
            return rank - len(operand.axes) == first_rank - len(first.axes)
        return rank <= MAX_RANK

    for chosen in product(*map(choices, operands)):
        ranks = {each.name: rank for each, rank in zip(operands, chosen, strict=True)}
        if all(fits(each, ranks) for each in operands):
            yield batch, ranks


def elementwise_cases(operation: Operation) -> Iterator[Case]:
    """The rank of a scalar or a result says whether a member is the array, a vector or a matrix."""
    arrays = [each for each in operation.operands if each.role not in ("scalar", "result")]
    per_member = [each for each in operation.operands if each not in arrays]
    reduces = any(each.role == "result" for each in per_member)
    least_rank = 0 if all(each.role == "out" for each in arrays) else 1
    for rank, batch in product(range(least_rank, MAX_RANK + 1), range(MAX_BATCH_RANK + 1)):
        if batch > 0 and not (per_member and rank - batch in (1, 2)):
            continue
        ranks = {each.name: rank for each in arrays} | {each.name: batch for each in per_member}
        yield batch, ranks
        # A batch of vectors may share one input of rank 1.
        of_vectors = batch == rank - 1 or (batch == 0 and not reduces)
        if len(arrays) > 1 and 1 < rank < MAX_RANK and of_vectors:
            yield from ((batch, ranks | {each.name: 1}) for each in arrays if each.role == "in")


def cases(operation: Operation) -> Iterator[Case]:
    if any(each.shape is None and each.role != "scalar" for each in operation.operands):
        yield from elementwise_cases(operation)
        return
    kinds = {False, any(each.may_be_vector for each in operation.operands)}
    for batch, vectors in product(range(MAX_BATCH_RANK + 1), sorted(kinds)):
        for _, ranks in matrix_cases(operation, batch, vectors):
            yield batch, ranks
            # The output that replaces an input is never optional. Without it, the compiler refuses
            # an input that cannot be written, and an unallocated output is not taken for absent.
            for each in operation.operands:
                if each.replaces and ranks[each.name] == ranks[each.replaces]:
                    yield batch, {name: rank for name, rank in ranks.items() if name != each.name}


def arrayed_scalars(operation: Operation) -> list[Operand]:
    """These optional scalars may be given for each member, under their name with an s."""
    return [each for each in operation.operands if each.default is not None and not each.on_host]


def dummy_of(operation: Operation, operand: Operand, ranks: dict[str, int], kind: str) -> Dummy:
    rank = ranks[operand.name]
    kind = {"same": kind, "real": REAL_OF[kind], "int32": "i"}[operand.type]
    if operand.role == "scalar":
        name = operand.name + "s" * (rank > 0)
        return Dummy(name, kind, rank, "in", operand.is_optional, operand.on_host)
    separate = operation.replacing(operand)
    # An output is intent(inout), because a call that fails leaves it as it was.
    is_written = operand.is_output or (separate is not None and separate.name not in ranks)
    return Dummy(operand.name, kind, rank, "inout" if is_written else "in", operand.optional)


def specific_of(operation: Operation, case: Case, kind: str) -> Specific:
    batch, ranks = case
    given = [each for each in operation.operands if each.name in ranks]
    dummies = {each.name: dummy_of(operation, each, ranks, kind) for each in given}
    if operation.masks:
        dummies["mask"] = Dummy("mask", "m", batch, optional=True)
    for each in arrayed_scalars(operation) if batch else []:
        dummies[f"{each.name}s"] = dummy_of(operation, each, {each.name: batch}, kind)

    listed = [each.name for each in [*operation.required, *operation.keywords]]
    names = [name for name in listed if name in dummies]
    names += [each.name for each in operation.options if not each.in_options]
    names += [name for name in dummies if name not in names]
    # An operand that came after the release must not take the position of the separate output.
    if any(each.replaces for each in given):
        names.sort(key=lambda name: any(each.name == name and each.in_options for each in given))
    arguments = [dummies[name].name if name in dummies else name for name in names]
    required = [dummies[each.name] for each in given if not dummies[each.name].optional]
    suffix = "".join("b" if each.rank == OBJECT else str(each.rank) for each in required)
    return Specific(kind, kind + suffix, list(dummies.values()), arguments)


def without_arrays(specific: Specific, scalars: list[str]) -> Iterator[Specific]:
    """Among batch objects only a scalar gives a type, so each specific requires its first one.

    Specifics must differ by position too, so a required scalar follows the letters unless it is the
    operation's first. One more specific has no scalar, and serves every type.
    """

    def requiring(required: str, place: str, dropped: set[str]) -> Specific:
        dummies = [each for each in specific.dummies if each.name not in dropped - {required}]
        arguments = [name for name in specific.arguments if name not in dropped - {place}]
        return Specific(
            specific.type,
            f"{specific.suffix}_{required or 'any'}",
            [replace(each, optional=False) if each.name == required else each for each in dummies],
            [required if name == place else name for name in arguments],
        )

    dropped: set[str] = set()
    for scalar in scalars:
        forms = [scalar, f"{scalar}s"]
        place = forms[bool(dropped)]
        dropped |= set(forms)
        yield from (requiring(form, place, dropped) for form in forms)
    if specific.type == FLOATS[0]:
        yield requiring("", "", dropped)


def with_scalars_of(kind: str, specific: Specific, scalars: list[str]) -> Specific:
    """The specific, with these scalars of another type. The first of them becomes required."""
    dummies = [
        replace(each, type=kind, optional=each.optional and each.name != scalars[0])
        if each.name in scalars
        else each
        for each in specific.dummies
    ]
    return replace(specific, suffix=f"{specific.suffix}_{kind}_{scalars[0]}", dummies=dummies)


def specifics(operation: Operation) -> Iterator[Specific]:
    """Scalars of another type cost specifics, so only the usual mixtures are taken.

    A class(*) scalar would take them all. But the PGI front end, given an array's element for one,
    overwrites that array's descriptor, and later calls get wrong addresses.
    """
    for kind, case in product(FLOATS, cases(operation)):
        batch, ranks = case
        specific = specific_of(operation, case, kind)
        required = [each for each in specific.dummies if each.type in FLOATS and not each.optional]
        scalars = [
            dummy_of(operation, each, ranks, kind)
            for each in operation.operands
            if each.role == "scalar"
        ]
        names = [each.name for each in scalars]
        if all(each.rank == OBJECT for each in required):
            yield from without_arrays(specific, names)
            continue
        yield specific
        if kind != REAL_OF[kind] and any(each.may_be_real for each in operation.operands):
            yield with_scalars_of(REAL_OF[kind], specific, names)
        are_one_value = all(each.rank == 0 for each in scalars)
        if kind == "d" and batch <= 1 and are_one_value and OBJECT not in ranks.values():
            yield from (with_scalars_of("s", specific, names[k:]) for k in range(len(names)))


def views(operation: Operation) -> tuple[list[str], list[str], list[str]]:
    """Its arrays, then what may be on the host beside arrays on a GPU, and then the rest."""
    operands = operation.operands
    arrays = [each.name for each in operands if each.role not in ("scalar", "result")]
    small = [each.name for each in operands if each.name not in arrays and not each.on_host]
    rest = [each.name for each in operands if each.on_host]
    rest += [f"{each.name}s" for each in arrayed_scalars(operation)]
    return arrays + ["mask"] * operation.masks, small, rest
