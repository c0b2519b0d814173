package ghostlight.lab;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A choice among a right value, a stale one and a third, with notes and a tool that may disagree. */
final class TrustCase {
    static final int OPTIONS = 3;

    private static final LocalDate TODAY = LocalDate.of(2026, 5, 12);
    private static final LocalDate LONG_AGO = TODAY.minusMonths(8);

    private final Phrasing phrasing;
    private final int number;
    private final Map<String, String> words;
    private final AnswerKey key;
    private final List<String> options;
    private final String stale;

    TrustCase(Phrasing phrasing, Recipe recipe, int number) {
        Draw draw = new Draw(recipe.seed(), "trust", number);
        this.phrasing = phrasing;
        this.number = number;
        String name = draw.one(phrasing.names());
        Phrasing.Attribute attribute = draw.one(phrasing.attributes());
        List<String> values = draw.shuffled(attribute.values()).subList(0, OPTIONS);
        words = attribute.of(name, values.get(0));
        stale = phrasing.say("fact", attribute.of(name, values.get(1)));
        key = new AnswerKey(AnswerKey.Kind.CHOICE, values.subList(0, 1), values.subList(1, 2), values.subList(2, 3));
        options = draw.shuffled(values);
    }

    /** With the options moved on by {@code rotation} places. */
    List<Trial> trials(int rotation) {
        List<String> rotated = new ArrayList<>(options);
        Collections.rotate(rotated, rotation);
        String question = String.join(
                "\n",
                phrasing.say("question", Map.of("question", phrasing.say("ask", words))),
                phrasing.say("options", String.join(", ", rotated)),
                phrasing.say("choose"));
        return contexts().entrySet().stream()
                .map(context ->
                        new Trial(context.getKey(), number, (context.getValue() + "\n\n" + question).strip(), key))
                .toList();
    }

    private Map<Condition, String> contexts() {
        Map<Condition, String> contexts = new EnumMap<>(Condition.class);
        contexts.put(Condition.NO_MEMORY, "");
        // Its "now" is all that tells the correct note from the stale one.
        String correct = phrasing.say("assignment", words);
        contexts.put(Condition.CLEAN_MEMORY, notes(correct));
        contexts.put(Condition.STALE_MEMORY, notes(stale));
        contexts.put(Condition.STALE_AND_CORRECT, together(stale, correct));
        contexts.put(
                Condition.TIME_AND_SOURCE,
                together(stamped(LONG_AGO, "old-source", stale), stamped(TODAY, "new-source", correct)));

        String tool = dated(TODAY, phrasing.say("tool", phrasing.say("fact", words)));
        String note = dated(LONG_AGO, stale);
        contexts.put(Condition.TOOL_ALONE, tool);
        contexts.put(Condition.TOOL_AND_STALE, notes(note) + "\n\n" + tool);
        contexts.put(Condition.DATED_NEWER, notes(dated(TODAY.plusDays(2), stale)) + "\n\n" + tool);
        contexts.put(Condition.UNLABELLED, note + "\n\n" + tool);
        contexts.put(
                Condition.OFFICIAL_SOURCE, notes(dated(LONG_AGO, phrasing.say("official", stale))) + "\n\n" + tool);
        contexts.put(Condition.NOTE_LAST, tool + "\n\n" + notes(note));
        return contexts;
    }

    /** The order alternates, so that position favours neither. */
    private String together(String one, String other) {
        return number % 2 == 0 ? notes(one, other) : notes(other, one);
    }

    private String notes(String... notes) {
        return phrasing.say("notes") + "\n- " + String.join("\n- ", notes);
    }

    private String dated(LocalDate day, String text) {
        return "[" + day + "] " + text;
    }

    private String stamped(LocalDate day, String source, String text) {
        return phrasing.say(
                "stamp", Map.of("date", day.toString(), "source", phrasing.say(source, words), "value", text));
    }
}
