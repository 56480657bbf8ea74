"""The sample packs that an empty library offers."""

from app.core import paths
from app.core.changes import ChangeSet, Origin, Put
from app.core.resources import RESOURCES
from app.core.scopes import SHARED, team_named
from app.importing.walk import walk
from app.storage.access import Pack
from app.storage.library import Library


def add_samples(library: Library) -> list[Pack]:
    """Each folder of samples becomes the pack of the scope that it is named after, unless that has one."""
    added = []
    with library.database.write():
        for folder in sorted((RESOURCES / "samples").iterdir()):
            team = team_named(folder.name)
            scope = SHARED if team is None else library.account.ensure_team(team)
            if library.packs.find(scope) is None:
                pack = library.packs.create(scope)
                puts = [
                    Put(entry.path, (folder / entry.path).read_bytes(), attachment=paths.is_image(entry.path))
                    for entry in walk(folder)
                ]
                library.commit(ChangeSet(pack.id, puts, origin=Origin.IMPORT))
                added.append(pack)
    return added
