"""An image's size, read from its header."""

import struct

_JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def image_size(content_type: str, image: bytes) -> tuple[int, int] | None:
    """Width and height, or None if the bytes are not a PNG or JPEG as the content type says."""
    if content_type == "image/png" and image.startswith(b"\x89PNG\r\n\x1a\n") and len(image) >= 24:
        width, height = struct.unpack_from(">II", image, 16)
        return width, height
    if content_type == "image/jpeg" and image.startswith(b"\xff\xd8"):
        position = 2
        while position + 9 <= len(image):
            marker, length, height, width = struct.unpack_from(">xBHxHH", image, position)
            if marker in _JPEG_FRAME_MARKERS:
                return width, height
            position += 2 + length
    return None
