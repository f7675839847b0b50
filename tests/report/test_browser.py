import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from rasa_mi_component.transcripts.rows import Row

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
HOSTILE = (
    "\"'></title></script><script>top.ran = true</script><img src=/leak onerror='top.ran = true'>"
    "<style>@import '/leak';</style>$script $conversations &amp; 😀<!--"
)
# Uses the report as a reader would, and leaves what it saw in its own body.
DRIVER = """<meta charset=utf-8><link rel=icon href=data:,>
<iframe src=report.html></iframe><iframe src=tampered.html></iframe><script>
onload = () => {
  const page = frames[0].document, all = (selector) => [...page.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((each) => each.textContent);
  const set = (selector, value) => {
    all(selector)[0].value = value;
    all(selector)[0].dispatchEvent(new Event("input", {bubbles: true}));
    return texts("summary b");
  };
  const seen = {ran: "ran" in window, images: all("img").length, title: page.title};
  seen.lines = texts("details[open] li p");
  seen.cue = getComputedStyle(all("li mark")[0], "::after").content;
  seen.first = all("details").length;
  all("#conversations button")[0].click();
  seen.more = all("details").length;
  seen.lowest = set("#conversations [name=order]", "+ratio")[0];
  seen.found = set("#conversations input", "NUMBER 999");
  set("#conversations input", "");
  seen.risky = set("[name=only]", "[data-risks]");
  set("#responses [name=order]", "-sustain");
  seen.response = texts("#responses tbody p")[0];
  document.body.textContent = JSON.stringify(seen);
};
</script>"""


@contextmanager
def served(folder, requests):
    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.add(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")
def test_a_thousand_conversations_with_hostile_text(tmp_path, client, page_of):
    coded = [
        (Row(HOSTILE, "agent", HOSTILE, target=HOSTILE, response=HOSTILE + "2"), None),
        client(HOSTILE, "+Rd", HOSTILE, risk="overdose"),
    ]
    for name in map(str, range(1, 1000)):
        response, short = ("You must stop.", "-C") if name == "700" else ("Why now?", "+C")
        coded += [(Row(name, "agent", response), None), client(name, short, f"number {name}")]
    # With markup let in on purpose, only the Content-Security-Policy stands in its way.
    tampered = page_of(coded[:2]).replace("<main>", "<main>" + HOSTILE)
    pages = {"index": DRIVER, "report": page_of(coded, HOSTILE), "tampered": tampered}
    for name, page in pages.items():
        (tmp_path / f"{name}.html").write_text(page, encoding="utf-8")

    requests = set()
    with served(tmp_path, requests) as url:
        command = [CHROMIUM, *FLAGS, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", url]
        shown = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout

    assert requests == {"/", "/report.html", "/tampered.html"}
    assert json.loads(unescape(re.search("<body>(.*)</body>", shown.decode())[1])) == {
        "ran": False,
        "images": 0,
        "title": f"Change talk in {HOSTILE}",
        "lines": [HOSTILE] * 3,
        "cue": '"+ desire"',
        "first": 50,
        "more": 100,
        "lowest": "700",
        "found": ["999"],
        "risky": [HOSTILE],
        "response": "You must stop.",
    }
