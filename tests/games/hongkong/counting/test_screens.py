"""The counter on the help page, where there is no table."""

from playwright.sync_api import expect


def test_patterns_are_ticked_with_no_signal_and_tiles_are_counted(new_phone, assert_accessible):
    page = new_phone(width=320, height=640)
    page.goto("/help/hongkong")
    page.get_by_role("button", name="幫我計番").click()
    sheet = page.get_by_role("dialog")
    status = sheet.locator(".counted")

    def tap(*names):
        for name in names:
            sheet.get_by_role("button", name=name, exact=True).first.click()

    page.context.set_offline(True)
    sheet.locator("[name=mixed_terminals]").click()
    sheet.locator("[name=dragon]").click()
    tap("×2")
    expect(status).to_have_text("6 番三元牌 2、花么 1、對對糊 3")
    expect(sheet.locator("[name=all_chows]")).to_be_disabled()

    tap("入牌", *["1萬", "2萬", "3萬"] * 3, "9萬", "9萬", "番子", "南", "南", "西")
    expect(status).to_contain_text("要有網絡")
    page.context.set_offline(False)
    expect(status).to_contain_text("食唔到糊")
    tap("門前清")
    page.go_back()
    expect(sheet).to_have_count(0)
    page.get_by_role("button", name="幫我計番").click()
    tap("攞走西", "南")
    sheet.get_by_role("group", name="門風").get_by_role("button", name="南").click()
    expect(status).to_have_text("8 番門前清 1、門風 1、對對糊 3、混一色 3")
    assert_accessible(page)
    tap("自摸", "重新入過")
    expect(status).to_contain_text("0")
    expect(sheet.get_by_role("button", name="門前清", pressed=False)).to_be_visible()
    expect(sheet.get_by_role("button", name="自摸", exact=True, pressed=False)).to_be_visible()
