"""Keywords and the real model together."""

import pytest

from tests.search_support import RUNBOOKS

LOOK_ALIKES = {
    "limits.md": "# Max connections\n\nThe max connections of the database limit how many clients connect.\n",
    "api.md": "# API 5xx errors\n\nAPI 5xx: when the API returns 5xx errors, see @api-5xx.md.\n",
    "release.md": "# Release 1.0.210\n\nRelease 1.0.210 follows 1.0.2 and 21.0.1.\n",
    "space.md": "# Device space\n\nIs there space on the device? None is left when no device has space.\n",
    "volumes.md": "# Grow old volumes\n\nOld logs: delete them. Old logs grow a volume, so delete.\n",
}


@pytest.fixture
def pack(make_pack, index):
    pack = make_pack("db", RUNBOOKS)
    index()
    return pack


def test_meaning_is_found_within_and_across_languages(pack, find):
    expected = {
        "database connection pool exhausted": "runbooks/pool.md",
        "磁盘空间不足": "runbooks/disk.md",
        "证书过期了": "runbooks/tls.md",
        "storage has run out": "runbooks/disk.md",
        "which service emails customers": "services.yaml",
    }
    assert {query: find(query)[0] for query in expected} == expected


def test_a_hit_by_meaning_opens_at_its_section(pack, searcher):
    hit = searcher.search("清理旧日志并扩容").hits[0]
    assert (hit.path, hit.heading, hit.line) == ("runbooks/disk.md", "Mitigation", 13)


def test_exact_matches_rank_above_pages_that_are_merely_about_them(make_pack, index, find):
    make_pack("db", RUNBOOKS | LOOK_ALIKES)
    index()
    expected = {
        "max_connections": "runbooks/pool.md",
        "max_conn": "runbooks/pool.md",
        "api-5xx": "api-5xx.md",
        "@api-5xx.md": "api-5xx.md",
        "1.0.21": "api-5xx.md",
        "v1.0.21": "api-5xx.md",
        "No space left on device": "runbooks/disk.md",
        'volume "delete old logs"': "runbooks/disk.md",
        "tls.md": "runbooks/tls.md",
        'alert: certificate expires soon {job="gateway", unit: "checkout"} on "mailer"': "runbooks/tls.md",
    }
    assert {query: find(query)[0] for query in expected} == expected


def test_nonsense_matches_nothing_well_but_has_closest_pages(pack, searcher):
    for query in ("qwpoeiru zxmcnv", "how to bake a chocolate cake", "红烧肉怎么做"):
        results = searcher.search(query)
        assert results.weak
        assert results.hits


def test_deprecated_pages_rank_last_and_each_page_is_listed_once(pack, library, index, searcher):
    library.save(pack.id, "old.md", b"---\nstatus: Deprecated\n---\n# Disk is full\n\nThe disk is full.\n")
    index()
    hits = searcher.search("disk is full").hits
    assert (hits[0].path, hits[-1].path) == ("runbooks/disk.md", "old.md")
    assert len({hit.page_id for hit in hits}) == len(hits)
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)


def test_a_save_ranks_by_its_keywords_until_it_is_embedded(pack, library, index, searcher):
    library.save(pack.id, "new.md", b"# Volume snapshots\n\nThe disk snapshot quota is full.\n")
    results = searcher.search("snapshot quota for a full disk")
    assert (results.hits[0].path, results.behind) == ("new.md", True)
    index()
    assert not searcher.search("snapshot quota for a full disk").behind
