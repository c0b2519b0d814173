package ghostlight.queries;

import ghostlight.audit.Evidence;
import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Declared;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.model.Recall;
import ghostlight.model.Survey;
import ghostlight.model.Turn;
import ghostlight.model.Turn.Speaker;
import ghostlight.model.Upkeep;
import ghostlight.slots.Chains;
import ghostlight.slots.Inference;
import ghostlight.testing.TestMemories;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Declared-slot stores and conversations, written briefly. */
public final class Talks {
    public static final Instant ASKED = Instant.parse("2026-06-01T10:00:00Z");

    private Talks() {}

    /** Each row is {@code id | day | slot | value | text}; the day may be empty. */
    public static List<Memory> ledger(String rows) {
        return rows.lines()
                .map(row -> Stream.of(row.split("\\|", -1)).map(String::strip).toList())
                .map(cells -> TestMemories.record(
                                cells.get(0), cells.get(4), cells.get(1).isEmpty() ? null : cells.get(1))
                        .withDeclared(new Declared(
                                cells.get(2), cells.get(3), false, List.of(), null, null, null, null, null)))
                .toList();
    }

    public static Analysis analysis(List<Memory> memories) {
        return analysis(memories, Inference.NOTHING);
    }

    public static Analysis analysis(List<Memory> memories, Inference inference) {
        return new Analysis(
                memories, Chains.slotsOf(memories, inference, List.of()), inference.lapses(), inference.doubts());
    }

    /** Turns alternate, the user first. One that begins {@code [m1,m2]} recalls those, and one that ends in … is cut off. */
    public static Conversation talk(Instant time, String... texts) {
        List<Turn> turns = new ArrayList<>();
        for (String text : texts) {
            int end = text.startsWith("[") ? text.indexOf(']') : -1;
            List<Recall> recalls = end < 0
                    ? List.of()
                    : Stream.of(text.substring(1, end).split(",", -1))
                            .map(id -> new Recall(id, null, "", false))
                            .toList();
            Speaker speaker = turns.size() % 2 == 0 ? Speaker.USER : Speaker.ASSISTANT;
            turns.add(new Turn(
                    turns.size() + 1, speaker, text.substring(end + 1).strip(), time, recalls, text.endsWith("…")));
        }
        return new Conversation("c1", null, "talk.jsonl", turns);
    }

    public static Evidence evidence(List<Memory> memories, Conversation conversation) {
        Analysis analysis = analysis(memories);
        return new Evidence(
                analysis,
                queries(analysis, conversation),
                ASKED,
                List.of(),
                examination(analysis, List.of(conversation)).saidValues(),
                Survey.NOTHING,
                Upkeep.NONE,
                List.of(),
                List.of(),
                List.of());
    }

    public static List<Query> queries(Analysis analysis, Conversation conversation) {
        return examination(analysis, List.of(conversation)).queries(0, 10);
    }

    static Examination examination(Analysis analysis, List<Conversation> conversations) {
        return new Examination(analysis, conversations, new Lexicon());
    }
}
