"""All that a daemon loads as it starts. The process that `tests.forked` copies imports this."""

import gc

import table.server.daemon  # noqa: F401
import tests.no_bus  # noqa: F401
from table.views import odds

odds.warm_up()
gc.freeze()
