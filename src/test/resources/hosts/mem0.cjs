// Runs calls on Mem0's TypeScript SDK, and prints their results: node mem0.cjs SDK_FOLDER EMBEDDINGS_URL CALLS_JSON
const [sdk, baseURL, calls] = process.argv.slice(2);
const { Memory } = require(require.resolve("mem0ai/oss", { paths: [sdk] }));

const openai = (model) => ({ provider: "openai", config: { baseURL, model, apiKey: "unused" } });
const memory = new Memory({
  embedder: openai("words-32"),
  llm: openai("unused"),
  vectorStore: { provider: "memory", config: { dimension: 32, dbPath: "vector_store.db" } },
  historyDbPath: "memory.db",
});
const search = async (user, query) =>
  (await memory.search(query, { filters: { user_id: user }, topK: 20, threshold: 0.01 })).results;
const idOf = async (user, text) => (await search(user, text)).find((found) => found.memory === text).id;
const operations = {
  add: (user, text) => memory.add(text, { userId: user, infer: false }),
  update: async (user, text, newText) => memory.update(await idOf(user, text), newText),
  delete: async (user, text) => memory.delete(await idOf(user, text)),
  search: async (user, query) => console.log(JSON.stringify((await search(user, query)).map((found) => found.memory))),
  history: async (user, text) =>
    console.log(JSON.stringify((await memory.history(await idOf(user, text))).map((event) => event.action))),
};

(async () => {
  for (const [name, ...parameters] of JSON.parse(calls)) {
    await operations[name](...parameters);
  }
})();
