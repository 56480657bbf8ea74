"""Folders, archives and images to upload."""

import io
import zipfile

from PIL import Image

from app.core.limits import MIB


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def make_folder(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(as_bytes(content))
    return folder


def make_zip(file, files):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return file


def png(color="red"):
    output = io.BytesIO()
    Image.new("RGB", (4, 4), color).save(output, "PNG")
    return output.getvalue()


def oversized_markdown():
    return "".join(f"## Step {number}\n\n{'x' * (MIB // 10)}\n\n" for number in range(12))


def results(report):
    """By path, the reason for a skip or else the outcome."""
    return {item.path: item.reason or item.outcome for item in report.items}
