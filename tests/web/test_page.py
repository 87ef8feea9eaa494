import re

import pytest
from page_parts import button

expect = pytest.importorskip("playwright.sync_api").expect

MARKS = "#mirror mark"


def test_type_see_the_underline_accept_and_undo(page):
    page.locator("#text").press_sequentially("Call a fireman.")
    expect(page.locator(f"{MARKS}.warning")).to_have_text(["fireman"])
    expect(page.locator(".card")).to_contain_text("marks a gender where none is needed")
    button(page, "Accept “firefighter”").click()
    expect(page.locator("#text")).to_have_value("Call a firefighter.")
    expect(page.locator("#verdict")).to_have_text("No findings")
    button(page, "Undo").click()
    expect(page.locator(MARKS)).to_have_text(["fireman"])
    button(page, "Redo").click()
    expect(page.locator("#text")).to_have_value("Call a firefighter.")


def test_offsets_hold_after_emoji_and_fix_all_spares_what_was_dismissed(page):
    page.fill("#text", "👩‍🚒𠮷 Call a fireman. 🙂 Ask the foreman. We lack manpower.")
    expect(page.locator(MARKS)).to_have_text(["fireman", "foreman", "manpower"])
    button(page, "Dismiss").nth(1).click()
    page.focus("#text")
    page.keyboard.press("Control+Home")
    page.keyboard.insert_text("🎉 ")
    button(page, "Fix all safe").click()
    expect(page.locator("#text")).to_have_value("🎉 👩‍🚒𠮷 Call a firefighter. 🙂 Ask the foreman. We lack staff.")
    expect(page.locator("#verdict")).to_have_text("1 dismissed")
    button(page, "Bring back 1 dismissed").click()
    expect(page.locator(MARKS)).to_have_text(["foreman"])


def test_a_late_reply_never_lands_on_newer_text(page):
    # A reply that is already on its way cannot be called back, so the page must not rely on that.
    page.evaluate("""() => {
        const real = fetch;
        window.fetch = async (path, {signal, ...rest}) => {
            const answer = await (await real(path, rest)).json();
            if (rest.body?.includes("fireman")) await new Promise((go) => { window.release = go; });
            return {ok: true, status: 200, json: async () => answer};
        };
    }""")
    held = "() => new Promise(function wait(done) { window.release ? done() : setTimeout(() => wait(done), 20); })"
    page.fill("#text", "Call a fireman.")
    page.evaluate(held)
    page.fill("#text", "Nothing to see, says the foreman.")
    expect(page.locator(MARKS)).to_have_text(["foreman"])
    page.evaluate("() => { release(); return new Promise((done) => setTimeout(done)); }")
    assert page.locator(MARKS).all_text_contents() == ["foreman"]


def test_pasted_markup_stays_text(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    text = '<img src=x onerror="document.title=1"> Women are too emotional to <b>lead</b>. Call a fireman. &amp;'
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.focus("#text")
    page.keyboard.press("ControlOrMeta+v")
    button(page, "Accept “firefighter”").click()
    page.click("#tab-bio")
    revised = text.replace("fireman", "firefighter")
    expect(page.locator("#result")).to_have_text(revised)
    assert page.locator("#mirror").text_content() == revised + "\n"
    assert page.locator("main img, main b").count() == 0
    assert page.title() == "unslant"
    button(page, "Copy").click()
    expect(page.locator("#notice")).to_contain_text("Copied")
    assert page.evaluate("() => navigator.clipboard.readText()") == revised


def test_the_language_and_theme_switch_and_are_kept(page):
    page.fill("#text", "Call a fireman.")
    button(page, "中文").click()
    expect(page.locator(".card .reason")).to_contain_text("可改为")
    expect(page.locator("#text")).to_have_value("Call a fireman.")
    button(page, "深色主题").click()
    button(page, "清空").click()
    page.reload()
    expect(page.get_by_role("tab", name="招聘启事")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("() => Object.keys(localStorage).sort()") == ["unslant.lang", "unslant.theme"]


def test_both_languages_have_every_word(client):
    keys = [re.findall(r'(?m)^  "(.+?)":', client.get(f"/static/js/words.{code}.js").text) for code in ("en", "zh")]
    assert keys[0] == keys[1]
    assert set(re.findall(r'data-(?:t|label)="(.+?)"', client.get("/").text)) <= set(keys[0])


def test_a_chinese_input_method_is_left_alone_until_it_commits(page):
    asked = []
    page.on("request", lambda sent: sent.post_data and asked.append(sent.post_data_json["text"]))
    page.clock.install()
    page.fill("#text", "招聘司机两名，。")
    page.keyboard.press("ArrowLeft")
    method = page.context.new_cdp_session(page)
    for letters in ("xian", "xian nan xing"):
        method.send("Input.imeSetComposition", {"text": letters, "selectionStart": 1, "selectionEnd": 1})
        page.clock.run_for(3000)
    method.send("Input.insertText", {"text": "限男性"})
    expect(page.locator(f"{MARKS}.error")).to_have_text(["限男性"])
    assert not [text for text in asked if "xian" in text]
    page.keyboard.press("ControlOrMeta+z")
    assert "xian" not in page.input_value("#text")


def test_the_keyboard_alone_is_enough(page):
    page.keyboard.insert_text("Call a fireman. Ask the foreman.")
    expect(page.locator(".card")).to_have_count(2)
    for key in ("F8", "Enter", "Enter", "ControlOrMeta+z"):
        page.keyboard.press(key)
    expect(page.locator("#text")).to_have_value("Call a firefighter. Ask the foreman.")
    expect(page.locator(".card")).to_have_count(1)
    for key in ("F8", "Escape"):
        page.keyboard.press(key)
    expect(page.locator("#text")).to_be_focused()
    page.focus("#tab-general")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#batch")).to_be_visible()


def test_a_job_ad_shows_its_balance_and_an_article_follows_its_word(page):
    page.click("#tab-job-ad")
    page.fill("#text", "We want an aggressive closer. Applicants must be male and hold a licence.")
    expect(page.locator("#balance")).to_contain_text("Leans masculine")
    shapes = page.locator(MARKS).evaluate_all("(all) => all.map((m) => getComputedStyle(m).textDecorationStyle)")
    assert shapes == ["dotted", "wavy"]
    button(page, "Accept “proactive”").click()
    button(page, "Remove").click()
    expect(page.locator("#text")).to_have_value("We want a proactive closer. Applicants must hold a licence.")
    expect(page.locator("#balance")).to_contain_text("No coded words")


def test_a_biography_change_is_rejected_and_blinding_reaches_the_download(page, downloaded):
    text = "Ms. Doe is a surgeon. She was lucky enough to join Inkly."
    page.click("#tab-bio")
    page.fill("#text", text)
    expect(page.locator("#result")).to_contain_text("She joined")
    expect(page.locator(".card.change").first).to_contain_text("Credits luck")
    button(page, "Reject all changes").click()
    expect(page.locator("#result")).to_have_text(text)
    page.get_by_role("switch", name="Blind").check()
    name, data = downloaded(page, "#download")
    assert name == "candidate.txt"
    assert data.startswith(b"The candidate is a surgeon.")


def test_a_rewrite_of_ones_own_is_kept_as_a_case(page, downloaded):
    page.click("#tab-bio")
    page.fill("#text", "Ana is our den mama.")
    page.click("#own-open")
    page.fill("#own-after", "Ana is our manager.")
    button(page, "Use it and keep the case").click()
    expect(page.locator("#text")).to_have_value("Ana is our manager.")
    page.fill("#text", "A mother of two, she is our den mama.")
    expect(page.locator("#result")).to_contain_text("manager")
    page.locator(".card.note .suggestions button").click()
    expect(page.locator("#text")).to_have_value("She is our den mama.")
    assert b"den mama" in downloaded(page, "#own-download")[1]


def test_a_letter_has_its_own_tab(page):
    page.click("#tab-letter")
    page.fill("#text", "He is fairly competent.")
    expect(page.locator(".card h3")).to_have_text(["Doubt raiser"])


def test_at_phone_width_nothing_overflows_and_a_tapped_card_comes_up(visit):
    page = visit(viewport={"width": 340, "height": 640}, has_touch=True)
    for tab, example in (("batch", "#batch-example"), ("bio", "#example"), ("job-ad", "#example")):
        page.click(f"#tab-{tab}")
        page.click(example)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        assert page.evaluate("() => document.documentElement.scrollWidth") == 340
    box = page.locator(MARKS).first.bounding_box()
    page.touchscreen.tap(box["x"] + 10, box["y"] + 8)
    expect(page.locator(".card.active")).to_be_in_viewport(ratio=0.99)


def test_a_failure_is_never_shown_as_a_clean_text(page):
    page.route("**/editor/advice", lambda route: route.abort(), times=1)
    page.fill("#text", "Call a fireman.")
    expect(page.locator("#verdict")).to_have_text("Not checked")
    button(page, "Retry").click()
    expect(page.locator(MARKS)).to_have_text(["fireman"])


def test_the_page_asks_for_the_token(visit, start):
    page = visit(start(token="sesame"))
    for token, prompt in (("wrong", "Whoever started"), ("sesame", "not accepted")):
        expect(page.locator("dialog[open]")).to_contain_text(prompt)
        page.fill("#token input", token)
        page.keyboard.press("Enter")
    page.fill("#text", "Call a fireman.")
    expect(page.locator(MARKS)).to_have_text(["fireman"])
