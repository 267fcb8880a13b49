"""A home network: no secure context, so no clipboard API, worker, wake lock or Secure cookie."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Page, expect

from tests.browser.chromium import LAN_NAME


def tap(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.tap()


def test_a_night_over_plain_http(new_phone, server) -> None:
    address = f"http://{LAN_NAME}:{server.port}"
    host, guest = new_phone(address), new_phone(address)
    host.goto("/")
    assert host.evaluate("() => [isSecureContext, 'clipboard' in navigator]") == [False, False]
    tap(host, "即刻開枱")
    host.get_by_label("玩法名稱").fill("*肥仔*🀄")
    tap(host, "開始")
    host.wait_for_selector("body.complete")

    invitation = urlsplit(host.locator("#whatsapp").get_attribute("href"))
    assert invitation.netloc == "api.whatsapp.com"
    assert parse_qs(invitation.query)["text"] == [f"＊肥仔＊🀄：撳入嚟即時睇分\n{host.url}"]
    tap(host, "複製連結")
    expect(host.locator(".toast")).to_have_text("複製咗連結。")
    guest.goto("/")
    guest.locator("#link").press("ControlOrMeta+v")  # The two phones share a clipboard.
    tap(guest, "入枱")
    guest.wait_for_url(host.url)

    host.locator(".seat").nth(0).tap()
    tap(host, "2", "確認")
    host.locator(".seat").nth(3).tap()
    tap(host, "槓", "暗槓", "確認")
    for phone in (host, guest):
        expect(phone.locator(".seat .total")).to_have_text(["+160", "−80", "−80", "0"])

    host.locator("#menu").tap()
    tap(host, "交出記分（換機碼）")
    code = host.locator(".code").text_content()
    guest.locator("#menu").tap()
    tap(guest, "我嚟記分（換機／換人揸機）")
    guest.locator("input.code").fill(code)
    tap(guest, "確認")
    expect(host.locator("#watching")).to_be_visible()

    guest.reload()
    guest.wait_for_selector("body.complete")
    guest.locator(".seat").nth(1).tap()
    tap(guest, "西家 出銃", "確認")
    for phone in (host, guest):
        expect(phone.locator(".seat .total")).to_have_text(["+160", "−60", "−100", "0"])

    tap(guest, "收皮")
    expect(guest.locator(".transfers li")).to_contain_text(["100", "60"])
    with guest.expect_download() as download:
        tap(guest, "戰績圖")
        guest.get_by_role("button", name="儲存戰績圖").tap()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
