package ghostlight.workspace;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A memory in the workspace's own format, with what it takes to write it into the store again. */
public record KeptMemory(
        String id,
        String text,
        String scope,
        Form form,
        String file,
        int line,
        List<String> trail,
        @Nullable String topic,
        @Nullable String time,
        @Nullable String slot,
        @Nullable String value) {
    public static KeptMemory of(Memory memory, UnaryOperator<String> words) {
        Dated time = memory.time();
        String value = memory.declared().value();
        return new KeptMemory(
                memory.id(),
                words.apply(memory.text()),
                memory.scope(),
                memory.form(),
                memory.place().file(),
                memory.place().line(),
                memory.context().trail().stream().map(words).toList(),
                memory.context().topic(),
                time == null || time.basis() == Dated.Basis.GIT
                        ? null
                        : time.instant().toString(),
                memory.declared().slot(),
                value == null ? null : words.apply(value));
    }

    public KeptMemory onLine(int newLine) {
        return new KeptMemory(id, text, scope, form, file, newLine, trail, topic, time, slot, value);
    }

    /** It is not in the store, so the agent cannot reach it. */
    public Memory toMemory() {
        return new Memory(
                id,
                text,
                scope,
                form,
                Standing.RETIRED,
                new Place(file, line, line),
                new Context(trail, List.of(), null, topic),
                time == null ? null : new Dated(Instant.parse(time), Dated.Basis.RECORD),
                new Declared(slot, value, false, List.of(), null, null, null, null, null));
    }
}
