"""An application on the real SDK: adds the facts that it is given, then prints what a search finds."""

import json
import sys
from pathlib import Path

from mem0 import Memory

memory = Memory.from_config(json.loads(Path("mem0.json").read_text()))
for fact in sys.argv[1:]:
    if fact.startswith("edit "):
        found = memory.search(fact, filters={"user_id": "kim"})["results"][0]
        memory.update(found["id"], fact.removeprefix("edit "))
    else:
        memory.add(fact, user_id="kim", metadata={"kind": {"tags": ["chat"]}}, infer=False)
for found in memory.search("User lives in works at keeps", filters={"user_id": "kim"})["results"]:
    print(found["memory"])
memory.vector_store.client.close()
