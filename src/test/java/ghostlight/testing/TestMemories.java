package ghostlight.testing;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import java.time.LocalDate;
import java.util.List;

/** Memories for tests, with everything but the point of the test filled in. */
public final class TestMemories {
    private TestMemories() {}

    /** A ledger record; {@code day} is an ISO date, or null. */
    public static Memory record(String id, String text, String day) {
        return memory(
                id,
                text,
                Form.RECORD,
                Standing.STORED,
                "memories.jsonl",
                List.of(),
                day == null ? null : Dated.day(LocalDate.parse(day), Dated.Basis.RECORD));
    }

    /** An undated bullet of MEMORY.md, under those headings. */
    public static Memory standing(String id, String text, String... headings) {
        return memory(id, text, Form.ITEM, Standing.LOADED, "MEMORY.md", List.of(headings), null);
    }

    /** A bullet of that day's note. */
    public static Memory note(String id, String text, String day, String... headings) {
        return memory(
                id,
                text,
                Form.ITEM,
                Standing.DIARY,
                "memory/" + day + ".md",
                List.of(headings),
                Dated.day(LocalDate.parse(day), Dated.Basis.FILE_NAME));
    }

    private static Memory memory(
            String id, String text, Form form, Standing standing, String file, List<String> trail, Dated time) {
        return new Memory(
                id,
                text,
                Memory.DEFAULT_SCOPE,
                form,
                standing,
                new Place(file, 1, 1),
                new Context(trail, List.of(), null, null),
                time,
                Declared.NOTHING);
    }
}
