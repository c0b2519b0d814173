package ghostlight.drawing.chain;

import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Words;
import ghostlight.language.Redactions;
import ghostlight.model.Analysis;
import ghostlight.model.Memory;

/** Where a value is written, and the clause that states it. Either may be empty. */
public record Source(String place, String words) {
    public static final Source NONE = new Source("", "");

    /** A longer chain needs the room for its values. */
    static final int MOST_VALUES_QUOTED = 3;

    public static Source of(SlotValue value, Analysis analysis) {
        String words = analysis.findMemory(value.memoryId(analysis))
                .filter(memory -> value.slot().periods().size() <= MOST_VALUES_QUOTED)
                .map(memory -> clauseOf(value, memory, analysis))
                .orElse("");
        return new Source(value.source(analysis), words.equals(value.label()) ? "" : words);
    }

    /** Masked before it is cut, since the rest of the memory may be what shows it to be a secret. */
    private static String clauseOf(SlotValue value, Memory memory, Analysis analysis) {
        String masked = new Redactions(analysis).textOf(memory);
        String clause = value.period().claims().stream()
                .filter(claim -> claim.memoryId().equals(memory.id()))
                .findFirst()
                .map(claim -> claim.span().of(masked))
                .orElse(masked);
        return Words.brief(clause);
    }
}
