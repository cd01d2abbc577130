"""The developer's page, whose forms are built from the API's description."""

from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import Console
from wasteland_schema.registry import OPERATIONS

EVERY_FORM = """async () => {
    const { operationsView } = await import("./console/developer/view.js");
    const { render } = await import("./console/shared/dom.js");
    const box = document.createElement("div");
    return [...document.querySelectorAll("main nav a")].map(({ hash }) => {
        const name = hash.split("/")[1];
        render(box, operationsView(name));
        return [name, Object.keys(JSON.parse(box.querySelector("form pre").textContent))];
    });
}"""


def last_input(console):
    return console.stored()["log"][-1]["calls"][0]["input"]


def test_every_operation_has_a_form_that_starts_empty(console):
    console.start(
        "operations",
        characters=[{"ref": "ian", "name": "Ian"}],
        situation={"lighting": "DARK", "modifier": 5},
    )
    sent = dict(console.page.evaluate(EVERY_FORM))
    assert sent.keys() == OPERATIONS.keys()
    assert {name: fields for name, fields in sent.items() if fields} == {
        name: ["fight"] for name in ("act", "autoPlay", "endFight", "fightOptions")
    }
    form = console.visit("operations/burst").page.locator("main form")
    expect(form.get_by_label("Both hands")).to_have_count(1)
    expect(form.get_by_label("Natural attack")).to_have_count(0)  # it could only be refused


def test_a_form_outlasts_a_reload_and_names_what_it_has_folded_away(console):
    ian, katja = ({"ref": f"ref-{name}", "name": name} for name in ("Ian", "Katja"))
    jack = {"ref": "jack", "name": "Jack"}
    page = console.start("operations/groupCheck", characters=[ian, katja], astateCharacters=[jack]).page
    console.tick("Katja", page.get_by_role("group", name="Characters")).pick("Skill", "Sneak")
    page.get_by_text("More options").click()
    console.enter("Modifier", "15").reload()
    expect(page.locator("form summary .tag")).to_have_text(["Modifier"])
    console.press("Group check")
    sent = last_input(console)
    assert (sent["characters"], sent["skill"], sent["modifier"]) == ([katja], "SNEAK", 15)
    assert serious_findings(page) == []

    console.visit("operations/astateFire").press("Fill in the example").press("Fire")
    expect(page.get_by_role("alert")).to_contain_text("Choose someone for “Defender”.")

    console.visit("operations/batch").tick("Ian").press("Add to “Steps”").pick("Operation", "Change stance")
    console.pick("Character", "Ian").pick("Stance", "Prone").press("Batch")
    assert last_input(console)["steps"] == [{"changeStance": {"character": "ref-Ian", "stance": "PRONE"}}]
    assert console.character("Ian")["stance"] == "PRONE"


def test_the_description_is_fetched_only_for_this_page(window, console, server):
    page, fetched = window.new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    fresh = Console(page, server.url).settle()
    assert f"{server.url}/openapi.json" not in fetched
    fresh.visit("operations")
    assert f"{server.url}/openapi.json" in fetched
