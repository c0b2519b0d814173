package ghostlight.testing;

import ghostlight.model.Claim;
import ghostlight.model.Declared;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import java.util.List;

/** Claims and links for tests that stand in for an engine. */
public final class TestClaims {
    private TestClaims() {}

    /** A ledger record that declares a home city. */
    public static Memory declared(String id, String city, String day) {
        return TestMemories.record(id, "Lives in " + city, day)
                .withDeclared(new Declared("home city", city, false, List.of(), null, null, null, null, null));
    }

    /** A claim on the whole memory. */
    public static Claim claim(Memory memory, String slot, String value) {
        return claim(memory, slot, value, memory.text());
    }

    public static Claim claim(Memory memory, String slot, String value, String clause) {
        return new Claim(
                memory.id(),
                spanOf(memory, clause),
                new SlotKey(slot, slot),
                value,
                memory.text().contains(value) ? spanOf(memory, value) : null,
                memory.time());
    }

    public static Span spanOf(Memory memory, String words) {
        int start = memory.text().indexOf(words);
        return new Span(start, start + words.length());
    }

    public static Link supersedes(Claim newer, Claim older) {
        return Link.inferred(newer, older, Relation.SUPERSEDES, 0.8, Message.of("slots.declared"));
    }

    public static List<String> linksOf(Slot slot) {
        return slot.links().stream()
                .map(link -> link.newer().memoryId() + " " + link.relation() + " "
                        + link.older().memoryId())
                .toList();
    }
}
