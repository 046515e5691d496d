from tests.storage.fixtures import drive, store

__all__ = ["drive", "store"]
