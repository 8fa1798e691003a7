"""Every kind of page, on a phone, in a long right-to-left language that is made up for the purpose."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from games.matches.queries.seat_names import BOT_NAMES
from tests.browser.playing import PHONE, keep_what_is_shown, open_pane, play
from tests.support import pseudo_language
from tests.support.puzzles import with_an_honest_wild
from tests.support.records import EXPORTS
from tests.support.server import Server

pytestmark = pytest.mark.xdist_group("pseudo-language")

PROOFREAD = Path(__file__).with_name("proofread.js").read_text()
# With the players of the exported match.
PROPER_NAMES = ["Wildcall", "UTC", "http", "Heron", "Otter", *BOT_NAMES]
SMALL_TV = {"width": 1280, "height": 720}
NAMES = ["Νίκος", "Μαρία", "Κωνσταντίνος", "Σοφία"]
UNLINKED = ["/nowhere/", "/m/none/", "/join/none/", "/t/none/", "/clubs/none/", "/tv/", "/tv/none/"]
# For programmers and hosts, a download, and what differs from one run to the next.
NOT_TOURED = ("/api/", "/admin/", "/account/data/", "/matches/next/", "/puzzles/daily/", "/puzzles/next/")


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo-language")
    pseudo_language.write_catalogues(folder)
    settings = "tests.support.pseudo_settings"
    with Server(folder, DJANGO_SETTINGS_MODULE=settings, WILDCALL_PAUSE_SCALE="0.02") as running:
        yield running


@pytest.fixture
def visitor(visitor):
    def on_a_phone(path="/", size=None, session=None, motion="reduce"):
        return visitor(path, PHONE, session, motion, locale=pseudo_language.CODE)

    return on_a_phone


def faults_on(page):
    return page.evaluate(PROOFREAD, PROPER_NAMES)


class Proofreader:
    """Goes on after a fault, so that one run tells of them all."""

    def __init__(self):
        self.found = {}

    def read(self, page, once=None):
        """``once`` selects something that must first be in view."""
        if once:
            expect(page.locator(once).first).to_be_visible()
        for fault in faults_on(page):
            self.found.setdefault(fault, f"{unquote(urlsplit(page.url).path)} {once or ''}")

    def read_with_all_it_hides(self, page):
        page.locator("details").evaluate_all("all => all.forEach(one => { one.open = true })")
        self.read(page)
        for index in range(min(2, page.locator("[popover]").count())):
            page.evaluate("index => document.querySelectorAll('[popover]')[index].showPopover()", index)
            self.read(page)

    def read_panes(self, page, **awaited):
        open_pane(page, "moves")
        for pane, content in awaited.items():
            page.locator(f".tabs [data-opens={pane}]").click()
            self.read(page, f"#{pane} {content}")
        page.locator(".tabs .close").click()

    def tour(self, page, paths):
        """Those pages, and one of each other kind that links lead to. Returns the kinds."""
        waiting, kinds = list(paths), {kind_of(path) for path in paths if path not in UNLINKED}
        while waiting:
            path = waiting.pop(0)
            page.set_viewport_size(SMALL_TV if "/screen/" in path else PHONE)
            page.goto(path)
            if page.locator("#table-data, #loading").count():
                page.wait_for_selector("wc-seat", state="attached")
                page.wait_for_load_state("networkidle")
            self.read_with_all_it_hides(page)
            for link in page.eval_on_selector_all("a[href^='/']", "all => all.map(one => one.pathname)"):
                if not link.startswith(NOT_TOURED) and "." not in link and kind_of(link) not in kinds:
                    kinds.add(kind_of(link))
                    waiting.append(link)
        return kinds

    def assert_no_faults(self):
        if self.found:
            pytest.fail(
                "\n".join(f"{fault}  ({where})" for fault, where in self.found.items()), pytrace=False
            )


def kind_of(path):
    """Each edition has rules of its own."""
    name = resolve(unquote(urlsplit(path).path)).url_name
    return path if name == "rules" else name


@pytest.fixture
def reader():
    return Proofreader()


def test_the_pages_of_someone_with_something_of_everything(visitor, server, reader):
    me = server.player(username="Πηνελόπη")
    paths = server.backstage("fill_site", player_id=me.id)
    kinds = reader.tour(visitor(session=me.session), ["/", *paths])
    assert {
        "club_members",
        "leaderboard",
        "tokens",
        "/rules/dos/",
        "notifications",
        "queue",
        "puzzles",
    } <= kinds
    reader.assert_no_faults()


def test_the_pages_of_a_newcomer(visitor, reader):
    page = visitor()
    for path in ["/", *UNLINKED, "/tables/new/?preset=modern", "/ranked/", "/accounts/password/reset/"]:
        page.goto(path)
        reader.read_with_all_it_hides(page)
    for form in ("login", "signup"):
        page.goto(f"/accounts/{form}/")
        page.locator("main form").evaluate("form => form.submit()")
        reader.read(page, ".field-error")
    reader.assert_no_faults()


def test_a_table_with_its_panes_and_dialogs(table, reader):
    hands = ["W4 R1", "G3 G4 B7", "B1 B2", "Y1 Y2"]
    first, second = table(NAMES, hands, pages=2, rules={"target": 0, "minutes": 30}, turn_seconds=120)
    reader.read(first, ".actions button")
    open_pane(second, "chat")
    second.locator("#chat [name=text]").fill("Καλή τύχη!")
    second.keyboard.press("Enter")
    second.locator(".reactions button").first.click()
    reader.read(first, ".unread:visible")
    reader.read_panes(first, chat=".said", rules=".lessons", about=".people li")
    open_pane(first, "about")
    first.locator("#invite summary").click()
    reader.read(first, "#invite .code")
    first.locator(".tabs .close").click()
    for opener, dialog in [("#resign", "#confirm-resign"), (".people .person", "#person")]:
        open_pane(first, "about")
        first.locator(opener).first.click()
        reader.read(first, dialog)
        first.locator(f"{dialog} button[value='']").click()
    reader.assert_no_faults()


def test_a_bluff_and_a_missed_call_over_days(table, reader):
    scene = {"rules": {"target": 0}, "pace": "daily", "turn_seconds": 86400}
    first, second = table(NAMES[:3], ["W4 R1", "G3 G4 B7", "B1 B2"], pages=2, **scene)
    keep_what_is_shown(second)
    play(first, "W4")
    reader.read(first, "#picker button[data-color]")
    first.locator("#picker button[data-color=red]").click()
    reader.read(second, "#catch")
    reader.read(first, "#deadline:not(:empty)")
    second.locator(".actions [value=challenge]").click()
    reader.read(second, "#reveal")
    reader.read_panes(second, moves=".challenged")
    reader.assert_no_faults()


def test_a_pause_a_hint_the_result_and_the_coach(table, reader):
    [page] = table([NAMES[0], None], ["RS R1", "R9"], rules={"target": 0})
    open_pane(page, "about")
    page.locator("#pause").click()
    reader.read(page, ".actions [value=resume]")
    page.locator(".actions [value=resume]").click()
    expect(page.locator(".actions [value=draw]")).to_be_visible()
    page.locator("#hint").click()
    reader.read(page, "#toast.advice")
    page.locator("#uno").click()
    play(page, "R1")
    reader.read(page, "#rematch")
    page.locator("a[href$='?coach']").click()
    reader.read(page, ".mistakes .mistake")
    page.locator(".tabs .close").click()
    reader.read(page)
    reader.read_panes(page, chart=".legend li", about=".rule-lines li", moves="li")
    reader.assert_no_faults()


def test_the_scores_of_teams_and_a_replay_from_a_file(table, reader):
    [page] = table(NAMES, ["R1", "G3 G4 W", "B1 B2", "W W"], pages=1, rules={"teams": True, "target": 100})
    reader.read(page)
    play(page, "R1")
    reader.read(page, ".sheet-scores .total")
    page.goto("/replay/")
    page.set_input_files("#file", EXPORTS / "official.json")
    reader.read(page, ".open-hand")
    for key in ("ArrowDown", "ArrowLeft"):
        page.keyboard.press(key)
    reader.read(page, ".sheet-scores .gain:not(:empty)")
    reader.assert_no_faults()


@pytest.mark.parametrize(
    ("rules", "top", "hand", "then"),
    [
        ({"seven_zero": True}, "R5", "R7 G1 G2", "#picker .target"),
        ({"edition": "flip"}, "R5/P5", "W/T1 G2/T2 G3/T3", "#picker button[data-color]"),
        ({"edition": "dos"}, "R7 B9", "R3 R4 G1 G5", ".selected"),
        ({"edition": "no_mercy"}, "R5", "G1 " * 21, "#toast"),
        ({"edition": "extreme"}, "R5", "G1 G2", "#toast"),
    ],
    ids=["swap", "flip", "dos", "no_mercy", "extreme"],
)
def test_the_tables_of_other_games(table, reader, rules, top, hand, then):
    [page] = table(NAMES, [hand] * 4, top=top, rules=rules, pages=1)
    reader.read(page, ".actions button")
    keep_what_is_shown(page)
    play(page, hand.split()[0].split("/")[0])
    reader.read(page, then)
    reader.assert_no_faults()


def test_a_crowded_table_as_a_spectator_sees_it(visitor, server, reader):
    match = server.stage(names=NAMES + [None] * 6, hands=["R1 R2"] * 10, turn_seconds=0, public=True)
    reader.read(visitor(f"/m/{match['id']}/"), ".away")
    reader.assert_no_faults()


def test_a_latecomer_who_asks_for_a_seat(table, visitor, server, reader):
    [host] = table([NAMES[0], None, None], ["R1 R2"] * 3)
    where = {"pk": host.url.split("/")[-2]}
    [code] = server.backstage("values", model="matches.Match", where=where, field="code")
    late = visitor(f"/join/{code}/")
    late.locator("[name=nickname]").fill(NAMES[1])
    late.locator(".ask-for-seat").first.click()
    reader.read(late, "#latecomer button")
    reader.read(host, "#seating button")
    reader.assert_no_faults()


def test_the_tutorial(visitor, reader):
    page = visitor()
    page.locator("#tutorial-offer button").first.click()
    reader.read(page, "#tutorial .current")
    for lesson in range(page.locator("#tutorial p").count()):
        page.locator("#tutorial p").evaluate_all(
            "(all, shown) => all.forEach((one, at) => one.classList.toggle('current', at === shown))", lesson
        )
        reader.read(page)
    reader.assert_no_faults()


def test_a_puzzle_and_its_solution(visitor, reader):
    puzzle = with_an_honest_wild()
    page = visitor(f"/puzzles/{puzzle.id}/")
    reader.read(page, ".actions button")
    reader.read_panes(page, about=".keys")
    page.locator(".actions [value=draw]").click()
    reader.read(page, "#solution li")
    reader.assert_no_faults()


def test_the_arrow_keys_go_the_way_that_they_point(table):
    [page] = table(NAMES[:2], ["R1 G2 W", "G3"], pages=1)

    def assert_left_goes_left(buttons):
        buttons.nth(1).focus()
        page.keyboard.press("ArrowLeft")
        assert page.locator(":focus").bounding_box()["x"] < buttons.nth(1).bounding_box()["x"]

    assert_left_goes_left(page.locator("wc-hand button"))
    play(page, "W")
    assert_left_goes_left(page.locator("#picker button[data-color]"))


def test_each_kind_of_fault_is_found(visitor):
    words = pseudo_language.translated("Some words of our own")
    planted = [
        ("Not translated", "<p>Hello</p>", ""),
        ("Not translated", '<p aria-label="Hello"></p>', ""),
        ("Not isolated", f"<p>{words} {NAMES[0]}</p>", ""),
        ("Too wide", f"<p>{words}</p>", "width: 4em; overflow: hidden; white-space: nowrap"),
        ("Too wide", f"<button>{words}</button>", "width: 4em; white-space: nowrap"),
        ("Too wide", f"<select><option>{words}</select>", "width: 6em"),
        ("Too tall", f"<p>{words}</p>", "width: 8em; height: 1.5em; overflow: hidden"),
        ("Off the screen", f"<p>{words}</p>", "position: fixed; left: -3em"),
        ("Scrolls sideways", "<hr>", "width: 400px"),
        ("Meets", '<div class="bar"><hr size=20><hr size=20></div>', ""),
    ]
    page = visitor("/nowhere/")
    assert faults_on(page) == []
    for fault, markup, style in planted:
        page.locator("main").evaluate(
            """(main, [markup, style]) => {
              main.innerHTML = markup;
              main.firstChild.style.cssText = style;
              for (const rule of main.querySelectorAll(".bar hr")) rule.style.margin = "-5px 0";
            }""",
            [markup, style],
        )
        assert [found[: len(fault)] for found in faults_on(page)] == [fault], markup


def test_the_language_is_drawn_about_40_percent_wider_than_english(visitor):
    english = "Match the top card by its color or its number, and be the first to play your last card."
    ratio = visitor("/nowhere/").evaluate(
        """(texts) => {
          const pen = new OffscreenCanvas(1, 1).getContext("2d");
          pen.font = getComputedStyle(document.body).font;
          return pen.measureText(texts[1]).width / pen.measureText(texts[0]).width;
        }""",
        [english, pseudo_language.translated(english)],
    )
    assert 1.3 < ratio < 1.5
