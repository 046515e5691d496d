from tests.storage.fixtures import drive, shelf

__all__ = ["drive", "shelf"]
