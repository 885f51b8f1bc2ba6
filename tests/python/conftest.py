import hypothesis
import libraries
import pytest

hypothesis.settings.register_profile(
    "ream",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("ream")

SKIPPED = 77


@pytest.fixture(scope="session", params=libraries.NAMES)
def lib(request):
    return libraries.library_named(request.param)


def pytest_sessionfinish(session, exitstatus):
    """Tells ctest when every test was skipped."""
    if hasattr(session.config, "workerinput"):  # one of pytest-xdist's processes
        return
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if exitstatus == 0 and "passed" not in outcomes:
        session.exitstatus = SKIPPED
