package ghostlight.store.mcp;

import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.store.MemoryIds;
import ghostlight.store.Problems;
import ghostlight.store.json.JsonValue;
import ghostlight.text.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One parsed file of the MCP memory server. {@code facts} and {@code memories} run in step. */
record Graph(
        List<Span> lines,
        Map<String, JsonValue> entities,
        List<Fact> facts,
        List<Memory> memories,
        List<Message> warnings) {
    /**
     * An observation or a relation.
     *
     * @param line its position among the file's lines that are not blank
     * @param observation its position in its entity's list; -1 for a relation
     */
    record Fact(JsonValue owner, int line, int observation) {
        boolean isRelation() {
            return observation < 0;
        }

        JsonValue value() {
            return isRelation()
                    ? owner.get("to")
                    : owner.get("observations").items().get(observation);
        }

        String subject() {
            return words(owner.get(isRelation() ? "from" : "name").text());
        }

        /** The words of a relation before its object. */
        String opening() {
            return subject() + " " + words(owner.get("relationType").text()) + " ";
        }

        String text() {
            return isRelation()
                    ? (opening() + words(value().text())).strip()
                    : value().text().strip();
        }
    }

    static String words(String name) {
        return name.replace('_', ' ').strip();
    }

    static Graph parse(String file, Lines text) {
        Problems problems = new Problems(file, text);
        List<Span> lines = IntStream.rangeClosed(1, text.count())
                .mapToObj(line -> text.trim(text.start(line), text.end(line)))
                .filter(span -> span.length() > 0)
                .toList();
        Map<String, JsonValue> entities = new LinkedHashMap<>();
        List<Fact> facts = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            try {
                JsonValue value = JsonValue.parse(text.text(), lines.get(line));
                if (isEntity(value)) {
                    entities.putIfAbsent(words(value.get("name").text()), value);
                    for (int i = 0; i < value.get("observations").items().size(); i++) {
                        facts.add(new Fact(value, line, i));
                    }
                } else if (isRelation(value)) {
                    facts.add(new Fact(value, line, -1));
                } else {
                    problems.skip(lines.get(line).start(), Message.of("store.mcp.unknownLine"));
                }
            } catch (IOException e) {
                problems.skip(lines.get(line).start(), Message.of("store.mcp.notJson"));
            }
        }
        facts.removeIf(fact -> fact.text().isEmpty());
        problems.requireReadable(facts);
        return new Graph(lines, entities, facts, memories(file, text, facts), problems.messages());
    }

    private static boolean isEntity(JsonValue line) {
        JsonValue observations = line.get("observations");
        return line.get("type").text().equals("entity")
                && line.get("name").isString()
                && observations.isArray()
                && observations.items().stream().allMatch(JsonValue::isString);
    }

    private static boolean isRelation(JsonValue line) {
        return line.get("type").text().equals("relation")
                && Stream.of("from", "to", "relationType")
                        .allMatch(key -> line.get(key).isString());
    }

    private static List<Memory> memories(String file, Lines text, List<Fact> facts) {
        return MemoryIds.assign(facts.stream()
                .map(fact -> new Memory(
                        "",
                        fact.text(),
                        Memory.DEFAULT_SCOPE,
                        Form.ITEM,
                        Standing.STORED,
                        text.place(file, fact.owner().span()),
                        new Context(List.of(fact.subject()), List.of(), null, null),
                        null,
                        Declared.NOTHING))
                .toList());
    }
}
