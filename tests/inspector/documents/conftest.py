from tests.importing.distilling.conftest import keys, server

__all__ = ["keys", "server"]
