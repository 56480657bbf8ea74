import json
import subprocess
import sys

import pytest

from tests.search_support import RUNBOOKS, model, offline  # noqa: F401


@pytest.fixture
def pack(make_pack):
    return make_pack("db", RUNBOOKS)


@pytest.fixture
def paths(dutypack):
    return lambda *arguments: [
        hit["path"] for hit in json.loads(dutypack("search", *arguments, "--json").stdout)
    ]


@pytest.mark.usefixtures("model")
def test_index_then_search_across_languages(pack, dutypack):
    indexed = json.loads(dutypack("index", "--json").stdout)
    assert (indexed["embedded"], indexed["images"]) == (indexed["chunks"], 0)
    assert json.loads(dutypack("index", "--json").stdout)["embedded"] == 0
    [hit] = json.loads(dutypack("search", "磁盘空间不足", "--limit", 1, "--json").stdout)
    assert (hit["scope"], hit["path"], hit["title"]) == ("db", "runbooks/disk.md", "Disk is full")
    assert {"snippet", "score", "updated", "line"} <= hit.keys()
    nonsense = dutypack("search", "qwpoeiru", "--json")
    assert (nonsense.exit_code, nonsense.stdout, nonsense.stderr) == (0, "[]\n", "Nothing matches well.\n")


@pytest.mark.usefixtures("offline")
class TestWithoutTheModel:
    def test_index_is_refused_and_search_says_that_it_used_keywords(self, pack, dutypack):
        refused = dutypack("index", "--json")
        assert (refused.exit_code, json.loads(refused.stdout)["error"]["code"]) == (1, "unreachable")
        found = dutypack("search", "old", "logs")
        assert "db/runbooks/disk.md:13  Disk is full › Mitigation [reviewed]" in found.stdout
        assert "Only keywords" in found.stderr

    def test_scope_reaches_a_disabled_pack_and_filters_narrow(self, pack, library, dutypack, paths):
        library.packs.switch({pack.id: False})
        assert paths("gateway") == []
        assert paths("gateway", "--scope", "db", "--type", "md", "--updated-since", "7d") == ["api-5xx.md"]
        assert paths("gateway", "--include-disabled", "--updated-since", "2999-01-01") == []
        assert (
            json.loads(dutypack("search", "x", "--scope", "nobody", "--json").stdout)["error"]["code"]
            == "not_found"
        )

    @pytest.mark.parametrize(
        "arguments", [[], ["x", "--batch"], ["x", "--limit", "0"], ["x", "--updated-since", "3/4/26"]]
    )
    def test_wrong_usage(self, dutypack, arguments):
        assert dutypack("search", *arguments).exit_code == 2

    def test_batch_answers_each_line_at_once_and_sees_other_processes_saves(self, pack, library):
        command = [sys.executable, "-c", "from app.main import main; main()", "search", "--batch"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

            def ask(line):
                process.stdin.write(line)
                process.stdin.flush()
                return [hit["path"] for hit in json.loads(process.stdout.readline())]

            assert ask("\ufeff连接池\r\n".encode()) == ["runbooks/pool.md"]
            assert ask(b"\n") == ask(b"\xff zookeeper\n") == []
            library.save(pack.id, "new.md", b"zookeeper")
            assert ask(b"zookeeper\n") == ["new.md"]
        assert process.returncode == 0
