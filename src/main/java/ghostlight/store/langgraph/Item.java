package ghostlight.store.langgraph;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One value in a LangGraph store. It can be any JSON object, so this finds the memories in it. */
record Item(String prefix, String key, ObjectNode value) {
    private static final List<String> TEXT_KEYS = List.of("content", "text", "memory", "fact", "data", "value", "note");
    private static final Pattern UUID_KEY = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final String FIELD_MARK = "#";
    /** LangMem's name for a value's schema. */
    private static final String KIND = "kind";

    /**
     * A string that is a memory.
     *
     * @param lead the subject and predicate before it, if it is the object of a triple
     * @param trail the keys above it, if it is one of several in the value
     */
    record Text(String id, JsonPointer at, String lead, String words, List<String> trail) {
        String text() {
            return lead + words;
        }
    }

    /** Keys that people choose repeat between namespaces. */
    String id() {
        return UUID_KEY.matcher(key).matches() ? key : prefix + "/" + key;
    }

    static String keyOf(Memory memory) {
        String id = memory.form() == Form.FIELD
                ? memory.id().substring(0, Math.max(0, memory.id().lastIndexOf(FIELD_MARK)))
                : memory.id();
        return id.startsWith(memory.scope() + "/") ? id.substring(memory.scope().length() + 1) : id;
    }

    /** Its text if it has one, and otherwise each of its strings, as of a profile. */
    List<Text> texts() {
        Optional<Text> main = mainText(value, JsonPointer.empty());
        if (main.isPresent()) {
            return List.of(main.get());
        }
        Map<String, Text> fields = new LinkedHashMap<>();
        collect(value, JsonPointer.empty(), List.of(key), false, fields);
        return List.copyOf(fields.values());
    }

    Memory memory(Text text, Place place, @Nullable Dated time) {
        return new Memory(
                text.id,
                text.text(),
                prefix,
                text.trail.isEmpty() ? Form.RECORD : Form.FIELD,
                Standing.STORED,
                place,
                text.trail.isEmpty() ? Context.NONE : new Context(text.trail, List.of(), null, null),
                time,
                Declared.NOTHING);
    }

    /** With other words in place of that text or, given null, without it. */
    Item with(Text old, @Nullable String text) {
        if (text != null && !text.startsWith(old.lead)) {
            throw new GhostlightException(Message.of("database.langGraph.triple", old.text(), old.lead.strip()));
        }
        ObjectNode changed = value.deepCopy();
        JsonNode parent = changed.at(old.at.head());
        JsonPointer last = old.at.last();
        if (parent instanceof ArrayNode list && text == null) {
            list.remove(last.getMatchingIndex());
        } else if (parent instanceof ArrayNode list) {
            list.set(last.getMatchingIndex(), text);
        } else if (text == null) {
            ((ObjectNode) parent).remove(last.getMatchingProperty());
        } else {
            ((ObjectNode) parent).put(last.getMatchingProperty(), text.substring(old.lead.length()));
        }
        return new Item(prefix, key, changed);
    }

    /** A new value of this one's shape, if that is just a text. */
    Optional<ObjectNode> shapedLike(String text) {
        return mainText(value, JsonPointer.empty())
                .filter(main -> main.lead.isEmpty())
                .map(main -> {
                    ObjectNode fresh = value.deepCopy().retain(KIND);
                    fresh.withObject(main.at.head()).put(main.at.last().getMatchingProperty(), text);
                    return fresh;
                });
    }

    private Optional<Text> mainText(JsonNode object, JsonPointer at) {
        if (Stream.of("subject", "predicate", "object").allMatch(part -> isWords(object.path(part)))) {
            String lead = object.path("subject").asText() + " "
                    + object.path("predicate").asText().replace('_', ' ') + " ";
            return Optional.of(new Text(
                    id(),
                    at.appendProperty("object"),
                    lead,
                    object.path("object").asText(),
                    List.of()));
        }
        return TEXT_KEYS.stream()
                .filter(object::has)
                .flatMap(name -> isWords(object.path(name))
                        ? Stream.of(new Text(
                                id(),
                                at.appendProperty(name),
                                "",
                                object.path(name).asText(),
                                List.of()))
                        : mainText(object.path(name), at.appendProperty(name)).stream())
                .findFirst();
    }

    /** A string in a list is known by its words, because its position shifts. */
    private void collect(JsonNode node, JsonPointer at, List<String> trail, boolean listed, Map<String, Text> found) {
        if (isWords(node)) {
            String id = id() + FIELD_MARK + Keys.of("", String.join("\n", trail), listed ? node.asText() : "");
            found.putIfAbsent(id, new Text(id, at, "", node.asText(), trail));
        } else if (node.isArray()) {
            for (int index = 0; index < node.size(); index++) {
                collect(node.path(index), at.appendIndex(index), trail, true, found);
            }
        }
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            if (!at.matches() || !field.getKey().equals(KIND)) {
                List<String> below =
                        Stream.concat(trail.stream(), Stream.of(field.getKey())).toList();
                collect(field.getValue(), at.appendProperty(field.getKey()), below, listed, found);
            }
        }
    }

    private static boolean isWords(JsonNode node) {
        return node.isTextual() && !node.asText().isBlank();
    }
}
