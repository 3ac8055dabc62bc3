"""The few pages that a browser sees."""

from html import escape

from web import Reply


def page(body, status=200):
    # With an icon named, the browser asks for none, which would count as a request to an unknown path.
    head = '<!doctype html><meta charset="utf-8"><title>Test campus</title><link rel="icon" href="data:,">'
    return Reply(status, (head + body).encode(), {"Content-Type": "text/html; charset=utf-8"})


def self_submitting(action, fields):
    inputs = "".join(f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in fields.items())
    form = f'<form method="post" action="{escape(action)}">{inputs}</form>'
    return page(form + "<script>document.forms[0].submit()</script>")


def framing(address):
    return page(f'<iframe id="contentframe" src="{escape(address)}" width="100%" height="600"></iframe>')


def done():
    return page('<p id="done">The content was added.</p>')


def sign_in():
    return page("<h1>Sign in to the campus</h1>")


def not_found():
    return page("<h1>Not found</h1>", 404)
