package ghostlight.store.ledger;

import ghostlight.model.Edit;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import ghostlight.store.Plan;
import ghostlight.store.Targets;
import ghostlight.text.Lines;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Turns edits into splices of a ledger. Only the cells that an edit changes are written anew. */
final class LedgerPlanner {
    private final LedgerFile file;
    private final Lines lines;

    private LedgerPlanner(LedgerFile file) {
        this.file = file;
        this.lines = file.lines();
    }

    /** {@code newRecord} spells the record for an addition. */
    static List<Plan.Splice> plan(LedgerFile file, List<Edit> edits, Function<Edit, String> newRecord) {
        LedgerPlanner planner = new LedgerPlanner(file);
        List<Plan.Splice> splices = new ArrayList<>();
        Map<Span, String> retired = new LinkedHashMap<>();
        locate(file, edits).forEach((position, edit) -> {
            String text = new Lines(Objects.requireNonNullElse(edit.newText(), ""))
                    .text()
                    .strip();
            if (text.isEmpty()) {
                retired.put(file.rows().get(position).span(), edit.target().id());
            } else {
                splices.addAll(planner.rewrite(file.rows().get(position), text, edit));
            }
        });
        splices.addAll(RecordRemovals.of(file, retired));
        Map<String, String> added = new LinkedHashMap<>();
        edits.stream()
                .filter(edit -> edit.action() == Edit.Action.ADD)
                .forEach(edit -> added.put(edit.target().id(), newRecord.apply(edit)));
        splices.addAll(NewRecords.of(file, retired.keySet(), added));
        return splices;
    }

    static Map<Integer, Edit> locate(LedgerFile file, List<Edit> edits) {
        return Targets.locate(edits, file.memories(), LedgerPlanner::choose);
    }

    /** A made-up id changes when a twin comes or goes, so such a record is also known by its scope and time. */
    private static Optional<Memory> choose(Memory target, List<Memory> sameText) {
        List<Memory> alike =
                sameText.stream().filter(memory -> isUnchanged(memory, target)).toList();
        Optional<Memory> byId =
                alike.stream().filter(memory -> memory.id().equals(target.id())).findFirst();
        if (byId.isPresent() || !RecordIds.wasAloneWithoutId(target)) {
            return byId;
        }
        return alike.stream()
                .filter(memory -> alike.size() == 1 || memory.place().equals(target.place()))
                .findFirst();
    }

    private static boolean isUnchanged(Memory memory, Memory target) {
        return memory.scope().equals(target.scope())
                && Objects.equals(memory.time(), target.time())
                && Objects.equals(memory.declared().value(), target.declared().value());
    }

    private List<Plan.Splice> rewrite(Row row, String text, Edit edit) {
        Map<Column, String> values = new EnumMap<>(Column.class);
        values.put(Column.TEXT, text);
        newValue(text, edit).ifPresent(value -> values.put(Column.VALUE, value));
        if (edit.action() == Edit.Action.REINSTATE) {
            values.put(Column.STATUS, "current");
        }
        Instant asOf = edit.asOf();
        if (asOf != null) {
            values.put(
                    Column.TIME, file.times().spell(asOf, row.text(Column.TIME).orElse("")));
        }
        List<Plan.Splice> splices = new ArrayList<>();
        values.forEach((column, value) -> row.cell(column)
                .filter(cell -> !cell.text().equals(value))
                .ifPresent(cell -> {
                    String literal = file.syntax().literal(value, cell.span().of(lines.text()));
                    splices.add(new Plan.Splice(
                            file.name(), cell.span(), literal, edit.target().id()));
                }));
        return splices;
    }

    /** A declared value is taken as given, so one that the new words have dropped is cleared. */
    private static Optional<String> newValue(String text, Edit edit) {
        if (edit.newValue() != null) {
            return Optional.of(edit.newValue());
        }
        return Optional.ofNullable(edit.target().declared().value())
                .map(Keys::fold)
                .filter(old -> Keys.fold(edit.target().text()).contains(old)
                        && !Keys.fold(text).contains(old))
                .map(dropped -> "");
    }
}
