"""The container and fields of a weight file, as docs/design.md gives them."""

import struct
import zlib
from collections.abc import Sequence

import torch
import torch.nn.functional as F
import zstandard
from torch import Tensor, nn

MAGIC, FORMAT = b"KADI", 1
LANES = 16


class Fields:
    """Writes the fields of a section."""

    def __init__(self) -> None:
        self.data = bytearray()

    def ints(self, *values: int) -> None:
        self.data += struct.pack(f"<{len(values)}I", *values)

    def blob(self, data: bytes) -> None:
        self.ints(len(data))
        self.data += data

    def strings(self, values: Sequence[str]) -> None:
        self.ints(len(values))
        for value in values:
            self.blob(value.encode())

    def floats(self, values: Tensor) -> None:
        self.blob(values.detach().numpy().astype("<f4").tobytes())

    def table(self, rows: Tensor, levels: int = 127) -> None:
        """Fewer levels still take a byte each, but compress better."""
        scales = rows.detach().abs().amax(1).clamp(min=1e-12) / levels
        self.blob((rows.detach() / scales[:, None]).round().to(torch.int8).numpy().tobytes())
        self.floats(scales)

    def linear(self, *side_by_side: nn.Linear) -> None:
        self.table(torch.cat([layer.weight for layer in side_by_side]))
        self.floats(torch.cat([layer.bias for layer in side_by_side]))

    def facts(self, vectors: Tensor) -> None:
        self.table(F.pad(vectors.T, (0, -len(vectors) % LANES)))
        self.floats(torch.zeros(vectors.shape[1]))

    def norm(self, layer: nn.LayerNorm) -> None:
        self.floats(layer.weight)
        self.floats(layer.bias)


class Unread:
    """Reads the fields of a section."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def count(self) -> int:
        value, self.data = int.from_bytes(self.data[:4], "little"), self.data[4:]
        return value

    def blob(self) -> bytes:
        size = self.count()
        value, self.data = self.data[:size], self.data[size:]
        return value

    def strings(self) -> list[str]:
        return [self.blob().decode() for _ in range(self.count())]


def unpack(file: bytes) -> dict[str, bytes]:
    data = zstandard.decompress(file)
    if data[:8] != MAGIC + struct.pack("<I", FORMAT):
        raise ValueError(f"not a weight file of format {FORMAT}")
    body, sections = Unread(data[12:]), {}
    while body.data:
        name = body.blob().decode()
        sections[name] = body.blob()
    return sections


def pack(sections: dict[str, bytes]) -> bytes:
    body = Fields()
    for name, data in sections.items():
        body.blob(name.encode())
        body.blob(data)
    return zstandard.compress(MAGIC + struct.pack("<II", FORMAT, zlib.crc32(body.data)) + body.data, 12)
