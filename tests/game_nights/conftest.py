from tests.admin.conftest import moderator  # noqa: F401
from tests.api.conftest import api  # noqa: F401
