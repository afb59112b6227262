"""`scorekeeper site`."""

from pathlib import Path

import click

from ..config import Unusable
from ..web.game.static_site import MARK, site_files


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Write the keypad to FOLDER, as a static site that needs no server."""
    files, page = site_files(), folder / "index.html"
    earlier_copy = page.is_file() and f'"generator" content="{MARK}"'.encode() in page.read_bytes()
    taken = [folder / name for name in files if (folder / name).exists()]
    if taken and not earlier_copy:
        raise Unusable(f"{taken[0]} already exists, and is left as it is. Choose another folder.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    click.echo(f"Wrote {len(files)} files to {folder}. Put them on any static host with HTTPS.")
