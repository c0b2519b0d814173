package ghostlight.store;

import ghostlight.store.json.JsonString;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** One small store of each kind, in which Kim lives in Lisbon and owns a kayak. */
public enum Samples {
    MARKDOWN(
            "markdown",
            "notes.md",
            Map.of(
                    "notes.md",
                    "# Kim\n\n- Kim lives in Lisbon\n  - near the river\n- Kim owns a kayak\n\n| a | b |\n|---|---|\n| c | d |\n\n```\ncode\n```\n")),
    CLAUDE_CODE(
            "claude-code",
            "",
            Map.of(
                    "MEMORY.md",
                    "- [Kim](kim.md) — the user\n",
                    "kim.md",
                    "---\nname: kim\ndescription: \"the user\"\ntype: user\n---\nKim lives in Lisbon\n\nKim owns a kayak\n")),
    JSON_LINES(
            "ledger",
            "m.jsonl",
            Map.of(
                    "m.jsonl",
                    "{\"id\":1,\"text\":\"Kim lives in Lisbon\",\"x\":{\"y\":[1]}}\n{\"text\":\"Kim owns a kayak\",\"time\":\"2031-01-02\"}\n")),
    CSV(
            "ledger",
            "m.csv",
            Map.of("m.csv", "id;text;time\r\n1;\"Kim lives in Lisbon\";13/01/2031\r\n2;Kim owns a kayak;\r\n")),
    HIPPOCAMPUS("hippocampus", "index.json", Map.of("index.json", """
            {
              "decayLastRun": "2031-01-01",
              "memories": [
                {"id": "mem_001", "content": "Kim lives in Lisbon", "importance": 0.8, "created": "2031-01-01", "timesReinforced": 2, "keywords": ["home", "lisbon"]},
                {"id": "mem_007", "content": "Kim owns a kayak", "importance": 0.4, "created": "2031-01-01", "keywords": []}
              ]
            }
            """)),
    HERMES(
            "hermes",
            "",
            Map.of(
                    "memories/USER.md",
                    "Kim lives in Lisbon\n§\nPays in €,\nnever by § 12\n§\nKim owns a kayak",
                    "memories/MEMORY.md",
                    "Runs Debian")),
    MCP("mcp-memory", "memory.json", Map.of("memory.json", """
            {"type":"entity","name":"Kim","entityType":"person","observations":["Kim lives in Lisbon","Kim owns a kayak"]}
            {"type":"entity","name":"Blue_Yard","entityType":"firm","observations":[]}
            {"type":"relation","from":"Kim","to":"Red_Mill","relationType":"works_at"}""")),
    AGENT_FILE("letta-file", "kim.af", Map.of("kim.af", agentFile())),
    AGENT_FILE_ENCODED_TWICE("letta-file", "kim.af", Map.of("kim.af", JsonString.quote(agentFile())));

    private final String kind;
    private final String location;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, String> files;

    Samples(String kind, String location, Map<String, String> files) {
        this.kind = kind;
        this.location = location;
        this.files = files;
    }

    public String kind() {
        return kind;
    }

    public FileStore writeTo(Path folder) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            TestStores.write(folder, file.getKey(), file.getValue());
        }
        return (FileStore) Stores.open(folder.resolve(location));
    }

    private static String agentFile() {
        return """
                {"agents": [{"name": "helper", "block_ids": ["block-0", "block-1"], "messages": [{"role": "system", "content": [
                  {"type": "text", "text": "<memory_blocks><human><value>\\nVALUE\\n</value></human></memory_blocks>"}]}]}],
                 "blocks": [
                  {"id": "block-0", "label": "human", "value": "VALUE", "limit": 200},
                  {"id": "block-1", "label": "persona", "value": "Be brief", "read_only": true}]}
                """.replace("VALUE", "Drinks caf\\u00e9\\n- Kim lives in Lisbon\\nKim owns a kayak");
    }
}
