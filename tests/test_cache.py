from netlecture import cache


def test_work_that_another_holds_too_long_is_done_anyway(tmp_path, monkeypatch):
    monkeypatch.setenv("NETLECTURE_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "_PATIENCE", 0.01)
    order = []

    def made(name):
        order.append(name)
        return name.encode()

    def while_holding_the_first():
        wanted = [(lambda: made("first"), 1), (lambda: made("second"), 2)]
        return b" ".join(cache.recall_or_share_out(wanted))

    assert cache.recall_or_share_out([(while_holding_the_first, 1)]) == [b"first second"]
    assert order == ["second", "first"]
