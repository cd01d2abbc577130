"""GraphiQL and the OpenAPI viewer, in Chromium, with their npm packages served in unpkg.com's place.

The browser checks each file against the page's own hash. GraphiQL's bundle holds all that it needs, so an
override in package.json keeps its hundred dependencies from being installed.
"""

import json
import re
from graphlib import TopologicalSorter

import pytest
from playwright.sync_api import expect

from tests.support.node import ROOT

PACKAGES = ROOT / "node_modules"


@pytest.fixture
def offline_page(page, server):
    if not PACKAGES.is_dir():
        pytest.skip("needs the npm packages: npm ci")

    def serve(route):
        pinned = re.fullmatch(r"https://unpkg\.com/([\w-]+)@([\d.]+)/(.+)", route.request.url)
        if not pinned:
            return route.abort()  # the browser logs it, which fails the test
        name, version, file = pinned.groups()
        if json.loads((PACKAGES / name / "package.json").read_bytes())["version"] != version:
            return route.fulfill(status=404)
        return route.fulfill(path=PACKAGES / name / file, headers={"Access-Control-Allow-Origin": "*"})

    page.route(lambda url: not url.startswith(server.url), serve)
    return page


def test_graphiql_reads_the_schema_and_runs_its_first_query(offline_page, server):
    page = offline_page
    page.goto(f"{server.url}/graphql")
    page.get_by_role("button", name="Show Documentation Explorer").click()
    expect(page.get_by_role("link", name="Mutation", exact=True).first).to_be_visible()
    page.get_by_role("button", name="Execute query").click()
    expect(page.get_by_role("region", name="Result Window")).to_contain_text(
        re.compile(r'"summary": "Ian .* Raider')
    )
    page.get_by_role("button", name="WholeFight").click()
    expect(page.get_by_role("region", name="Query Editor")).to_contain_text("autoPlay")
    page.get_by_role("button", name="Execute query").click()
    expect(page.get_by_role("region", name="Result Window")).to_contain_text('"over": true')


def test_the_openapi_viewer_runs_the_example_of_its_largest_operation(offline_page, server):
    page = offline_page
    page.goto(f"{server.url}/docs")
    areas = page.locator("[data-tag]")
    expect(areas.nth(1)).to_be_visible()
    page.get_by_placeholder("Filter by tag").fill("Batches")
    expect(areas).to_have_count(1)  # until then the list moves, and a click may land on another area
    areas.click()
    operation = page.locator(".opblock", has=page.locator("[data-path='/v1/batch']"))
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Execute").click()
    reply = operation.locator(".live-responses-table .response")
    expect(reply.locator(".response-col_status")).to_have_text("200")
    expect(reply).to_contain_text('"summary": "Ian ')


def test_no_schema_holds_itself_as_the_viewer_writes_each_one_out(server):
    schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
    held = {
        name: re.findall(r"#/components/schemas/(\w+)", json.dumps(each)) for name, each in schemas.items()
    }
    assert set(TopologicalSorter(held).static_order()) == schemas.keys()
