"""`unslant serve` against the direct call, a recheck against a first check, and many clients at once."""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import psutil

import unslant

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, help="the root of the public sets, to time real text as well")
parser.add_argument("--runs", type=int, default=31)
parser.add_argument("--clients", type=int, default=32)
parser.add_argument("--seconds", type=float, default=120)
arguments = parser.parse_args()

PAGE = Path(__file__).with_name("page.md").read_text("utf-8")
STOP = re.compile(r"(?<=[a-z\d])\.(?=\s)|。")
numbers = count(1)


def renewed(text):
    """Every sentence gains a number of its own, so that the server has seen none of them."""
    return STOP.sub(lambda stop: f" {next(numbers)}{stop[0]}", text)


def one_changed(text, which):
    stops = list(STOP.finditer(text))
    at = stops[which % len(stops)].start()
    return f"{text[:at]}{'了' if text[at] == '。' else ' again'}{text[at:]}"


def real_documents(path, size, length):
    text = ""
    for line in path.read_text("utf-8").splitlines():
        text += json.loads(line)["text"] + "\n\n"
        if length(text) >= size:
            yield text
            text = ""


def post(connection, text):
    connection.request("POST", "/v1/check", json.dumps({"text": text}), {"Content-Type": "application/json"})
    reply = connection.getresponse()
    return reply.status, json.loads(reply.read()), reply.getheader("Retry-After")


def direct(text):
    return json.loads(json.dumps({"findings": unslant.check(text)}, default=asdict))


def seconds(function, *given):
    started = time.perf_counter()
    function(*given)
    return time.perf_counter() - started


def time_documents(name, documents):
    rows = []
    for run, text in zip(range(-2, arguments.runs), documents, strict=False):
        own, connection = seconds(unslant.check, text), connect()
        row = own, seconds(post, connection, text), seconds(post, connection, one_changed(text, 7 * run))
        # The first runs load word lists.
        rows += [row] * (run >= 0)
    own, first, again = (1000 * statistics.median(column) for column in zip(*rows, strict=True))
    overhead, share = (statistics.median(row[index + 1] / row[index] for row in rows) for index in (0, 1))
    print(f"| {name} | {own:.0f} ms | {first:.0f} ms | {overhead:.2f} | {again:.0f} ms | {share:.2f} |")


def time_beside_a_long_document():
    with ThreadPoolExecutor(1) as pool:
        long, times = pool.submit(post, connect(), renewed(PAGE * 3 * arguments.runs)), []
        while not long.done() or not times:
            times.append(1000 * seconds(post, connect(), renewed(PAGE)))
    print(
        f"\nBeside a document of {1500 * arguments.runs:,} words, {len(times)} pages took "
        f"{statistics.median(times):.0f} ms at the median and {max(times):.0f} ms at most."
    )


def load():
    """Each client sends pages that are new to the server. The answers are checked afterwards, on an idle machine."""
    deadline, megabytes = time.monotonic() + arguments.seconds, []

    def client(_):
        connection, answers, text = connect(), [], renewed(PAGE)
        while time.monotonic() < deadline:
            started = time.perf_counter()
            status, answer, wait = post(connection, text)
            answers.append((text, status, answer, wait, time.perf_counter() - started))
            if status == 200:
                text = renewed(PAGE)
            else:
                time.sleep(float(wait or 1))
        return answers

    with ThreadPoolExecutor(arguments.clients) as pool:
        results = pool.map(client, range(arguments.clients))
        for _ in range(6):
            time.sleep(arguments.seconds / 6)
            megabytes.append(f"{psutil.Process(server.pid).memory_info().rss / 1e6:.0f}")
        answers = [answer for result in results for answer in result]
    tally = Counter(
        "right" if status == 200 and answer == direct(text) else "clean 503" if status == 503 and wait else "wrong"
        for text, status, answer, wait, _ in answers
    )
    print(f"\n{arguments.clients} clients for {arguments.seconds:.0f} s: ", end="")
    print(", ".join(f"{tally[kind]} {kind}" for kind in ("right", "clean 503", "wrong")))
    if refusals := [took for _, status, _, _, took in answers if status == 503]:
        print(f"A 503 took {1000 * statistics.median(refusals):.0f} ms at the median.")
    print(f"The server's memory after each sixth of that time: {', '.join(megabytes)} MB")
    return tally["wrong"]


def connect():
    return HTTPConnection("127.0.0.1", port, timeout=600)


command = [sys.executable, "-m", "unslant", "serve", "--port", "0"]
with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
    try:
        line = server.stderr.readline()
        port = int(found[1]) if (found := re.search(r":(\d+)/", line)) else sys.exit(line)
        print(f"Medians of {arguments.runs} documents\n")
        print("| text | direct | HTTP | ratio | recheck | share of the first |\n|---|---|---|---|---|---|")
        time_documents("Handbook page", (renewed(PAGE) for _ in count()))
        if data := arguments.data:
            bios = real_documents(data / "en/bios/extra.jsonl", 500, lambda text: len(text.split()))
            time_documents("Biographies", bios)
            # A Chinese word has about 1.6 characters.
            time_documents("CORGI-PM sentences", real_documents(data / "zh/corgi/valid.jsonl", 800, len))
        time_beside_a_long_document()
        wrong = load()
    finally:
        server.terminate()
sys.exit(bool(wrong))
