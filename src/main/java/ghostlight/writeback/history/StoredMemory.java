package ghostlight.writeback.history;

import ghostlight.model.Context;
import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Place;
import ghostlight.model.Standing;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A memory as the history keeps it. This is a file format: it stays as it is when the model changes. */
public record StoredMemory(
        String id,
        String text,
        String scope,
        String form,
        String standing,
        String file,
        int line,
        int lastLine,
        List<String> trail,
        List<String> columns,
        @Nullable String parent,
        @Nullable String topic,
        @Nullable Instant time,
        @Nullable String timeBasis,
        Stated stated) {
    /** What the store declared. */
    public record Stated(
            @Nullable String slot,
            @Nullable String value,
            boolean superseded,
            List<String> supersedes,
            @Nullable String condition,
            @Nullable String source,
            @Nullable Double importance,
            @Nullable Integer recalls) {
        public Stated {
            supersedes = List.copyOf(supersedes);
        }
    }

    public StoredMemory {
        Stream.of(id, text, scope, file, stated).forEach(Objects::requireNonNull);
        form = Form.valueOf(form).name();
        standing = Standing.valueOf(standing).name();
        timeBasis = timeBasis == null ? null : Dated.Basis.valueOf(timeBasis).name();
        trail = List.copyOf(trail);
        columns = List.copyOf(columns);
    }

    public static StoredMemory of(Memory memory) {
        Place place = memory.place();
        Context context = memory.context();
        Dated time = memory.time();
        Declared declared = memory.declared();
        return new StoredMemory(
                memory.id(),
                memory.text(),
                memory.scope(),
                memory.form().name(),
                memory.standing().name(),
                place.file(),
                place.line(),
                place.lastLine(),
                context.trail(),
                context.columns(),
                context.parent(),
                context.topic(),
                time == null ? null : time.instant(),
                time == null ? null : time.basis().name(),
                new Stated(
                        declared.slot(),
                        declared.value(),
                        declared.superseded(),
                        declared.supersedes(),
                        declared.condition(),
                        declared.source(),
                        declared.importance(),
                        declared.recalls()));
    }

    public Memory toMemory() {
        return new Memory(
                id,
                text,
                scope,
                Form.valueOf(form),
                Standing.valueOf(standing),
                new Place(file, line, lastLine),
                new Context(trail, columns, parent, topic),
                time == null || timeBasis == null ? null : new Dated(time, Dated.Basis.valueOf(timeBasis)),
                new Declared(
                        stated.slot(),
                        stated.value(),
                        stated.superseded(),
                        stated.supersedes(),
                        null,
                        stated.condition(),
                        stated.source(),
                        stated.importance(),
                        stated.recalls()));
    }

    StoredMemory withTrail(List<String> newTrail) {
        return new StoredMemory(
                id, text, scope, form, standing, file, line, lastLine, newTrail, columns, parent, topic, time,
                timeBasis, stated);
    }
}
