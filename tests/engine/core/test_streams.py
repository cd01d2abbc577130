from hashlib import sha256

from wasteland_engine.core.streams import Stream, next_seed


def words(purpose, seed, blocks):
    data = b"".join(sha256(f"{purpose}:{k}:{seed}".encode()).digest() for k in range(blocks))
    return [int.from_bytes(data[i : i + 4], "big") for i in range(0, len(data), 4)]


def test_published_vectors():
    hit, damage = Stream("hit", "vault-13"), Stream("damage", "vault-13")
    assert [hit.draw(100) for _ in range(3)] == [27, 68, 95]
    assert [damage.draw(12) for _ in range(3)] == [4, 11, 1]
    assert next_seed("vault-13") == "cdc26c6c77becbd550a502d9776fb0ec"


def test_a_stream_runs_on_across_blocks_and_skips_unfair_words():
    sides = 2**31 + 1  # nearly half of all words are past its last whole multiple
    fair = [word + 1 for word in words("hit", "é", 6) if word < sides]
    stream = Stream("hit", "é")
    assert 8 < len(fair) < 48
    assert [stream.draw(sides) for _ in fair] == fair
