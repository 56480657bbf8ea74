import io

import pytest
from PIL import Image
from PySide6.QtCore import QSize

from app.qt import pictures
from app.qt.image_view import ImageView

MAGENTA = "#ff00ff"
DRAWING = f"""<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
<rect width="40" height="20" fill="{MAGENTA}"/></svg>"""


def encoded(kind, size=(40, 20), mode="RGB", color=MAGENTA, **options):
    Image.new(mode, size, color).save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


@pytest.fixture
def show(qtbot, workspace):
    view = ImageView(workspace.runner, "Image")
    qtbot.addWidget(view)
    view.resize(200, 200)

    def show(content):
        view.load(lambda: content)
        qtbot.waitUntil(lambda: workspace.runner.idle, timeout=60_000)
        return view

    return show


def middle(view):
    return view.grab().toImage().pixelColor(view.rect().center())


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "SVG"])
def test_every_kind_of_attachment_is_shown_at_its_own_size(show, kind):
    view = show(DRAWING.encode() if kind == "SVG" else encoded(kind))
    assert view.image.deviceIndependentSize().toSize() == QSize(40, 20)
    assert middle(view).getRgb() == pytest.approx((255, 0, 255, 255), abs=3)


def test_a_transparent_image_lies_on_white(show):
    assert middle(show(encoded("PNG", mode="RGBA", color=(0, 0, 0, 0)))).name() == "#ffffff"


def test_a_photo_is_turned_as_its_camera_noted(show):
    (exif := Image.Exif())[0x0112] = 6
    assert show(encoded("JPEG", exif=exif)).image.size() == QSize(20, 40)


@pytest.mark.parametrize(("size", "shrunk"), [((4000, 2000), (100, 50)), ((20_000, 1), (100, 1))])
def test_a_large_image_is_shrunk_and_remembers_its_width(qapp, size, shrunk):
    image = pictures.attachment(lambda: encoded("PNG", size), QSize(100, 100))()
    assert image.size() == QSize(*shrunk)
    assert image.deviceIndependentSize().width() == pytest.approx(size[0])


@pytest.mark.parametrize("content", [encoded("PNG")[:40], b"\0", b"<svg"])
def test_a_damaged_image_says_so_in_place_of_the_last_one(show, content):
    show(encoded("PNG"))
    view = show(content)
    assert view.image.isNull()
    assert view.accessibleDescription().startswith("The image")
