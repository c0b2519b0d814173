"""An agent that keeps its memory in real Graphiti. It answers each JSON command on its input with one line."""

import asyncio
import json
import logging
import os
import re
import sys
from datetime import datetime

from graphiti_core import Graphiti
from graphiti_core.cross_encoder.client import CrossEncoderClient
from graphiti_core.embedder.openai import OpenAIEmbedder, OpenAIEmbedderConfig
from graphiti_core.llm_client.client import LLMClient
from graphiti_core.search.search_config_recipes import NODE_HYBRID_SEARCH_RRF
from graphiti_core.search.search_filters import ComparisonOperator, DateFilter, SearchFilters

GROUP = "kim"


class ScriptedModel(LLMClient):
    """Extracts the one fact that the command spells out, and calls contradicted the one that it names."""

    def __init__(self):
        super().__init__(None)
        self.command = {}

    async def _generate_response(self, messages, response_model=None, *args, **kwargs):
        command = self.command
        names = [command["source"], command["target"]]
        edge = {
            "source_entity_name": names[0],
            "target_entity_name": names[1],
            "relation_type": command["predicate"],
            "fact": command["fact"],
            "valid_at": command["time"],
        }
        return {
            "extracted_entities": [{"name": name, "entity_type_id": 0} for name in names],
            "entity_resolutions": [],
            "edges": [edge],
            "duplicate_facts": [],
            "contradicted_facts": self.contradicted(messages[-1].content),
            "summaries": [],
        }

    def contradicted(self, prompt):
        listed = re.findall(r"idx['\"]: (\d+),\s*['\"]fact['\"]: ['\"]([^'\"]*)", prompt)
        return [int(index) for index, fact in listed if fact == self.command.get("contradicts")]


class NoReranker(CrossEncoderClient):
    async def rank(self, query, passages):
        return [(passage, 1.0) for passage in passages]


async def answer(graphiti, model, command):
    if "fact" in command:
        model.command = command
        time = datetime.fromisoformat(command["time"])
        await graphiti.add_episode("chat", "user: " + command["fact"], "chat", time, group_id=GROUP)
        return []
    if "entities" in command:
        found = await graphiti.search_(command["entities"], NODE_HYBRID_SEARCH_RRF, [GROUP])
        return [f"{node.name}: {node.summary}" for node in found.nodes]
    unended = [[DateFilter(comparison_operator=ComparisonOperator.is_null)]] if "filtered" in command else None
    query = command.get("search") or command["filtered"]
    edges = await graphiti.search(query, group_ids=[GROUP], search_filter=SearchFilters(invalid_at=unended))
    return [edge.fact for edge in edges]


async def main(url, endpoint, embedding_model):
    model = ScriptedModel()
    embedder = OpenAIEmbedder(OpenAIEmbedderConfig(api_key="none", base_url=endpoint, embedding_model=embedding_model))
    graphiti = Graphiti(url, "neo4j", os.environ["NEO4J_PASSWORD"], model, embedder, NoReranker())
    await graphiti.build_indices_and_constraints()
    await graphiti.driver.execute_query("CALL db.awaitIndexes()")
    for line in sys.stdin:
        print(json.dumps(await answer(graphiti, model, json.loads(line))), flush=True)


# Graphiti builds its indexes twice at once, and logs each clash. A real failure is an exception.
logging.disable()
asyncio.run(main(*sys.argv[1:]))
