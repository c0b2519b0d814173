"""Runs calls on a Python host, and prints what it finds: database_hosts.py HOST WHERE EMBEDDINGS_URL CALLS_JSON"""

import contextlib
import json
import sys
import urllib.request
import uuid

host, where, endpoint, calls = sys.argv[1:]


def embed(texts):
    body = json.dumps({"model": "words-32", "input": list(texts)}).encode()
    with urllib.request.urlopen(endpoint + "/embeddings", body) as reply:
        return [item["embedding"] for item in json.load(reply)["data"]]


@contextlib.contextmanager
def mem0_postgres():
    from mem0 import Memory

    def openai(model):
        return {"provider": "openai", "config": {"model": model, "api_key": "unused", "openai_base_url": endpoint}}

    table = {"connection_string": where, "collection_name": "mem0", "embedding_model_dims": 32}
    memory = Memory.from_config(
        {
            "embedder": openai("words-32"),
            "llm": openai("unused"),
            "vector_store": {"provider": "pgvector", "config": table},
            "history_db_path": "history.db",
        }
    )

    def search(user, query):
        found = memory.search(query, filters={"user_id": user}, top_k=20, threshold=0.01)
        return [result["memory"] for result in found["results"]]

    yield {"add": lambda user, text: memory.add(text, user_id=user, infer=False) and None, "search": search}


@contextlib.contextmanager
def langgraph():
    if host == "langgraph-sqlite":
        # The store loads an extension, which some builds of Python's own sqlite3 cannot.
        with contextlib.suppress(ImportError):
            sys.modules["sqlite3"] = __import__("pysqlite3")
        from langgraph.store.sqlite import SqliteStore as Store

        index = {"dims": 32, "embed": embed}
    else:
        from langgraph.store.postgres import PostgresStore as Store

        index = {"dims": 32, "embed": embed, "fields": ["content.content"]}

    with Store.from_conn_string(where, index=index) as store:
        store.setup()

        def add(user, text):
            # The shape in which LangMem's manager keeps a memory.
            store.put(("memories", user), str(uuid.uuid4()), {"kind": "Memory", "content": {"content": text}})

        def search(user, query):
            found = store.search(("memories", user), query=query, limit=20)
            return [item.value["content"]["content"] for item in found if item.score]

        yield {"add": add, "search": search}


with mem0_postgres() if host == "mem0-postgres" else langgraph() as operations:
    for name, *parameters in json.loads(calls):
        result = operations[name](*parameters)
        if result is not None:
            print(json.dumps(result))
