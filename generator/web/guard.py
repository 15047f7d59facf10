"""Keeps other web sites from driving the app or reading it."""

import re

from flask import Response, abort, request

# Any port, so that a forwarded one works. A site that points its own name at 127.0.0.1 still sends that name.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    # Documents size their tables and writing space with style attributes.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def refuse_other_sites() -> None:
    """Anyone may link to the page. All else must come from the page itself."""
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        abort(403, "Open statsheets at the address that it printed, which begins with http://127.0.0.1.")
    if request.method in ("GET", "HEAD"):
        is_own = request.path == "/" or request.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
    else:
        # Browsers put Origin on every such request, and no page can forge it.
        is_own = request.headers.get("Origin") == f"http://{host}"
    if not is_own:
        abort(403, "Only the statsheets page itself may ask for this.")


def with_protective_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
