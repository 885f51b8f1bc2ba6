# UNTESTED: this recipe is written for Spack 1.0, and has never been run.
# Spack's modules exist only inside Spack, so mypy can check nothing here.
# mypy: ignore-errors

from pathlib import Path

from spack.package import conflicts, depends_on, variant, version
from spack_repo.builtin.build_systems.cmake import CMakePackage


class Ream(CMakePackage):
    """Batched linear algebra that runs where your arrays are."""

    # The clone that holds this recipe.
    git = Path(__file__).resolve().parents[6].as_uri()

    version("main", branch="main")

    # Not a CudaPackage: kernels are compiled at run time, so there is no cuda_arch to choose.
    variant("cuda", default=False, description="Build the GPU backend")
    variant("fortran", default=True, description="Build the Fortran module")
    variant("programs", default=True, description="Build ream and ream-bench")
    variant("simd", default=True, description="Build the CPU's vector kernels")

    depends_on("c", type="build")
    depends_on("cxx", type="build")
    depends_on("fortran", type="build", when="+fortran")
    depends_on("cmake@3.22:", type="build")

    depends_on("blas")
    depends_on("lapack")
    depends_on("cuda@12:13", when="+cuda")
    # Highway 1.0.3 would compile, but installs no CMake package.
    depends_on("highway@1.2:", when="+simd")
    depends_on("cli11@2", when="+programs")
    depends_on("nlohmann-json@3.9:3", when="+programs")

    conflicts("^openblas+ilp64", msg="Ream calls BLAS and LAPACK with 32-bit integers")
    conflicts("^intel-oneapi-mkl+ilp64", msg="Ream calls BLAS and LAPACK with 32-bit integers")

    def cmake_args(self) -> list[str]:
        blas, lapack = self.spec["blas"].libs, self.spec["lapack"].libs
        arguments = [
            self.define_from_variant("REAM_CUDA", "cuda"),
            self.define_from_variant("REAM_FORTRAN", "fortran"),
            self.define_from_variant("REAM_PROGRAMS", "programs"),
            self.define_from_variant("REAM_SIMD", "simd"),
            self.define("REAM_TESTS", False),
            self.define("BLAS_LIBRARIES", blas.joined(";")),
            self.define("LAPACK_LIBRARIES", (lapack + blas).joined(";")),
        ]
        if self.spec.satisfies("+cuda"):
            arguments.append(self.define("REAM_CUDA_ROOT", self.spec["cuda"].prefix))
        return arguments
