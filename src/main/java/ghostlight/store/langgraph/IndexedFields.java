package ghostlight.store.langgraph;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The texts that LangGraph embeds for a value: those at the paths that the application chose to index. */
final class IndexedFields {
    private static final String WHOLE_VALUE = "$";
    private static final Pattern STEP = Pattern.compile("\\[[^]]*]|\\{[^}]*}|[^.\\[{]+");
    /** A path with several matches has a vector for each, under its name and a number. */
    private static final Pattern NUMBERED = Pattern.compile("(.*[*{].*)\\.\\d+");

    private IndexedFields() {}

    /** By field name, for all the paths that these field names come from. */
    static Map<String, String> textsOf(JsonNode value, Collection<String> fieldNames) {
        Map<String, String> texts = new TreeMap<>();
        for (String name : fieldNames) {
            String path = NUMBERED.matcher(name).replaceFirst("$1");
            List<JsonNode> found = path.equals(WHOLE_VALUE) ? List.of(value) : at(value, path);
            for (int index = 0; index < found.size(); index++) {
                texts.put(found.size() == 1 ? path : path + "." + index, text(found.get(index)));
            }
        }
        return texts;
    }

    private static List<JsonNode> at(JsonNode value, String path) {
        Stream<JsonNode> nodes = Stream.of(value);
        for (String step : STEP.matcher(path).results().map(MatchResult::group).toList()) {
            nodes = nodes.flatMap(node -> below(node, step));
        }
        return nodes.filter(node -> !node.isMissingNode() && !node.isNull()).toList();
    }

    private static Stream<JsonNode> below(JsonNode node, String step) {
        if (step.equals("*") || step.equals("[*]")) {
            return node.valueStream();
        }
        if (step.matches("\\[-?\\d{1,9}]")) {
            int index = Integer.parseInt(step.substring(1, step.length() - 1));
            return Stream.of(node.path(index < 0 ? node.size() + index : index));
        }
        if (step.startsWith("{")) {
            return Stream.of(step.substring(1, step.length() - 1).split(",", -1))
                    .flatMap(field -> at(node, field.strip()).stream());
        }
        return Stream.of(node.path(step));
    }

    private static String text(JsonNode node) {
        if (node.isBoolean()) {
            return node.asBoolean() ? "True" : "False";
        }
        return node.isContainerNode() ? asPythonWritesIt(node) : node.asText();
    }

    /** With sorted keys, and a space after each comma and colon. */
    private static String asPythonWritesIt(JsonNode node) {
        if (node.isObject()) {
            return node.propertyStream()
                    .sorted(Map.Entry.comparingByKey())
                    .map(field -> TextNode.valueOf(field.getKey()) + ": " + asPythonWritesIt(field.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return node.isArray()
                ? node.valueStream().map(IndexedFields::asPythonWritesIt).collect(Collectors.joining(", ", "[", "]"))
                : node.toString();
    }
}
