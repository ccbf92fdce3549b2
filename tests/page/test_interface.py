import re

from playwright.sync_api import expect

from namedis.document import Document
from tests.page.using import SMITH, card, headline, hit, open_person, press

MARKUP = "<img src=x onerror=alert(1)>"


def test_documents_stay_text_and_offsets_count_code_points(visit, serve, make_index):
    text = f"😀𠮷 {MARKUP} Acme chairman John Smith spoke in Paris, France.\n\n</div><script>1</script>"
    odd = Document(id='a/b?c="#&', title=MARKUP, source=MARKUP, text=text, url="javascript:alert(1)")
    plain = Document(id="b", title="Plain", text="John Smith sang.", url="https://news.example/b")
    address = serve(make_index([odd, plain]))
    page = visit(address, SMITH)
    page.get_by_role("link", name=MARKUP, exact=True).click()
    reader = page.get_by_role("article")
    expect(reader.locator(".text mark")).to_have_text(["John Smith"])
    expect(reader.locator(".text .place")).to_have_text(["Paris", "France"])
    served = page.request.get(f"{address}api/document", params=SMITH | {"id": odd.id}).json()
    assert reader.locator(".text").text_content() == served["text"]
    expect(page.locator(".snippet mark")).to_have_text(["John Smith"] * 2)
    expect(page.locator("#columns").locator("img, script, a[href^=javascript]")).to_have_count(0)

    page.get_by_role("link", name="Plain", exact=True).click()
    expect(reader.get_by_role("link", name="Original")).to_have_attribute("href", plain.url)


def test_the_keyboard_alone(visit, serve, folder):
    page = visit(serve(folder))
    expect(page.get_by_role("searchbox", name="Name")).to_be_focused()
    page.keyboard.type("John Smith\n")
    first, second = (card(page, "chairman").locator(".title").nth(n).inner_text() for n in (0, 1))
    for key, title in (("j", first), ("j", second), ("k", first)):
        page.keyboard.press(key)
        expect(page.get_by_role("article").locator("h2")).to_have_text(title)
    page.keyboard.press("n")
    expect(page.locator(".themes")).to_be_visible()
    expect(page.locator(".text mark").first).to_have_attribute("aria-current", "true")
    page.keyboard.press("x")
    expect(page.get_by_role("dialog")).to_contain_text("1 hit will leave this person")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name=first)).to_be_focused()
    page.keyboard.type("/Jo Nixon\n")
    expect(page.get_by_role("heading", name="Nobody called Jo Nixon")).to_be_visible()


def test_loading_failing_and_trying_again(visit, serve, folder):
    page = visit(serve(folder, examples=("John Smith",)))
    held = []
    page.route("**/api/people?*", lambda request: held.append(request), times=1)
    with page.expect_request("**/api/people?*"):
        page.get_by_role("link", name="John Smith").click()
    expect(page.get_by_text("Reading…")).to_be_visible()
    held[0].fulfill(status=502, body="<h1>Bad gateway</h1>")
    expect(page.get_by_role("alert")).to_contain_text("status 502")
    press(page, "Try again")
    expect(headline(page)).to_have_text("5 people in 16 hits")

    page.goto(f"{page.url}&person=gone")
    expect(page.get_by_role("alert")).to_contain_text("has the id 'gone'")
    page.get_by_role("link", name="Clear filters").click()
    expect(headline(page)).to_have_text("5 people in 16 hits")


def test_a_slow_search_does_not_replace_a_later_one(visit, serve, folder):
    page = visit(serve(folder))
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")  # the page has started up
    expect(page.get_by_role("searchbox", name="Name")).to_be_focused()
    page.route("**/api/people?name=John*", lambda request: None)
    with page.expect_request("**/api/people?*"):
        page.keyboard.type("John Smith\n")
    with page.expect_event("requestfailed"):
        page.keyboard.type("/李娜\n")
    expect(page.locator("main h1")).to_have_text("李娜4 people in 13 hits")


def test_a_narrow_screen(visit, serve, folder):
    page = visit(serve(folder), SMITH, viewport={"width": 360, "height": 700})
    open_person(page, "chairman")
    expect(page.locator(".map")).to_be_hidden()
    press(page, "Filters, map and timeline")
    expect(page.locator(".map")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    hit(page, "to step down").click()
    expect(page.get_by_role("article").locator(".text")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("main")).to_be_hidden()


def test_chinese_and_dark_follow_the_browser_until_they_are_switched(visit, serve, folder):
    page = visit(serve(folder), {"name": "李娜", "view": "rejected"}, locale="zh-CN", color_scheme="dark")
    expect(headline(page)).to_have_text("4 人，共 13 篇")
    expect(page.locator(".hit .tag")).to_have_text("是更长名字的一部分：李娜娜")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 23, 26)")
    press(page, "浅色或深色")
    press(page, "English")
    expect(headline(page)).to_have_text("4 people in 13 hits")
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 246, 243)")


def test_both_languages_have_every_text(visit, serve, folder):
    keys = """async (language) => {
        const paths = (value, path) => value.constructor === Object
            ? Object.entries(value).flatMap(([key, inner]) => paths(inner, `${path}.${key}`))
            : `${path}: ${typeof value}`;
        return paths((await import(`./page/words/${language}.js`)).default, "").sort();
    }"""
    page = visit(serve(folder))
    assert page.evaluate(keys, "zh") == page.evaluate(keys, "en")


def test_behind_a_path_prefix_and_a_token(visit, serve, folder):
    address = serve(folder, root_path="/tools/names", token="s3cret")
    page = visit(address, SMITH, http_credentials={"username": "", "password": "s3cret"})
    open_person(page, "trumpeter")
    expect(page).to_have_url(re.compile(r"/tools/names/\?name="))
    expect(page.locator(".map use")).to_be_visible()
