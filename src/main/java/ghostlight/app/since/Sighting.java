package ghostlight.app.since;

import ghostlight.language.Masking;
import ghostlight.language.Redaction;
import ghostlight.language.Secrets;
import ghostlight.model.Loss;
import ghostlight.model.Memory;
import ghostlight.workspace.KeptMemory;
import java.time.Instant;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A memory as an audit last saw it, with secrets masked.
 *
 * @param textKey of its true text
 * @param standing it was read as current; of any other memory no words are kept
 * @param added it is new since the last review
 * @param before the text that it had at the last review, if that was another
 * @param missedAt when an audit first missed it
 */
record Sighting(
        KeptMemory memory,
        String textKey,
        boolean standing,
        boolean added,
        @Nullable String before,
        @Nullable String missedAt) {
    static Sighting of(Memory memory, boolean added, @Nullable String before) {
        boolean standing = memory.standing().readAsCurrent();
        return new Sighting(
                KeptMemory.of(memory, standing ? maskOf(memory) : words -> ""),
                memory.textKey(),
                standing,
                added,
                before,
                null);
    }

    private static UnaryOperator<String> maskOf(Memory memory) {
        String masked = Masking.of(memory);
        return words -> words.equals(memory.text())
                ? masked
                : Secrets.mask(
                        masked.equals(memory.text())
                                ? words
                                : Redaction.of(memory).apply(words));
    }

    /** A short cut past masking and hashing, which are slow. Most memories are as they were. */
    boolean isExactly(Memory now) {
        return missedAt == null
                && standing
                && now.standing().readAsCurrent()
                && memory.equals(KeptMemory.of(now, UnaryOperator.identity()));
    }

    /** The same memory, as it now stands. */
    Sighting movedTo(Memory now) {
        return of(now, added, before);
    }

    Sighting onLine(int line) {
        return line == memory.line()
                ? this
                : new Sighting(memory.onLine(line), textKey, standing, added, before, missedAt);
    }

    Sighting rewordedTo(Memory now) {
        return of(now, added, added || before != null || !standing ? before : memory.text());
    }

    Sighting missed(Instant now) {
        return missedAt != null ? this : new Sighting(memory, textKey, standing, added, before, now.toString());
    }

    Sighting reviewed() {
        return new Sighting(memory, textKey, standing, false, null, missedAt);
    }

    Optional<Loss> loss() {
        return Optional.ofNullable(missedAt).map(time -> {
            Memory last = memory.toMemory();
            return new Loss(last, Instant.parse(time), last.textKey().equals(textKey));
        });
    }
}
