"""What the tests of the editor's page share."""

PHONE = {"viewport": {"width": 340, "height": 640}, "has_touch": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def warns_on_leaving(page):
    return page.evaluate("() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))")
