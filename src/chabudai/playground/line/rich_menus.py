"""The rich menu endpoints. Uploads, which LINE takes on another host, arrive here too."""

import uuid

from chabudai.playground.line.images import image_size
from chabudai.playground.line.limits.actions import action
from chabudai.playground.line.limits.checks import (
    Invalid,
    all_of,
    array,
    boolean,
    enforce,
    grapheme_length,
    integer,
    record,
    text,
)
from chabudai.playground.line.wire import Absent, ApiError, Json, Request

MOST_MENUS = 1000
IMAGE_BYTES = 1_000_000


def _is_wide_enough(size: Json) -> None:
    if size["width"] / size["height"] < 1.45:
        raise Invalid("width / height must be at least 1.45")


_BOUNDS = record({"x": integer(), "y": integer(), "width": integer(1), "height": integer(1)})
_MENU = record(
    {
        "size": all_of(record({"width": integer(800, 2500), "height": integer(250)}), _is_wide_enough),
        "selected": boolean,
        "name": text(300, grapheme_length),
        "chatBarText": text(14, grapheme_length),
        "areas": array(record({"bounds": _BOUNDS, "action": action(20)}), 0, 20),
    }
)


class RichMenus:
    def __init__(self) -> None:
        self.menus: dict[str, Json] = {}
        self.images: dict[str, bytes] = {}
        self.default_id: str | None = None

    def validate(self, request: Request) -> Json:
        enforce(_MENU, request.json)
        return {}

    def create(self, request: Request) -> Json:
        self.validate(request)
        if len(self.menus) >= MOST_MENUS:
            raise ApiError(400, "The number of rich menus has reached the limit")
        menu_id = f"richmenu-{uuid.uuid4().hex}"
        self.menus[menu_id] = {"richMenuId": menu_id, **request.json}
        return {"richMenuId": menu_id}

    def get_all(self, request: Request) -> Json:
        return {"richmenus": list(self.menus.values())}

    def get(self, request: Request, menu_id: str) -> Json:
        if menu_id not in self.menus:
            raise ApiError(404, "Not found")
        return self.menus[menu_id]

    def delete(self, request: Request, menu_id: str) -> Json:
        self.get(request, menu_id)
        del self.menus[menu_id]
        self.images.pop(menu_id, None)
        if self.default_id == menu_id:
            self.default_id = None
        return {}

    def upload(self, request: Request, menu_id: str) -> Json:
        size = self.get(request, menu_id)["size"]
        content_type = request.headers.get("content-type", "")
        if content_type not in ("image/png", "image/jpeg"):
            raise ApiError(415, "The image must be image/png or image/jpeg")
        if menu_id in self.images:
            raise ApiError(400, "An image has already been uploaded to the richmenu")
        if len(request.body) > IMAGE_BYTES:
            raise ApiError(413, "The image is larger than 1 MB")
        if image_size(content_type, request.body) != (size["width"], size["height"]):
            raise ApiError(400, "The image size is not allowed for richmenu")
        self.images[menu_id] = request.body
        return {}

    def set_default(self, request: Request, menu_id: str) -> Json:
        self.get(request, menu_id)
        if menu_id not in self.images:
            raise ApiError(400, "must upload richmenu image before applying it to user")
        self.default_id = menu_id
        return {}

    def get_default(self, request: Request) -> Json:
        if self.default_id is None:
            raise Absent("no default richmenu")
        return {"richMenuId": self.default_id}

    def clear_default(self, request: Request) -> Json:
        self.default_id = None
        return {}
