"""Applies Ghostlight's change lists to a Mem0 store through your own SDK, or takes them back.

Run it with the Python of your application. Local Qdrant admits one program at a time, so stop the application first.
Exit status: 0 done; 2 bad call, or the SDK failed; 3 a memory has changed, and nothing was written.
"""

from __future__ import annotations

import argparse
import importlib
import inspect
import json
import os
import sys
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

FORMAT_VERSION = 1
Payload = dict[str, Any]


class ConflictError(Exception):
    """The store does not hold what the list expects."""


@dataclass
class Change:
    """A memory before and after; None where it does not exist."""

    id: str
    before: Payload | None
    after: Payload | None

    def opposite(self) -> Change:
        return Change(self.id, self.after, self.before)


@dataclass
class ChangeList:
    file: Path
    content: dict[str, Any]

    def settle(self, state: str, time: str) -> None:
        draft = self.file.with_suffix(".tmp")
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(self.content | {"state": state, "settled": time}, indent=2), encoding="utf-8")
        draft.replace(self.file)


def read_lists(folder: Path, state: str) -> list[ChangeList]:
    lists = []
    for file in sorted(folder.glob("changes-*.json")):
        try:
            content = json.loads(file.read_text(encoding="utf-8-sig"))
        except ValueError as error:
            raise ValueError(f"{file}: {error}") from error
        if content.get("formatVersion") != FORMAT_VERSION:
            raise ValueError(f"{file}: this script reads only version {FORMAT_VERSION} of the format")
        if content["state"] == state:
            lists.append(ChangeList(file, content))
    return lists


def gist(payload: Payload | None) -> tuple[object, object] | None:
    return None if payload is None else (payload.get("data"), payload.get("expiration_date"))


def describe(payload: Payload | None) -> str:
    if payload is None:
        return "nothing"
    expiry = payload.get("expiration_date")
    return repr(payload.get("data")) + (f" (expires {expiry})" if expiry else "")


def net_changes(lists: list[ChangeList]) -> list[Change]:
    """One change for each memory. An apply and its undo cancel out."""
    net: dict[str, Change] = {}
    for change_list in lists:
        for entry in change_list.content["changes"]:
            earlier = net.pop(entry["id"], None)
            change = Change(entry["id"], earlier.before if earlier else entry["before"], entry["after"])
            if gist(change.before) != gist(change.after):
                net[change.id] = change
    return list(net.values())


class Store:
    def __init__(self, memory: Any) -> None:
        self.memory = memory

    def read(self, memory_id: str) -> Payload | None:
        point = self.memory.vector_store.get(vector_id=memory_id)
        return dict(point.payload) if point else None

    def write(self, memory_id: str, wanted: Payload | None) -> None:
        present = self.read(memory_id)
        if wanted is None:
            if present:
                self.memory.delete(memory_id)
            return
        text = wanted["data"]
        vector = self.memory.embedding_model.embed(text, "update")
        if not present:
            # Memory.add would choose another id than the one in Ghostlight's history.
            self.memory.vector_store.insert(vectors=[vector], ids=[memory_id], payloads=[wanted])
            self.memory.db.add_history(memory_id, None, text, "ADD", created_at=wanted.get("created_at"))
        expiry = wanted.get("expiration_date")
        if expiry == (present or wanted).get("expiration_date"):
            self.memory.update(memory_id, text)
        elif "expiration_date" in inspect.signature(self.memory.update).parameters:
            self.memory.update(memory_id, text, expiration_date=expiry)
        else:
            raise RuntimeError("This release of mem0ai has no expiry dates, which retiring a memory needs. Upgrade it.")
        # The SDK has dated it now, which would make an old value that comes back look like the newest.
        payload = (self.read(memory_id) or {}) | {"updated_at": wanted.get("updated_at") or wanted.get("created_at")}
        self.memory.vector_store.update(vector_id=memory_id, vector=vector, payload=payload)

    def carry_out(self, changes: list[Change]) -> None:
        """All or none. A run that was cut off is finished by the next."""
        present = {change.id: self.read(change.id) for change in changes}
        conflicts = [
            f"{change.id}: expected {describe(change.before)}, found {describe(present[change.id])}"
            for change in changes
            if gist(present[change.id]) not in (gist(change.before), gist(change.after))
        ]
        if conflicts:
            raise ConflictError("\n".join(conflicts))
        try:
            for change in changes:
                if gist(present[change.id]) != gist(change.after):
                    self.write(change.id, change.after)
        except BaseException:
            for memory_id, payload in present.items():
                if gist(self.read(memory_id)) != gist(payload):
                    self.write(memory_id, payload)
            raise


def open_store(config: Path | None, name: str | None) -> Store:
    os.environ.setdefault("MEM0_TELEMETRY", "false")
    source: Any = json.loads(config.read_text(encoding="utf-8-sig")) if config else {}
    if name:
        module, _, attribute = name.partition(":")
        sys.path.insert(0, os.getcwd())
        source = getattr(importlib.import_module(module), attribute or "memory")
        source = source() if callable(source) else source
    return Store(importlib.import_module("mem0").Memory.from_config(source) if isinstance(source, dict) else source)


def run(arguments: argparse.Namespace) -> None:
    undoing = arguments.command == "undo"
    lists = read_lists(Path(__file__).resolve().parent, "applied" if undoing else "waiting")
    if undoing:
        latest = max((each.content["settled"] for each in lists), default=None)
        lists = [each for each in lists if each.content["settled"] == latest]
    changes = [change.opposite() if undoing else change for change in net_changes(lists)]
    if changes and arguments.command != "discard":
        open_store(arguments.config, arguments.memory).carry_out(changes)
    state = {"apply": "applied", "undo": "undone", "discard": "discarded"}[arguments.command]
    now = datetime.now(timezone.utc).isoformat(timespec="microseconds")  # noqa: UP017 (Mem0 runs on Python 3.10)
    for change_list in lists:
        change_list.settle(state, now)
    for change in changes:
        print(f"{change.id}: {describe(change.before)} -> {describe(change.after)}")
    print(f"Changes {state}: {len(changes)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "command",
        choices=["apply", "undo", "discard"],
        help="apply the lists that wait, undo this script's last apply, or discard the lists that wait",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--config", type=Path, help="a JSON file with what you give Memory.from_config")
    source.add_argument("--memory", metavar="MODULE:NAME", help="your Memory, its config, or a function that gives one")
    try:
        run(parser.parse_args())
    except ConflictError as error:
        print(
            f"{error}\nNothing was written. If this is the right store, run 'discard' and audit again.", file=sys.stderr
        )
        return 3
    except Exception as error:
        print(f"{type(error).__name__}: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
