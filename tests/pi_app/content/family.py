"""Makes a family's folder for a test."""

from PIL import Image

from pi_app.content.gallery import Gallery


def family_gallery(folder, *pictures, tasks=None):
    folder.mkdir(exist_ok=True)
    for number, name in enumerate(pictures):
        Image.new("RGB", (40, 30), (200, number, 0)).save(folder / name)
    if tasks is not None:
        (folder / "tasks.txt").write_bytes(tasks if isinstance(tasks, bytes) else tasks.encode())
    return Gallery(folder)
