import csv
import json
import re

from playwright.sync_api import expect

from namedis.document import Document
from namedis_plugin.demo import SAMPLE, sample_store
from namedis_plugin.readers import read_documents
from tests.page.using import SMITH, card, downloaded, headline, hit, open_person, press


def test_a_search_shows_people_and_what_was_set_aside(visit, serve, sample):
    with sample_store() as store:
        page = visit(serve(sample, wiki=store))
        page.get_by_role("searchbox", name="Name").fill("John Smith")
        page.keyboard.press("Enter")
        expect(headline(page)).to_have_text("5 people in 16 hits")

    chairman = card(page, "chairman")
    expect(chairman.locator("h2 .count")).to_have_text("5 hits")
    expect(chairman.locator("dl")).to_contain_text(re.compile("John Smith .businessman.*Northgate Motors 5"))
    expect(chairman.locator(".snippet mark").first).to_contain_text("Smith")
    expect(chairman.locator(".confidence")).to_have_text([re.compile(r"^\d\d%$")] * 2)

    expect(hit(page, "Giant marrow")).to_be_hidden()
    page.get_by_text("1 person mentioned once").click()
    expect(hit(page, "Giant marrow")).to_be_visible()

    page.get_by_role("link", name="1 hit set aside").click()
    expect(hit(page, "Roadworks")).to_contain_text("not a person: John Smith Boulevard")


def test_a_hit_leads_to_the_namesakes_that_it_also_names(visit, serve, make_index):
    text = "Avon Rovers striker John Smith is no relation of Northgate Motors chairman John Smith."
    page = visit(
        serve(make_index([*read_documents([SAMPLE]), Document("both", text, "Two of a name")])), SMITH
    )
    page.get_by_text("mentioned once").click()
    tags = hit(page, "Two of a name").get_by_role("link", name="Also names")
    expect(tags).to_have_count(2)
    tags.filter(has_text="striker").click()
    expect(headline(page)).to_have_text("1 person in 4 hits")
    expect(card(page, "striker")).to_be_visible()


def test_filters_combine_and_each_count_is_what_its_click_gives(visit, serve, sample):
    page = visit(serve(sample), SMITH)
    for chosen, facet in enumerate(("Source", "Place", "Person", "Organisation", "Year"), 1):
        value = page.get_by_role("region", name=facet, exact=True).get_by_role("link").first
        count = value.locator(".count").inner_text()
        value.click()
        expect(page.locator(".chip")).to_have_count(chosen)
        expect(headline(page)).to_have_text(re.compile(f" in {count} hits?$"))
    page.get_by_role("link", name="Clear filters").click()
    expect(headline(page)).to_have_text("5 people in 16 hits")


def test_the_map_and_timeline_are_the_chosen_persons_and_filter(visit, serve, sample):
    page = visit(serve(sample), SMITH)
    open_person(page, "biologist")
    expect(page.locator("a.period > :first-child")).to_have_text(["2024", "2023", "2021", "2018"])
    expect(page.locator("a.period", has_text="2021")).to_contain_text("Cairns")
    expect(page.locator(".map a", has_text="Detroit")).to_have_count(0)

    cairns = page.locator(".map a", has_text="Cairns, Queensland: 1 hit")
    land, before = page.locator(".map svg"), cairns.bounding_box()
    land.drag_to(land, source_position={"x": 10, "y": 10}, target_position={"x": 50, "y": 10})
    assert round(cairns.bounding_box()["x"] - before["x"]) == 40
    cairns.click()
    expect(page.locator(".hit .title")).to_have_text(["Reef nursery plants its millionth coral"])
    page.get_by_role("link", name="Remove the filter Place").click()
    page.locator("a.period", has_text="2018").click()
    expect(page.locator(".hit .title")).to_have_text(["Heat-hardy coral found off Queensland"])

    page.keyboard.type("/李娜\n")
    expect(page.locator(".map a", has_text=re.compile("^武汉市"))).to_be_visible()  # a city and a division


def test_reading_a_hit_and_following_a_theme(visit, serve, sample):
    page = visit(serve(sample), SMITH)
    open_person(page, "chairman")
    expect(page.locator(".sourced", has_text="born in 1961 in Toledo")).to_have_count(1)
    hit(page, "names new chairman").click()
    reader = page.get_by_role("article")
    expect(reader.locator(".text mark")).to_have_text(["John Smith", "Smith"])
    expect(reader.get_by_role("region", name="Why")).to_contain_text("Northgate Motors 5")

    link = reader.locator(".text a").first
    expect(link).to_have_attribute("title", re.compile("^(More on this theme|Another theme): "))
    expect(reader.locator(".text .place", has_text="Ohio")).to_be_visible()
    destination = link.get_attribute("title").partition(": ")[2]
    link.click()
    expect(reader.locator("h2")).to_have_text(destination)
    expect(card(page, "chairman").locator(".title[aria-current]")).to_have_text(destination)


def test_taking_more_hits(visit, serve, sample):
    page = visit(serve(sample), SMITH | {"size": 3})
    expect(page.get_by_text("Grouped 3 of 17")).to_be_visible()
    page.get_by_role("link", name="Take 12").click()
    page.get_by_role("link", name="Take all 17").click()
    expect(page.get_by_text("Grouped 17 of 17")).to_be_visible()


def test_back_and_shared_links(visit, serve, folder):
    address = serve(folder)
    page = visit(address, SMITH)
    open_person(page, "trumpeter")
    hit(page, "ten years on").click()

    colleague = visit(address)
    colleague.goto(page.url)
    expect(colleague.get_by_role("article")).to_contain_text("on tour to Paris")
    expect(colleague.get_by_role("searchbox", name="Name")).to_have_value("John Smith")
    expect(headline(colleague)).to_have_text("1 person in 2 hits")

    page.go_back()
    expect(page.get_by_role("article")).to_be_hidden()
    page.go_back()
    expect(headline(page)).to_have_text("5 people in 16 hits")


def test_exporting_a_person_or_everyone(visit, serve, sample):
    page = visit(serve(sample), SMITH)
    open_person(page, "trumpeter")
    press(page, "Export")
    rows = csv.DictReader(downloaded(page, "Download").read_text("utf-8-sig").splitlines())
    assert sorted(row["id"] for row in rows) == ["en14", "en15"]

    press(page, "Export")
    page.get_by_label("Whole result").check()
    page.get_by_label("JSON").check()
    assert len(json.loads(downloaded(page, "Download").read_bytes())["hits"]) == 16

    assert "Levee Lights" in downloaded(page, "Download dossier").read_text("utf-8")


def test_finding_my_person(visit, serve, sample):
    page = visit(serve(sample), SMITH)
    press(page, "Find my person")
    page.get_by_label("What you know").fill("Coral Sea Institute")
    page.keyboard.press("Enter")
    expect(headline(page)).to_contain_text("4 matches")
    expect(hit(page, "Reef nursery")).to_contain_text("mentions Coral")
    expect(page.get_by_role("region", name="Place")).not_to_contain_text("United States")

    page.get_by_label("What you know").fill("astronaut Houston")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text(re.compile("Nobody matches.*17 of 17 hits"))

    page.get_by_label("What you know").clear()
    page.get_by_label("From").fill("2090")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("dated 2090 or later count, and undated hits are left")

    page.get_by_label("From").fill("2023")
    page.keyboard.press("Enter")
    expect(headline(page)).to_contain_text("people in 4 hits")

    press(page, "Find my person")
    press(page, "Search")
    expect(headline(page)).to_have_text("5 people in 16 hits")
    card(page, "striker").get_by_role("link", name="More of this person").click()
    expect(headline(page)).to_contain_text("4 matches")
