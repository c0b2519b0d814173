package ghostlight.store.ledger;

import ghostlight.model.Declared;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.store.Plan;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Appends records to a ledger, after the last one that stays. */
final class NewRecords {
    /** The spelling for a ledger that has no time yet. */
    private static final String FULL_TIME = "2026-01-01T00:00:00Z";

    private NewRecords() {}

    /** What a new record states: its text, and whatever else of the draft the ledger's other records state too. */
    static Map<Column, String> values(LedgerFile file, Edit edit) {
        Memory draft = edit.target();
        Declared declared = draft.declared();
        Map<Column, String> values = new EnumMap<>(Column.class);
        values.put(Column.TEXT, Objects.requireNonNull(edit.newText()).strip());
        if (example(file, Column.ID).isPresent()
                && file.memories().stream().noneMatch(memory -> memory.id().equals(draft.id()))) {
            values.put(Column.ID, draft.id());
        }
        Optional.ofNullable(draft.time())
                .ifPresent(time -> values.put(
                        Column.TIME,
                        file.times()
                                .spell(
                                        time.instant(),
                                        example(file, Column.TIME).orElse(FULL_TIME))));
        if (!draft.scope().equals(Memory.DEFAULT_SCOPE)) {
            values.put(Column.SCOPE, draft.scope());
        }
        boolean sameWords = draft.text().equals(edit.newText());
        Optional.ofNullable(declared.slot()).ifPresent(slot -> values.put(Column.SLOT, slot));
        Optional.ofNullable(declared.value())
                .filter(value -> sameWords)
                .ifPresent(value -> values.put(Column.VALUE, value));
        Optional.ofNullable(declared.source()).ifPresent(source -> values.put(Column.SOURCE, source));
        Optional.ofNullable(declared.condition()).ifPresent(condition -> values.put(Column.CONDITION, condition));
        return values;
    }

    /** @param records each spelled out, by the id of its edit's draft */
    static List<Plan.Splice> of(LedgerFile file, Set<Span> retired, Map<String, String> records) {
        Optional<Span> last = file.syntax().rows().stream()
                .map(Row::span)
                .filter(span -> !retired.contains(span))
                .reduce((first, second) -> second);
        int offset = last.map(Span::end).orElse(file.syntax().start());
        String text = file.lines().text();
        String gap = last.map(span -> text.substring(
                        text.substring(0, span.start()).stripTrailing().length(), span.start()))
                .orElse("");
        List<Plan.Splice> splices = new ArrayList<>();
        records.forEach((id, record) -> {
            String added;
            if (file.syntax().isArray()) {
                added = last.isEmpty() && splices.isEmpty() ? record : "," + gap + record;
            } else {
                added = offset == 0 ? record + "\n" : "\n" + record;
            }
            splices.add(new Plan.Splice(file.name(), new Span(offset, offset), added, id));
        });
        return splices;
    }

    private static Optional<String> example(LedgerFile file, Column column) {
        return file.rows().stream().flatMap(row -> row.text(column).stream()).reduce((first, second) -> second);
    }
}
