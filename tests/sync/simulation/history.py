"""One seeded history: three people and a folder edit a pack while the network and their programs fail.

It asserts that no line is lost, that no deleted file returns, that no secret leaves, and that all converge.
"""

import random
import re
from collections import Counter
from contextlib import closing, suppress

from app.core import paths
from app.core.changes import ChangeSet, Delete, Put, renaming
from app.core.messages import Refusal
from app.core.snapshot import Snapshot
from app.sync.conflicts import Take
from app.sync.questions import Answer
from tests.secret_support import token
from tests.sync.simulation.faults import Crash, Faults

NAMES = [
    "DUTY.md",
    "a.md",
    "b.md",
    "c.md",
    "A.md",
    "rb/a.md",
    "rb/数据.md",
    "RB/e.md",
    "rb",
    "f.yaml",
    "g.txt",
]
SECRET = token()
STEPS = 30
_TAG = re.compile(rb"<[lf]\d+>")


def tags(*contents):
    return {tag for content in contents for tag in _TAG.findall(content or b"")}


def identities(*contents):
    """A file is known by the tag in the line that it was created with, which nobody deletes."""
    return {tag for tag in tags(*contents) if tag.startswith(b"<f")}


class Disk:
    """Whoever works in the linked folder."""

    def __init__(self, root):
        self.root = root

    def files(self):
        found = (file for file in self.root.rglob("*") if file.is_file() and not file.name.startswith("."))
        return {file.relative_to(self.root).as_posix(): file.read_bytes() for file in sorted(found)}

    def commit(self, change_set):
        files = self.files()
        puts = {new: files[old] for old, new in change_set.moves.items()} | {
            put.path: put.content for put in change_set.puts
        }
        leaving = [*change_set.moves, *(delete.path for delete in change_set.deletes)]
        names = paths.Namespace(files.keys() - {*leaving, *puts})
        if any(new in files for new in change_set.moves.values()):
            return False
        for path in puts:
            names.add(path)
        for path in leaving:
            (self.root / path).unlink()
        for folder in self.root.iterdir():
            with suppress(OSError):
                folder.rmdir()
        for path, content in puts.items():
            (self.root / path).parent.mkdir(exist_ok=True)
            (self.root / path).write_bytes(content)
        return None


class History:
    def __init__(self, seed, world_type, scratch):
        self.random = random.Random(seed)
        self.faults = Faults(self.random)
        self.disk = Disk(scratch / "folder") if seed % 6 < 4 else None
        if self.disk:
            self.disk.root.mkdir()
        self.world = world_type(
            ("ours", "hosted")[seed % 2], self.faults, scratch, self.disk and self.disk.root
        )
        self.machines = self.world.machines
        self.actors = [*self.machines, *filter(None, [self.disk])]
        self.has_ids = self.world.kind == "ours" and not self.disk
        self.live, self.must_stay_deleted = set(), set()
        self.numbers = iter(range(10**6))
        self.counts, self.log = Counter(), []

    def play(self):
        with closing(self.world):
            for _ in range(self.random.randrange(5)):
                self.create(self.machines[0])
            if self.random.random() < 0.8:
                self.sync_all()
            acts = [self.create, self.edit, self.rename, self.delete, self.plant, self.decide, self.sync]
            for _ in range(STEPS):
                self.random.choices(acts, [3, 8, 3, 2, 0.5, 2, 12])[0](self.random.choice(self.actors))
            self.sync_all()
            self.check_no_line_is_lost()
            self.come_to_rest()
            self.check_the_end()
        return self.counts + Counter(self.faults.counts)

    def line(self, kind="l", text=""):
        return f"# <{kind}{next(self.numbers)}> {text}\n".encode()

    def change(self, actor, what, change_set):
        """Returns whether the actor's rules allowed it. The tags that it dropped were meant to go."""
        before = actor.files()
        try:
            if actor.commit(change_set) is False:
                return False
        except Refusal:
            return False
        touched = [put.path for put in change_set.puts] + [delete.path for delete in change_set.deletes]
        origins = {new: old for old, new in change_set.moves.items()}
        old, new = (
            [before.get(origins.get(path, path)) for path in touched],
            [put.content for put in change_set.puts],
        )
        self.live -= tags(*old) - tags(*new)
        self.live |= tags(*new) - tags(*old)
        moved = [] if self.has_ids else [before[path] for path in change_set.moves]
        self.must_stay_deleted -= identities(*new, *moved)
        self.note(actor, what, touched, change_set.moves, new)
        return True

    def note(self, actor, what, *details):
        self.counts[what] += 1
        self.log.append((self.actors.index(actor), what, *details))

    def some_file(self, actor):
        files = actor.files()
        return self.random.choice(sorted(files.items())) if files else (None, None)

    def create(self, actor):
        if (path := self.random.choice(NAMES)) not in actor.files():
            content = self.line("f") + b"".join(self.line() for _ in range(self.random.randrange(7)))
            self.change(actor, "creations", ChangeSet("", [Put(path, content)]))

    def edit(self, actor, text=None):
        path, content = self.some_file(actor)
        if path:
            lines = content.splitlines(keepends=True)
            at = self.random.randint(1, len(lines))
            dropped = self.random.choice((0, 0, 1)) if not identities(*lines[at : at + 1]) else 0
            text = text or self.random.choice(("", "", f"@{self.some_file(actor)[0]}"))
            lines[at : at + dropped] = (
                [self.line(text=text)] if not dropped or self.random.random() < 0.5 else []
            )
            self.change(actor, "edits", ChangeSet("", [Put(path, b"".join(lines))]))

    def plant(self, actor):
        if actor is not self.disk:
            self.counts["secrets"] += 1
            self.edit(actor, SECRET)

    def rename(self, actor, path=None, new=None):
        path = path or self.some_file(actor)[0]
        if path and (new := new or self.random.choice(NAMES)) != path:
            self.change(actor, "renames", renaming("", Snapshot(actor.files()), path, new))

    def delete(self, actor):
        path, content = self.some_file(actor)
        if path:
            is_unopposed = self.is_the_same_everywhere(path, content)
            if self.change(actor, "deletions", ChangeSet("", deletes=[Delete(path)])) and is_unopposed:
                self.must_stay_deleted |= identities(content)
                self.counts["unopposed deletions"] += 1

    def is_the_same_everywhere(self, path, content):
        """Otherwise the deletion meets an edit, or a rename that a remote without ids cannot follow."""
        trees = [self.world.server_files(), *(actor.files() for actor in self.actors)]
        copies = [
            (name, each)
            for tree in trees
            for name, each in tree.items()
            if identities(each) & identities(content)
        ]
        return all(each == content and (self.has_ids or name == path) for name, each in copies)

    def sync(self, actor):
        machine = self.machines[0] if actor is self.disk else actor
        other = self.random.choice([each for each in self.machines if each is not machine])
        self.faults.rate = self.random.choice((0, 0.1, 0.3))
        self.faults.meanwhile = lambda: self.attempt(other)
        self.attempt(machine)
        self.faults.rate = 0

    def attempt(self, machine):
        self.note(machine, "rounds")
        with suppress(Crash):
            machine.sync()
        if self.disk:
            assert not any(
                SECRET.encode() in file.read_bytes() for file in self.disk.root.rglob("*") if file.is_file()
            )

    def sync_all(self):
        for machine in (*self.machines, *self.machines[:2]):
            self.attempt(machine)

    def decide(self, actor):
        if actor is self.disk:
            return
        answer = self.random.choice((Answer.ACCEPT, Answer.ACCEPT, Answer.KEEP))
        if actor.answer_questions(answer):
            self.note(actor, "questions", answer)
            if answer is Answer.KEEP:
                self.must_stay_deleted -= identities(*actor.files().values())
        for tie, conflict in actor.conflicts():
            self.settle(actor, tie, conflict)

    def settle(self, machine, tie, conflict):
        hunks = conflict.merge.hunks if conflict.merge else []
        choices = [self.random.choice(list(Take)) for _ in hunks] or [
            self.random.choice((Take.MINE, Take.THEIRS))
        ]
        content = conflict.outcome(choices)
        try:
            machine.settle(tie, conflict, content)
        except (
            Refusal
        ):  # The name has been taken since, or the conflict with the other remote changed the page.
            return
        shown = [side.encode() for hunk in hunks for side in hunk[1:]] or [conflict.mine, conflict.theirs]
        self.live -= tags(*shown) - tags(content)
        self.must_stay_deleted -= identities(content)
        self.note(machine, "conflicts", conflict.path, conflict.base, conflict.mine, conflict.theirs, content)

    def come_to_rest(self):
        """People do what the status asks of them, one at a time, until it asks nothing."""
        for _ in range(12):
            for machine in self.machines:
                self.attempt(machine)
                self.decide(machine)
                self.release_held(machine)
                self.attempt(machine)
            trees = [self.world.server_files(), *(actor.files() for actor in self.actors)]
            if all(tree == trees[0] for tree in trees) and not any(
                each.conflicts() for each in self.machines
            ):
                return
        raise AssertionError(
            f"They did not converge: {trees}, held {[each.held() for each in self.machines]}"
        )

    def release_held(self, machine):
        for path, content in machine.files().items():
            if SECRET.encode() in content:
                self.change(
                    machine, "edits", ChangeSet("", [Put(path, content.replace(SECRET.encode(), b""))])
                )
        for held in (path for path, code in machine.held().items() if code == "bad_path"):
            top = paths.identity(held).partition("/")[0]
            for path in (path for path in machine.files() if paths.identity(path).partition("/")[0] == top):
                self.rename(machine, path, f"moved{next(self.numbers)}.md")

    def check_no_line_is_lost(self):
        trees = [self.world.server_files(), *(actor.files() for actor in self.actors)]
        current = [content for tree in trees for content in tree.values()]
        open_sides = [
            side
            for each in self.machines
            for _, conflict in each.conflicts()
            for side in (conflict.mine, conflict.theirs)
        ]
        assert not self.live - tags(*current, *open_sides), f"Lost: {self.live - tags(*current, *open_sides)}"

    def check_the_end(self):
        self.check_no_line_is_lost()
        returned = self.must_stay_deleted & identities(*self.world.server_files().values())
        assert not returned, f"Returned: {returned}"
        assert not any(SECRET.encode() in content for content in self.world.received()), "A secret was sent."
