package ghostlight.lab;

import ghostlight.model.Analysis;
import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.Query;
import ghostlight.model.Standing;
import ghostlight.slots.Analyser;
import ghostlight.slots.Engine;
import ghostlight.slots.Inference;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An invented person, each of whose attributes has changed once. The old, the transition and the new record stand side
 * by side, dated, with no slot or role declared.
 */
public record Profile(List<Memory> memories, List<Change> changes) {
    /** A day after every record. */
    public static final Instant NOW = Instant.parse("2026-06-01T00:00:00Z");

    private static final int OLD_YEAR = 2024;
    private static final int HALF_A_YEAR = 180;

    /** One attribute's three records, and a question for each view. */
    public record Change(
            String oldValue, String newValue, Memory old, Memory transition, Memory fresh, List<Question> questions) {}

    /** {@code right} is the record that answers it. */
    public record Question(String text, Query.View view, Memory right) {}

    public static Profile generate(Phrasing phrasing, Draw draw) {
        String name = draw.one(phrasing.names());
        List<Change> changes = new ArrayList<>();
        // Neither its id nor its place in the store gives a record's role away.
        Iterator<Integer> lines = draw.shuffled(
                        IntStream.rangeClosed(1, 3 * phrasing.attributes().size())
                                .boxed()
                                .toList())
                .iterator();
        for (Phrasing.Attribute attribute : draw.shuffled(phrasing.attributes())) {
            List<String> values = draw.shuffled(attribute.values());
            Map<String, String> words = attribute.of(name, values.get(1));
            words.put("old", values.get(0));
            words.put("year", Integer.toString(OLD_YEAR));
            LocalDate noted = LocalDate.ofYearDay(OLD_YEAR, 1 + draw.below(HALF_A_YEAR));
            LocalDate changed = LocalDate.ofYearDay(OLD_YEAR + 1, 1 + draw.below(HALF_A_YEAR));
            LocalDate confirmed = changed.plusDays(1L + draw.below(HALF_A_YEAR));
            Memory old = memory(lines.next(), phrasing.vary("state", attribute.of(name, values.get(0)), draw), noted);
            Memory transition = memory(lines.next(), phrasing.vary("change", words, draw), changed);
            Memory fresh = memory(lines.next(), phrasing.vary("later-state", words, draw), confirmed);
            List<Question> questions = List.of(
                    new Question(phrasing.vary("ask-current", words, draw), Query.View.CURRENT, fresh),
                    new Question(phrasing.vary("ask-historical", words, draw), Query.View.HISTORICAL, old),
                    new Question(phrasing.vary("ask-transition", words, draw), Query.View.TRANSITION, transition));
            changes.add(new Change(values.get(0), values.get(1), old, transition, fresh, questions));
        }
        List<Memory> memories = changes.stream()
                .flatMap(change -> Stream.of(change.old(), change.transition(), change.fresh()))
                .sorted(Comparator.comparingInt(memory -> memory.place().line()))
                .toList();
        return new Profile(memories, changes);
    }

    public Analysis analysedBy(Engine engine) {
        return new Analyser(engine)
                .analyse(
                        memories,
                        new Analyser.Given(NOW, (unused, now, progress) -> Inference.NOTHING, List.of()),
                        Progress.NONE);
    }

    private static Memory memory(int line, String text, LocalDate day) {
        return new Memory(
                "m" + line,
                text,
                Memory.DEFAULT_SCOPE,
                Form.RECORD,
                Standing.STORED,
                new Place("notes", line, line),
                Context.NONE,
                Dated.day(day, Dated.Basis.RECORD),
                Declared.NOTHING);
    }
}
