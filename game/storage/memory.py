"""Storage that lasts as long as the page."""


class MemoryStorage:
    def __init__(self, items: dict[str, str]) -> None:
        self.items = items

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, text: str) -> None:
        self.items[key] = text

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)
