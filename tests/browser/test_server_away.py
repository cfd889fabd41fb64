"""A server's own pages go on while it is off, and catch up when it is back."""

from playwright.sync_api import expect

from tests.browser.boards import FAST
from tests.browser.profiles import new_profile, profile_storage
from tests.browser.questions import answer_rightly
from tests.browser.sites import await_kept, await_spot, count_answers, stored_values
from tests.browser.tables import expect_at_rest, play, spot, stored, tap
from tests.calling import Caller, Holder, until

HAS_COPY = """() => new Promise((resolve) => {
    indexedDB.open("polyana-copies").onsuccess = ({ target: { result: database } }) => {
        const count = database.transaction("exports").objectStore("exports").count();
        count.onsuccess = () => resolve(count.result, database.close());
    };
})"""


def test_a_child_practises_and_plays_offline_and_it_is_merged_once(visit, start):
    server = start()
    api = Caller(server.url)
    profile = new_profile(api, "Ann", "fox")
    child = Holder(api, profile["token"])
    child.warm_up()
    page = visit(server.url, offline=True, storage=FAST | profile_storage(profile))
    await_kept(page)
    page.wait_for_timeout(500)
    until(lambda: page.evaluate(HAS_COPY))
    server.stop()

    page.reload()
    expect(page.locator("[data-server-away]")).to_be_visible()
    tap(page, f"garden:{profile['id']}")
    await_spot(page, "today")
    tap(page, "today")
    answer_rightly(page)
    until(lambda: count_answers(page) == 2)
    page.goto(f"{server.url}#/new/safari")
    expect(spot(page, "sitter:1:bot")).to_be_visible()
    assert spot(page, "sitter:1:friend").count() == 0
    tap(page, "start")
    play(page, "slot:0:0")
    expect_at_rest(page, 2)

    def log():
        page.evaluate("true")
        export = child.ask("GET", "/export").json()
        answers = [one["right"] for one in export["questions"] if one["answered_at"]]
        return answers, [len(game["moves"]) for game in export["games"]]

    start()
    until(lambda: log() == ([True, True], [1]))
    play(page, "deck")  # the game goes on where it began
    expect_at_rest(page, 3)
    page.goto(f"{server.url}?again#/grown-ups?for={profile['id']}")
    tap(page, "manage")
    await_spot(page, "delete")
    assert log() == ([True, True], [2])
    assert not stored(page, "profiles")[0].get("lost")

    tap(page, "delete", "confirm")
    until(lambda: not stored_values(page, "")[1:] and not page.evaluate(HAS_COPY))
