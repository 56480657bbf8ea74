import shutil

import pytest

from app.remote.wire import packs, people
from app.remote.wire.base import Nothing
from tests.server_support import LocalServer, batch, edit


class Follower:
    """Remembers stamps as a desktop does."""

    def __init__(self, client):
        self.client, self.stamps, self.directory_stamp = client, {}, ""
        self.look()

    def look(self):
        since = packs.Since(stamps=self.stamps, directory_stamp=self.directory_stamp)
        changes = self.client.call(packs.CHANGES, since)
        self.stamps |= {state.pack_id: state.stamp for state in changes.packs}
        self.directory_stamp = changes.directory.stamp if changes.directory else self.directory_stamp
        return changes


def test_with_nothing_changed_the_reply_is_empty(member, pack_id):
    follower = Follower(member)
    follower.stamps[pack_id] = member.push(batch(pack_id, edit("a.md", "one"))).pack.stamp

    changes = follower.look()

    assert (changes.packs, changes.gone, changes.directory, changes.rewound) == ([], {}, None, False)


def test_only_the_changed_pack_is_sent(owner, member, pack_id):
    owner.call(packs.PACK_ENSURE, packs.InScope())
    follower = Follower(member)
    member.call(packs.PACK_SWITCH, packs.SwitchPacks(enabled={pack_id: False}))

    changes = follower.look()

    assert [(state.pack_id, state.enabled, state.switched_by) for state in changes.packs] == [
        (pack_id, False, "member")
    ]
    assert not changes.rewound


def test_changes_of_rights_and_names_are_noticed_though_no_pack_was_written(owner, member, team_id, pack_id):
    shared = owner.call(packs.PACK_ENSURE, packs.InScope()).pack_id
    me = member.call(people.ROSTER, Nothing()).me.person_id
    follower = Follower(member)

    owner.call(people.TEAM_RENAME, people.RenameTeam(team_id=team_id, name="数据库"))
    renamed = follower.look()
    owner.call(people.PERSON_CHANGE, people.ChangePerson(person_id=me, leave=[team_id]))
    left = follower.look()
    owner.call(people.PERSON_CHANGE, people.ChangePerson(person_id=me, role="admin"))
    promoted = follower.look()

    assert (renamed.packs[0].team_name, renamed.directory.teams[0].name) == ("数据库", "数据库")
    assert (left.gone, left.directory.me.team_ids) == ({pack_id: "forbidden"}, [])
    assert [(state.pack_id, state.can_edit, state.pages) for state in promoted.packs] == [
        (shared, True, []),
        (pack_id, False, None),
    ]


def test_a_deleted_pack_is_told_from_one_that_never_was_and_can_be_restored(member, pack_id):
    follower = Follower(member)
    follower.stamps["kpk_never"] = "no stamp"

    member.call(packs.PACK_DELETE, packs.OfPack(pack_id=pack_id))
    deleted = follower.look()
    member.call(packs.PACK_RESTORE, packs.OfPack(pack_id=pack_id))

    assert (deleted.gone, deleted.rewound) == ({pack_id: "deleted", "kpk_never": "unknown"}, False)
    assert [state.pack_id for state in follower.look().packs] == [pack_id]


@pytest.mark.parametrize("writes_since", [0, 1, 3])
def test_a_database_put_back_by_hand_is_noticed_whatever_was_written_since(tmp_path, writes_since):
    with LocalServer(tmp_path / "live") as server:
        key = server.add_user("owner", "owner")
        pack_id = server.client(key).call(packs.PACK_ENSURE, packs.InScope()).pack_id
        server_id = server.client(key).capabilities().server_id
    shutil.copytree(tmp_path / "live", tmp_path / "copy")
    with LocalServer(tmp_path / "live") as server:
        stamp = server.client(key).push(batch(pack_id, edit("lost.md", "x"))).pack.stamp

    with LocalServer(tmp_path / "copy") as server:
        for number in range(writes_since):
            server.client(key).push(batch(pack_id, edit(f"{number}.md", "x")))
        changes = server.client(key).call(packs.CHANGES, packs.Since(stamps={pack_id: stamp}))

    assert (changes.server_id, changes.rewound) == (server_id, True)
