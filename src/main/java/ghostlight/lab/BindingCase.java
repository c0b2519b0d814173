package ghostlight.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A list of updates in which one slot has had several values. Every prompt of a case has the same length, and the
 * current value on the same line: an old value or a restatement takes the place of an unrelated line.
 */
final class BindingCase {
    private static final int MOST_OLD = 8;
    private static final int OLD_WHEN_RESTATED = 2;
    private static final double PLACE_OF_CURRENT = 0.6;

    private record Unrelated(String line, String value) {}

    private final Phrasing phrasing;
    private final int number;
    private final String name;
    private final Phrasing.Attribute attribute;
    /** The current one, then the old ones from the latest back. */
    private final List<String> values;

    private final List<Unrelated> unrelated;
    private final int currentLine;
    private final List<Integer> freeLines;

    BindingCase(Phrasing phrasing, Recipe recipe, int number) {
        Draw draw = new Draw(recipe.seed(), "binding", number);
        this.phrasing = phrasing;
        this.number = number;
        name = draw.one(phrasing.names());
        attribute = draw.one(phrasing.attributes().stream()
                .filter(candidate -> candidate.values().size() > MOST_OLD)
                .toList());
        values = draw.shuffled(attribute.values());
        List<Unrelated> all = new ArrayList<>();
        // Never the same attribute, so that a value tells which slot it came from.
        for (Phrasing.Attribute another : phrasing.attributes()) {
            for (String person : another.equals(attribute) ? List.<String>of() : phrasing.names()) {
                String value = draw.one(another.values());
                all.add(new Unrelated(phrasing.say("assignment", another.of(person, value)), value));
            }
        }
        unrelated = draw.shuffled(all).subList(0, recipe.lines());
        currentLine = (int) (recipe.lines() * PLACE_OF_CURRENT);
        freeLines = draw.shuffled(IntStream.range(0, currentLine).boxed().toList());
    }

    List<Trial> trials() {
        int last = unrelated.size() - 1;
        String restated = say("restatement", values.get(1));
        return List.of(
                trial(Condition.CONTROL, 0, Map.of()),
                trial(Condition.ONE_OLD, 1, Map.of()),
                trial(Condition.TWO_OLD, 2, Map.of()),
                trial(Condition.FOUR_OLD, 4, Map.of()),
                trial(Condition.EIGHT_OLD, MOST_OLD, Map.of()),
                trial(Condition.RESTATED_FAR, OLD_WHEN_RESTATED, Map.of(currentLine + 1, restated)),
                trial(Condition.RESTATED_NEAR, OLD_WHEN_RESTATED, Map.of(last, restated)),
                trial(Condition.RESTATED_AS_HISTORY, OLD_WHEN_RESTATED, Map.of(last, say("history", values.get(1)))),
                trial(
                        Condition.REMINDER,
                        OLD_WHEN_RESTATED,
                        Map.of(last - 1, restated, last, say("reminder", values.get(0)))));
    }

    private Trial trial(Condition condition, int old, Map<Integer, String> extraLines) {
        Map<Integer, String> own = new HashMap<>(extraLines);
        own.put(currentLine, say("assignment", values.get(0)));
        List<Integer> latestFirst =
                freeLines.stream().limit(old).sorted(Comparator.reverseOrder()).toList();
        for (int i = 0; i < old; i++) {
            own.put(latestFirst.get(i), say("assignment", values.get(i + 1)));
        }
        List<String> lines = new ArrayList<>(List.of(phrasing.say("updates")));
        Set<String> others = new TreeSet<>();
        for (int line = 0; line < unrelated.size(); line++) {
            lines.add(own.getOrDefault(line, unrelated.get(line).line()));
            if (!own.containsKey(line)) {
                others.add(unrelated.get(line).value());
            }
        }
        lines.add("\n" + phrasing.asking(say("ask", "")));
        AnswerKey key = new AnswerKey(
                AnswerKey.Kind.PRESENT, values.subList(0, 1), values.subList(1, old + 1), List.copyOf(others));
        return new Trial(condition, number, String.join("\n", lines), key);
    }

    private String say(String template, String value) {
        return phrasing.say(template, attribute.of(name, value));
    }
}
