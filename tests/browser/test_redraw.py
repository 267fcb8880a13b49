"""core/redraw.js, on a screen made for the purpose."""

from playwright.sync_api import expect

from paumajai.web.assets.files import asset

SCREEN = """async (core) => {
  const names = ["dom", "fields", "sheet"];
  const modules = await Promise.all(names.map((name) => import(`${core}/${name}.js`)));
  const { el, field, form, openSheet } = Object.assign({}, ...modules);
  const kept = field({ label: "Kept" });
  Object.assign(window, { rows: 60, blurs: 0, sent: [] });
  kept.input.onblur = () => window.blurs++;
  const row = (number) =>
    el("button", { "data-key": number, onclick: () => sent.push(number) }, `Row ${number}`);
  window.sheet = openSheet({
    title: "Test",
    screen() {
      const drawn = window.rows;
      return [
        form(() => sent.push(drawn), el("p", {}, `${drawn} rows`), kept.element),
        field({ label: "Fresh" }).element,
        Array.from({ length: drawn }, (_, index) => row(drawn - index)),
      ];
    },
  });
}"""
ADD_ROW = "() => { window.rows++; sheet.redraw() }"


def test_a_redraw_keeps_typing_focus_the_line_being_read_and_a_tap_under_way(new_phone):
    page = new_phone(reduced_motion="reduce")
    page.goto("/offline")
    page.evaluate(SCREEN, asset("js/core/dom.js").rpartition("/")[0])
    for label in ("Fresh", "Kept"):
        page.get_by_label(label).fill("嫲嫲")
        page.keyboard.press("ArrowLeft")
        page.evaluate(ADD_ROW)
        page.keyboard.type("x")
        expect(page.get_by_label(label)).to_have_value("嫲x嫲")
    page.keyboard.press("Enter")
    assert page.evaluate("() => [blurs, sent]") == [0, [62]]

    row = page.get_by_role("button", name="Row 10", exact=True)
    row.focus()
    place = row.bounding_box()["y"]
    page.evaluate(ADD_ROW)
    expect(row).to_be_focused()
    assert abs(row.bounding_box()["y"] - place) < 1

    row.hover()
    page.mouse.down()
    page.evaluate(ADD_ROW)
    page.mouse.up()
    expect(page.get_by_text("64 rows")).to_be_attached()
    assert page.evaluate("() => sent") == [62, 10]
