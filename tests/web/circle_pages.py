"""Reading a circle's pages in English."""

import re
from html import unescape


def page(phone, path):
    reply = phone.client.get(f"{path}{'&' if '?' in path else '?'}lang=en")
    assert reply.status_code == 200, reply.text
    return reply.text


def section(html, name):
    """Its words, with each run of tags and spaces as one space."""
    inside = re.search(rf'<section id="{name}".*?</section>', html, re.DOTALL)[0]
    return unescape(re.sub(r"(\s*<[^>]+>\s*)+", " ", inside)).strip()
