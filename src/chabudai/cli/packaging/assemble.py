"""From the source to a folder that Lambda can run."""

import shutil
import sys
import tempfile
from pathlib import Path

from chabudai.cli.checkout import Checkout
from chabudai.cli.packaging import runtime
from chabudai.cli.packaging.aws_models import trim_aws_models
from chabudai.cli.packaging.freshness import STAMP, fingerprint, has_fingerprint
from chabudai.cli.packaging.lazy_sdk import make_sdk_lazy
from chabudai.cli.packaging.prune import prune
from chabudai.cli.packaging.steps import run_step
from chabudai.cli.problem import Problem

MOST_BYTES = 100_000_000
# Lambda's Amazon Linux 2023 has glibc 2.34. Given a platform, pip does not infer the older ones.
_PLATFORMS = ("manylinux2014_x86_64", *(f"manylinux_2_{minor}_x86_64" for minor in range(17, 35)))
_FOR_LAMBDA = (
    *(f"--platform={platform}" for platform in _PLATFORMS),
    f"--python-version={runtime.VERSION}",
    "--implementation=cp",
    "--only-binary=:all:",
    "--no-compile",
)


def assemble(checkout: Checkout) -> Path:
    """Does nothing if the source is as it was the last time."""
    runtime.prepare_environment(checkout)
    stamp = fingerprint(checkout)
    if has_fingerprint(checkout.staging, stamp):
        return checkout.staging
    checkout.staging.parent.mkdir(exist_ok=True)
    # Made aside, so that a build that is cut short leaves nothing that looks finished.
    with tempfile.TemporaryDirectory(dir=checkout.staging.parent) as scratch:
        package = Path(scratch, "package")
        _install(checkout, _wheel(checkout, Path(scratch)), package)
        prune(package)
        trim_aws_models(package)
        make_sdk_lazy(package)
        _compile(checkout, package)
        size = check_size(package)
        (package / STAMP).write_text(stamp)
        shutil.rmtree(checkout.staging, ignore_errors=True)
        package.rename(checkout.staging)
    print(f"The package takes {size / 1e6:.1f} MB.")
    return checkout.staging


def check_size(package: Path) -> int:
    size = sum(path.stat().st_size for path in package.rglob("*") if path.is_file())
    if size > MOST_BYTES:
        raise Problem(f"The package takes {size / 1e6:.1f} MB, over its limit of {MOST_BYTES / 1e6:.0f} MB.")
    return size


def _wheel(checkout: Checkout, folder: Path) -> Path:
    pip_wheel = (sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder)
    run_step("Building Chabudai's wheel", *pip_wheel, checkout.root)
    return next(folder.glob("chabudai-*.whl"))


def _install(checkout: Checkout, wheel: Path, package: Path) -> None:
    install = (str(checkout.lambda_python), "-m", "pip", "install", *_FOR_LAMBDA, f"--target={package}")
    run_step("Fetching libraries for Lambda", *install, "--requirement", checkout.root / "requirements.txt")
    # The wheel's own dependencies include the playground's.
    run_step("Adding Chabudai", *install, "--no-deps", wheel)


def _compile(checkout: Checkout, package: Path) -> None:
    # SAM's zip loses file times, so bytecode that is checked against them would count as stale.
    options = ("-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", package, "-p", "/var/task")
    run_step("Compiling bytecode", checkout.lambda_python, "-I", "-m", "compileall", *options, package)
