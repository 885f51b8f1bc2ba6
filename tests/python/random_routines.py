"""Draws routines from the whole language. Each is valid Fortran whose result has defined bits.

Reals are kept small and finite, integers are reduced before they can overflow, and a subscript that
depends on values is wrapped into its bounds.
"""

import random
import re

import numpy as np

HELPERS = """
  use, intrinsic :: iso_fortran_env, only: dp => real64, int64
  implicit none
  integer, parameter :: sp = selected_real_kind(6), primes(5) = [2, 3, 5, 7, 11]
  integer :: tally
  real(dp), parameter :: weights(0:2, 2) = reshape([(0.25_dp*tally - 0.8_dp, tally=1, 6)], [3, 2])
  interface blend
    module procedure blend_reals, blend_integers, blend_vectors
  end interface
contains
  elemental real(dp) function soft(x)
    real(dp), intent(in) :: x
    soft = 3*x/(1 + abs(x))
  end function
  pure real(dp) function blend_reals(x, y, share)
    real(dp), intent(in) :: x, y
    real(dp), intent(in), optional :: share
    blend_reals = x - y
    if (.not. present(share)) return
    blend_reals = x + share*(y - x)
  end function
  pure integer function blend_integers(i, j)
    integer, value :: i
    integer, intent(in) :: j
    do while (abs(i) > 3)
      i = i/2
    end do
    blend_integers = i + j
  end function
  pure function blend_vectors(x, y) result(z)
    real(dp), intent(in) :: x(:), y(-2:)
    real(dp) :: z(size(x))
    integer :: i
    do i = 1, size(x)
      z(i) = x(i) - y(ubound(y, 1) - i + 1)/2
    end do
  end function
  elemental subroutine order(low, high)
    real(dp), intent(inout) :: low, high
    real(dp) :: kept
    if (low <= high) return
    kept = low; low = high; high = kept
  end subroutine
  subroutine running_sum(count, values, last)
    integer count, i
    double precision values(count)
    real*8, optional :: last
    do 10 i = 2, count
      values(i) = soft(values(i) + values(i - 1))
10  continue
    if (present(last) .and. count .gt. 0) last = values(count)
  end subroutine
"""

NAMES = ["n", "t", "h", "r", "x", "y", "a", "s", "z", "m", "k", "w", "f"]
DECLARATIONS = """
    integer, intent(in) :: n
    real(dp), intent(in) :: t(n), h
    real(dp), intent(inout) :: r, x(:), y(0:), a(n, n)
    real(sp), dimension(:), intent(inout) :: s
    complex(dp) z(n)
    integer, intent(inout) :: m, k(:)
    integer(int64), intent(inout) :: w
    logical, intent(inout) :: f(:)
    real(dp) :: u(n), b(size(x), -1:n-2), q
    integer :: i1, i2, i3, j, c1, c2, c3, turn(n)
    u = t; b = transpose(a); q = h; turn = [(modulo(j + m, n) + 1, j=1, n)]; j = 0
"""


def arguments(rng, n, batch):
    """Returns values for NAMES, with the batch's axis first."""

    def reals(*shape):
        return rng.uniform(-2, 2, shape)

    return [
        *(np.int32(n), reals(n), reals()[()], reals(batch), reals(batch, n), reals(batch, n)),
        *(reals(batch, n, n), reals(batch, n).astype(np.float32)),
        reals(batch, n) + 1j * reals(batch, n),
        *(rng.integers(-9, 9, shape, np.int32) for shape in (batch, (batch, n))),
        *(rng.integers(-(2**40), 2**40, batch), rng.random((batch, n)) < 0.5),
    ]


# A rule's <type shape> stands for an expression, in which the shape may be left out to mean the
# rule's own. The shapes are 0 for a scalar, v for n elements, p for n - 1, e for as many as a
# member's m gives, and M for n by n. <at> is a subscript from 1 to n.
PART = "modulo(m, n + 1)"
LEAVES = {
    "r0": "r|q|h|0.1|-1.5_dp|7d-1|x(<at>)|y(<at> - 1)|a(<at>, <at>)|b(<at>, <at> - 2)|s(<at>)"
    "|t(<at>)"
    "|z(<at>)%im|weights(modulo(<i>, 3), 2)",
    "rv": "x|y|u|t|s|x(n:1:-1)|a(<at>, :)|a(:, <at>)|b(:, 0)|y(turn - 1)|aimag(z)|real(z(turn))",
    "rp": "x(2:)|x(:n-1)|y(1:)|u(n:2:-1)|a(2:n, <at>)|b(<at>, 0:)",
    "re": f"x(:{PART})|u(n+1-{PART}:)|a(<at>, {PART}:1:-1)|y(0:{PART}-1)",
    "rM": "a|b|transpose(a)|a(n:1:-1, :)|a(turn, turn)",
    "i0": "m|n|j|3|(-2)|k(<at>)|size(y)|lbound(b, 2)|primes(modulo(<i>, 5) + 1)"
    "|int(mod(w, 17_int64))",
    "iv": "k|turn|k(turn)|[(j*j - m, j=1, n)]",
    "ip": "k(2:)|turn(:n-1)",
    "ie": f"k(:{PART})",
    "iM": "spread(k, 1, n)|spread(turn, dim=2, ncopies=n)",
    "l0": "f(<at>)|.true.|m > 0",
    "lv": "f|f(turn)",
    "lp": "f(2:)",
    "le": f"f(:{PART})",
    "lM": "a > b",
    "c0": "z(<at>)|(0.5_dp, -1)",
    "cv": "z|z(turn)",
}
ANY_SHAPE = {
    "r": "<r> + <r>|<r> - <r 0>|<r 0>*<r>|<r>*<r>|<r>/(1 + abs(<r>))|-<r>|<r>**2|sqrt(abs(<r>))"
    "|<r>/3"
    "|<i>*<r 0>|min(<d>, <d>, 1.5_dp)|max(<d>, <d 0>)|merge(<d>, <d>, <l>)|sign(<d>, <d> + 0.3_dp)"
    "|dim(<d>, <d>)|mod(<d>, 0.7_dp)|modulo(<d>, -0.7_dp)|anint(4*<r>)/4|aint(<r>)|real(<r>, sp)"
    "|soft(<d>)|scale(<d>, mod(<i>, 3))|fraction(<d>)",
    "d": "dble(<r>)",
    "i": "mod(<i> + <i>, 50)|modulo(<i>*<i 0>, 23)|<i> - <i>|<i>/(abs(<i>) + 1)|max(<i>, <i>)|-<i>"
    "|nint(soft(<d>)*5)|floor(soft(<d>))|ceiling(soft(<d>))|int(soft(<d>))|merge(<i>, <i>, <l>)"
    "|iand(<i>, 13)|ieor(<i>, <i>)|ishft(iand(<i>, 15), mod(<i>, 3))|popcnt(<i>)|ibits(<i>, 1, 4)"
    "|sign(<i>, <i>)|mod(<i>, 3)**modulo(<i>, 4)|ishftc(iand(<i>, 31), mod(<i>, 5), 5)|trailz(<i>)",
    "l": "<r> < <r>|<r> .ge. <r 0>|<i> == <i>|<i> /= <i 0>|<l> .and. <l>|<l> .or. <l>|.not. <l>"
    "|<l> .neqv. <l>|<l 0> .eqv. <l>|btest(<i>, 1)",
    "c": "<c> + <c>|<c> - <r>|<c>*<c>|conjg(<c>)|cmplx(<r>, <r>, dp)|merge(<c>, <c>, <l>)",
}
ONE_SHAPE = {
    "r0": "sum(<r v>)|sum(<r e>)|sum(<r M>, mask=<l M>)|product(soft(<d p>))|maxval(<r v>)"
    "|minval([<d e>, 1.0_dp])|dot_product(<r p>, <r p>)|blend(<d>, <d>)"
    "|blend(<d>, share=<d>, y=<d>)"
    "|nested(<d>)|real(sum(<c v>))",
    "rv": "sum(<r M>, 1)|maxval(<r M>, dim=2)|cshift(<r>, <i 0>)|eoshift(<d>, <i 0>, <d 0>)"
    "|[<d p>, <d 0>]|blend(<d>, <d>)|matmul(dble(<i M>), dble(<i>))"
    "|[real(dp) :: (x(j)*j, j=n, 1, -1)]",
    "rM": "spread(<r v>, 2, n)|reshape([<r>], [n, n], order=[2, 1])|cshift(<r>, <i v>, 2)"
    "|reshape(<d v>, shape(a), pad=[1d0, 2d0, 3d0])|eoshift(<r>, -1, dim=2)|transpose(<r>)",
    "i0": "count(<l v>)|maxloc(<r v>, 1)|sum(minloc(<i M>))|mod(sum(<i e>), 9)|blend(<i>, <i>)"
    "|minloc(<i v>, 1, <l v>)|size(<r e>)|findloc(<i v>, <i>, 1)",
    "iv": "mod(matmul(<i M>, <i>), 7)|count(<l M>, 2)|maxloc(<r M>, 1)",
    "l0": "any(<l e>)|all(<l p>)",
    "lv": "any(<l M>, 1)",
}
ASSIGNMENTS = (
    "r = <R 0>|q = <R 0>|x(<at>) = <R 0>|a(<at>, <at>) = <R 0>|x = <R v>|u = <R v>|y = <R 0>"
    "|s = <R v>"
    f"|x(2:) = <R p>|u(:n-1) = <R p>|y(n-1:1:-1) = <R p>|x(:{PART}) = <R e>|x(turn) = <R v>"
    "|a = <R M>"
    "|b = <R M>|a(:, <at>) = <R v>|b(<at>, :) = <R v>|z%re = <R v>"
    "|z(<at>) = cmplx(<R 0>, <R 0>, dp)"
    "|z = <c v>; z = cmplx(soft(real(z)), soft(aimag(z)), dp)|m = mod(<i 0>, 20)|k = mod(<i v>, 20)"
    "|k(2:) = mod(<i p>, 20)|turn = turn(turn)|w = mod(w*31 + <i 0>, 2_int64**44)|f = <l v>"
    "|f(<at>) = <l 0>|k(<at>) = <R 0>|call order(x, u)|call order(r, q)|call running_sum(n*n, a)"
    f"|call running_sum({PART}, u, last=q)|call running_sum(n - 1, b(2, -1), r)|call stir"
    "|if (<l 0>) x(1:n:2) = <R 0>|where (<l v>) u = <R v>"
)
MASKED = "x = <R v>|u = <R v>|k = mod(<i v>, 20)|f = <l v>|a(:, 1) = <R 0>"
CONSTRUCTS = (
    "if (<l 0>) then; <body>; else if (<l 0>) then; <body>; else; <body>; end if",
    "IF (<l 0>) THEN; <body>; ENDIF",
    "select case (<i 0>); case (:-2, 5); <body>; case default; <body>; case (0:2); <body>;"
    " end select",
    "<name>: do <index> = 1, n; <loop>; end do <name>; m = mod(m + <index>, 20)",
    "<name>: do <index> = <at>, 1, -2; <loop>; enddo <name>",
    "<name>: do <index> = mod(m, 3), mod(<i 0>, 4); <loop>; end do <name>",
    "<counter> = 0; <name>: do while (<counter> < 3 .and. <l 0>); <counter> = <counter> + 1;"
    " <loop>;"
    " end do <name>",
    "<counter> = 0; <name>: do; <counter> = <counter> + 1; if (<counter> > 2) exit; <loop>;"
    " end do <name>",
    "do concurrent (j=1:n, i3=1:n, j /= i3); b(j, i3 - 2) = soft(a(i3, j) + x(j)); end do",
    "where (<l v>); <masked>; <masked>; elsewhere (<l v>); where (<l v>) <masked>; elsewhere;"
    " <masked>;"
    " end where",
    f"<name>: block; real(dp) :: own({PART}); own = <R e>; <leaving>; r = soft(sum(own));"
    " end block <name>",
    "associate (row => a(<at>, :), kept => 2*x); <body>; row(2:) = soft(row(:n-1) + kept(2:));"
    " end associate",
)


class Author:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.loops, self.exits, self.count = [], [], 0

    def pick(self, rules):
        return self.random.choice(rules.split("|"))

    def expand(self, rule, fill):
        """Replaces each <word> or <word shape>. A < with a blank after it is Fortran's."""
        return re.sub(r"<(\w+)(?: (\w))?>", lambda found: fill(found[1], found[2]), rule)

    def expression(self, kind, shape, depth):
        if kind == "at":
            return (
                self.pick("1|n|2")
                if depth < 1
                else f"modulo({self.expression('i', '0', 0)}, n) + 1"
            )
        if kind == "R":
            return f"soft({self.expression('d', shape, depth)})"
        key = kind + shape
        if kind == "d":
            rule = ANY_SHAPE[kind]
        elif depth <= 0 or self.random.random() < 0.2:
            rule = self.pick(LEAVES[key])
        else:
            is_special = key in ONE_SHAPE and self.random.random() < 0.4
            rule = self.pick(ONE_SHAPE[key] if is_special else ANY_SHAPE[kind])

        def inner(part, own):
            deeper = (
                self.random.randint(min(depth, 0) - 1, 1)
                if part == "at" and depth >= 0
                else depth - (kind != "d")
            )
            if depth < 0 and part == "i":
                return "m"
            return self.expression(part, own or shape, deeper)

        return f"({self.expand(rule, inner)})"

    def body(self, depth):
        return "; ".join(self.statement(depth) for _ in range(self.random.randint(1, 3)))

    def statement(self, depth):
        if self.exits and self.random.random() < 0.25:
            jumps = [f"exit {name}" for name in self.exits] + [
                f"cycle {name}" for name in self.loops
            ]
            jumps += ["return"] + ["exit", "cycle"] * bool(self.loops)
            return f"if {self.expression('l', '0', 1)} {self.random.choice(jumps)}"
        is_simple = depth == 0 or self.random.random() < 0.55
        rule = self.pick(ASSIGNMENTS) if is_simple else self.random.choice(CONSTRUCTS)
        self.count += 1
        names = {"name": f"part{self.count}", "index": f"i{depth}", "counter": f"c{depth}"}

        def fill(part, shape):
            if part in ("loop", "leaving"):
                return self.left_by_name(names["name"], part == "loop", depth - 1)
            if part == "masked":
                return self.expand(self.pick(MASKED), fill)
            if part == "body":
                return self.body(depth - 1)
            return names.get(part) or self.expression(part, shape, self.random.randint(1, 3))

        return self.expand(rule, fill)

    def left_by_name(self, name, is_loop, depth):
        outer = self.loops, self.exits
        self.loops, self.exits = self.loops + [name] * is_loop, [*self.exits, name]
        text = self.body(depth)
        self.loops, self.exits = outer
        return text


def lines_of(text):
    """Puts most statements on lines of their own, and continues long ones in mid-token."""
    for statement in re.split(r"; (?=[^k])", text):
        yield "    " + "&\n    &".join(
            statement[i : i + 100] for i in range(0, len(statement), 100)
        )


def routine(seed):
    author = Author(seed)
    statements = "; ".join(author.statement(2) for _ in range(8))
    body = "\n".join(lines_of(statements))
    return f"""
  !$ream batch shared(n, t, h)
  subroutine drawn{seed}({", ".join(NAMES)}){DECLARATIONS}{body}
    r = soft(r + q + sum(u) + sum(b))
  contains
    subroutine stir
      u = soft(u - q*x)
      q = -q
    end subroutine
    pure real(dp) function nested(value)
      real(dp), intent(in) :: value
      nested = value*h + y(0)
    end function
  end subroutine
"""


def module(seeds):
    return f"module drawn{HELPERS}{''.join(map(routine, seeds))}end module\n"
