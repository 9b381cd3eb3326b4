"""Opens stubs in each language's real language server, and prints what it reports.

    python3 tests/language_servers.py target/debug/etude

The servers must be on PATH. It fails on any report that is not about the unwritten body.
"""

import json
import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

SERVERS = {
    "python": ["pyright-langserver", "--stdio"],
    "rust": ["rust-analyzer"],
    "cpp": ["clangd"],
    "c": ["clangd"],
    "go": ["gopls"],
    "typescript": ["typescript-language-server", "--stdio"],
    "javascript": ["typescript-language-server", "--stdio"],
}
DRILLS = ["grid-bfs", "merge-k-sorted-lists", "invert-binary-tree", "lru-cache", "clone-graph"]
# Names that LeetCode gives a file without an import.
UNIMPORTED = {
    "python": "\nQUEUE: Deque[List[int]] = deque([[heappop([1]), int(inf > 0)]])\n",
    "cpp": "\npriority_queue<pair<int, string>> waiting;\n",
    "c": "\nstruct Item { int key; UT_hash_handle hh; };\n",
    "typescript": "\nnew MinPriorityQueue<number>().enqueue(_.max([1]));\n",
}
# A server that does not report this last line has not read the file.
BROKEN_LINE = "\n)\n"
UNWRITTEN = re.compile(r"unused|not used|never (read|used|constructed)|not accessed|missing return|not return")
QUIET_SECONDS, MOST_SECONDS = 4, 90


class Server:
    def __init__(self, command, file, language):
        self.process = subprocess.Popen(
            command,
            cwd=file.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.uri, self.messages = file.as_uri(), queue.Queue()
        threading.Thread(target=self.read, daemon=True).start()
        root = file.parent.as_uri()
        start = {
            "rootUri": root,
            "workspaceFolders": [{"uri": root, "name": "scratch"}],
            "capabilities": {"textDocument": {"publishDiagnostics": {}}},
        }
        self.send(id=0, method="initialize", params=start)
        while self.messages.get(timeout=MOST_SECONDS).get("id") != 0:
            pass
        self.send(method="initialized", params={})
        opened = {"uri": self.uri, "languageId": language, "version": 1, "text": file.read_text()}
        self.send(method="textDocument/didOpen", params={"textDocument": opened})

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def read(self):
        for line in self.process.stdout:
            if line.startswith(b"Content-Length"):
                while self.process.stdout.readline().strip():
                    pass
                self.messages.put(json.loads(self.process.stdout.read(int(line.split()[1]))))

    def reports(self, wait):
        """The last that it publishes before it falls quiet."""
        found = []
        try:
            while True:
                message = self.messages.get(timeout=wait)
                is_report = message.get("method") == "textDocument/publishDiagnostics"
                if is_report and message["params"]["uri"] == self.uri:
                    found = message["params"]["diagnostics"]
                    wait = QUIET_SECONDS if found else wait
                elif "method" in message and "id" in message:
                    self.send(id=message["id"], result=None)
        except queue.Empty:
            return [it["message"] for it in found]

    def change(self, text):
        change = {"textDocument": {"uri": self.uri, "version": 2}, "contentChanges": [{"text": text}]}
        self.send(method="textDocument/didChange", params=change)


def unexpected_reports(etude, language, drill):
    with tempfile.TemporaryDirectory() as home:
        start = [etude, "--json", "start", drill, "--lang", language]
        opened = subprocess.check_output(start, env={**os.environ, "ETUDE_HOME": home})
        file = Path(json.loads(opened)["path"])
        file.write_text(file.read_text() + UNIMPORTED.get(language, ""))
        server = Server(SERVERS[language], file, language)
        reports = server.reports(2 * QUIET_SECONDS)
        server.change(file.read_text() + BROKEN_LINE)
        is_reading = set(server.reports(2 * QUIET_SECONDS)) - set(reports)
        server.process.kill()
    assert is_reading, f"the server for {language} is not reading the file"
    return [it for it in reports if not UNWRITTEN.search(it)]


def main():
    etude, languages, is_clean = sys.argv[1], sys.argv[2:] or SERVERS, True
    for language in languages:
        for drill in DRILLS:
            reports = unexpected_reports(etude, language, drill)
            print(language, drill, reports or "ok", flush=True)
            is_clean &= not reports
    sys.exit(not is_clean)


main()
