package ghostlight.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the reconsolidation log: a verdict on a memory, with the context in which it was reached.
 *
 * @param memoryId with {@code textKey}, the memory as it read then; a check says nothing of a later wording
 * @param context the words that led to the verdict
 * @param newText the wording that it should have instead, where the checker gave one
 */
public record Check(
        String memoryId,
        String textKey,
        Instant time,
        Suggestion.Verdict verdict,
        Source source,
        String context,
        @Nullable String newText) {
    public enum Source {
        /** A conversation in which the memory was recalled. */
        RECALL,
        /** The running agent's own report. */
        AGENT,
        PERSON,
        /** A person, on a memory drawn at random. */
        SPOT_CHECK,
        /** A person, who wants it kept as it is and not asked about again. */
        PIN
    }

    public static Check of(
            Memory memory,
            Instant time,
            Suggestion.Verdict verdict,
            Source source,
            String context,
            @Nullable String newText) {
        return new Check(memory.id(), memory.textKey(), time, verdict, source, context, newText);
    }

    public boolean isAbout(Memory memory) {
        return memoryId.equals(memory.id()) && textKey.equals(memory.textKey());
    }

    public boolean confirms() {
        return verdict == Suggestion.Verdict.STILL_VALID || verdict == Suggestion.Verdict.GENERALIZED;
    }

    public boolean byPerson() {
        return source != Source.RECALL && source != Source.AGENT;
    }
}
