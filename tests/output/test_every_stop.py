"""Stops the writing at every file operation in turn: by an error, by Ctrl+C and by a hard kill."""

import errno
import io
import itertools
import json
import os
import re
import shutil
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from support import snapshot, write
from xlgen.migrations import UNSEALED_INDEX
from xlgen.model.problems import Interrupted, Refusal
from xlgen.output.folder import Folder, Rendered
from xlgen.output.record import Summary
from xlgen.stages import write as stage
from xlgen.targets.document import Label

OUT = Path("out")
# Between them: files that change, stay, come and go, in folders that come and go, for two specs.
BUILDS = {
    "old": {"a": {"deck.csv": "1", "press/box.pdf": "same", "press/cards-circles/01.png": "1"}},
    "new": {"a": {"deck.csv": "2", "press/box.pdf": "same", "wood/parts/1.svg": "2"}, "b": {"proof.json": "2"}},
    "third": {"a": {"deck.csv": "3"}, "b": {"play.html": "3"}},
    "only b": {"b": {"upload/01[face].png": "4"}},
}
CHANGING = [(io, "open"), *((os, name) for name in ("replace", "unlink", "mkdir", "rmdir"))]
EVERY = [*CHANGING, *((os, name) for name in ("open", "stat", "lstat", "scandir"))]


class Killed(BaseException):
    pass


@pytest.fixture
def build(monkeypatch):
    """The real lock, record and swap, around files that cost nothing to make."""
    monkeypatch.setattr(stage, "index", lambda records: UNSEALED_INDEX + repr(records).encode())

    def build(version, read=()):
        with stage.open_output(OUT, read, print) as destination:
            updates = []
            for name, files in BUILDS[version].items():
                contents = {path: text.encode() for path, text in files.items()}
                rendered = Rendered(contents, dict.fromkeys(files, Label("proof")), {})
                updates.append(Folder(OUT / name, {"spec.yaml": version.encode()}).update(rendered, Summary()))
            stage.write(destination, updates, print, with_index=True)

    return build


def state():
    paths = (path for path in OUT.rglob("*") if path.name != ".xlgen.lock")
    return {path.as_posix(): path.read_bytes() if path.is_file() else None for path in paths}


def restore(saved):
    shutil.rmtree(OUT, ignore_errors=True)
    for name, data in sorted(saved.items()):
        path = Path(name)
        path.parent.mkdir(exist_ok=True)
        path.mkdir() if data is None else path.write_bytes(data)


def without_leftovers(saved):
    return {name: data for name, data in saved.items() if data and "/.xlgen-" not in name}


@pytest.fixture
def states(build):
    """What each build leaves, with a file of the user's among the old ones."""
    found = {}
    for version in BUILDS:
        restore({})
        write(OUT / "a/press/notes.txt", "mine")
        build(version)
        found[version] = state()
    restore(found["old"])
    return found


@contextmanager
def stopping(operations, before=lambda count: None, after=lambda count: None):
    """Calls back around each operation in the output folder, and yields the list of them."""
    seen = []

    def spy(works):
        def operation(path, *arguments, **settings):
            if isinstance(path, int) or OUT.name not in Path(os.fsdecode(path)).parts[-6:]:
                return works(path, *arguments, **settings)
            seen.append((works.__name__, path))
            count = len(seen)
            before(count)
            try:
                result = works(path, *arguments, **settings)
            except OSError:
                after(count)
                raise
            try:
                after(count)
            except BaseException:
                getattr(result, "close", lambda: None)()
                raise
            return result

        return operation

    with pytest.MonkeyPatch.context() as patch:
        for module, name in operations:
            patch.setattr(module, name, spy(getattr(module, name)))
        yield seen


def raising(error, when):
    def callback(count):
        if when(count):
            raise error

    return callback


def attempt(build, version):
    """The message, or None if the build went through."""
    try:
        build(version)
    except (Refusal, Interrupted) as error:
        return str(error)
    except (KeyboardInterrupt, Killed):
        return "stopped"
    return None


def test_after_an_error_at_any_operation_the_message_is_true(build, states):
    messages = []
    for step in itertools.count(1):
        restore(states["old"])
        with stopping(EVERY, before=raising(OSError(errno.EIO, "Input/output error"), step.__eq__)) as seen:
            message = attempt(build, "new")
        if len(seen) < step:
            break
        if message:
            messages.append(message)
            assert "Input/output error; nothing was changed" in message, seen[step - 1]
            assert state() == states["old"], seen[step - 1]
        else:
            assert without_leftovers(state()) == without_leftovers(states["new"]), seen[step - 1]
        build("third")
        assert without_leftovers(state()) == without_leftovers(states["third"]), seen[step - 1]
        assert not list(OUT.rglob(".xlgen-*")), seen[step - 1]
    assert len(messages) > 30


@pytest.mark.parametrize("moment", ["before", "after"])
def test_ctrl_c_at_any_operation_leaves_the_old_or_the_new(build, states, moment):
    outcomes = set()
    for step in itertools.count(1):
        restore(states["old"])
        with stopping(CHANGING, **{moment: raising(KeyboardInterrupt(), step.__eq__)}) as seen:
            message = attempt(build, "new")
        if len(seen) < step:
            break
        left = without_leftovers(state())
        (outcome,) = [version for version in ("old", "new") if left == without_leftovers(states[version])]
        if ".xlgen-" in str(seen[step - 1][1]):
            outcomes.add((outcome, message))
    assert outcomes == {
        ("old", "interrupted; nothing was changed"),
        ("new", "interrupted; all new files were already in place"),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("start", ["old", None])
def test_after_a_hard_kill_at_any_operation_the_next_build_mends_the_folder(build, states, start):
    """A kill just after `open` leaves an empty file."""
    for step in itertools.count(1):
        restore(states[start] if start else {})
        write(OUT / "a/press/notes.txt", "mine")
        if not (child := os.fork()):
            try:
                with stopping(CHANGING, after=lambda count: count == step and os.kill(os.getpid(), signal.SIGKILL)):  # noqa: B023
                    build("new")
            finally:
                os._exit(0)
        if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
            break
        assert not start or (OUT / "a/deck.csv").exists()  # a spec may name it
        build("third")
        assert state() == states["third"], step
    assert step > 20


def test_a_kill_while_mending_is_mended_too(build, states):
    """Here a kill is an exception after which no operation reaches the disk."""
    restore(states["old"])
    with stopping(CHANGING) as seen:
        build("new")
    commit = next(count for count, (name, path) in enumerate(seen, 1) if name == "replace" and "begun" in str(path))
    for first in (commit - 3, commit, commit + 2):
        restore(states["old"])
        with stopping(CHANGING, before=raising(Killed(), first.__le__)):
            attempt(build, "new")
        broken = state()
        for second in itertools.count(1):
            restore(broken)
            with stopping(CHANGING, before=raising(Killed(), second.__le__)) as seen:
                attempt(build, "third")
            if len(seen) < second:
                break
            build("third")
            assert state() == states["third"], (first, second)


def test_when_the_rollback_fails_too_the_backups_stay_and_the_message_says_where(build, states):
    with stopping(CHANGING) as seen:
        build("new")
    first = next(count for count, (name, path) in enumerate(seen, 1) if name == "replace" and "begun" in str(path))
    old = without_leftovers(states["old"])
    named = set()
    for second in itertools.count(first + 1):
        restore(states["old"])
        with stopping(CHANGING, before=raising(OSError(errno.EIO, "I/O error"), {first, second}.__contains__)) as seen:
            message = attempt(build, "new").replace(os.sep, "/")
        if len(seen) < second:
            break
        now = without_leftovers(state())
        differing = {name for name in now.keys() | old.keys() if now.get(name) != old.get(name)}
        assert not differing or "nothing was changed;" not in message
        if "may be half changed" not in message:
            assert len(differing) <= 1  # the rest is rolled back
            for name in differing:
                named.add(name)
                backup = re.search(rf"{name} \((?:its earlier content is in (\S+)|it is new)\)", message)[1]
                assert (Path(backup).read_bytes() if backup else None) == old.get(name)
        build("third")
        assert without_leftovers(state()) == without_leftovers(states["third"])
    assert {"out/a/deck.csv", "out/b/proof.json", "out/a/press/cards-circles/01.png"} <= named


@pytest.fixture
def killed(build, states):
    """A build that was killed with all its files in place, just before they counted."""
    with stopping(CHANGING) as seen:
        build("new")
    commit = next(count for count, (name, path) in enumerate(seen, 1) if name == "replace" and "begun" in str(path))
    restore(states["old"])
    with stopping(CHANGING, before=raising(Killed(), commit.__le__)):
        attempt(build, "new")
    assert (OUT / "a/deck.csv").read_text() == "2"


def test_mending_spares_what_was_edited_since_and_what_the_build_reads(build, killed):
    write(OUT / "a/wood/parts/1.svg", "edited")
    with stage.open_output(OUT, [OUT / "a/deck.csv"], print):
        pass
    assert (OUT / "a/wood/parts/1.svg").read_text() == "edited"
    assert (OUT / "a/deck.csv").read_text() == "2"


@pytest.mark.parametrize("name", ["../mine.txt", "a/../../mine.txt", "{}/mine.txt"])
def test_a_damaged_journal_touches_nothing_outside(build, states, name):
    write("mine.txt", "")
    write(".xlgen-old-mine.txt", "mine too")
    steps = [[name.format(Path.cwd()), True, None]]
    write(OUT / ".xlgen-begun.json", json.dumps({"files": steps, "new_folders": []}))
    build("third")
    assert state() == states["third"]
    assert snapshot(Path())[".xlgen-old-mine.txt"] == b"mine too"


def test_a_file_that_a_viewer_holds_open_stops_only_its_own_spec(build, states, monkeypatch):
    """Windows refuses to replace or delete an open file, under any of its names."""
    held = (OUT / "a/deck.csv").stat()

    def refusing(works):
        def operation(*paths):
            if any(os.path.exists(path) and os.path.samestat(os.stat(path), held) for path in paths):  # noqa: PTH110, PTH116
                raise PermissionError(errno.EACCES, "Access is denied")
            return works(*paths)

        return operation

    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    assert f"cannot write {OUT / 'a/deck.csv'}: Access is denied; nothing was changed" in attempt(build, "new")
    assert state() == states["old"]
    assert attempt(build, "only b") is None
