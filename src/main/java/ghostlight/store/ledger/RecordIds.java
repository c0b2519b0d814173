package ghostlight.store.ledger;

import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.store.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each record an id of its own: the one it states, or one made from its content. */
final class RecordIds {
    private RecordIds() {}

    static List<String> of(List<Row> rows, Problems problems) {
        Set<String> stated = new HashSet<>();
        Map<String, Long> alike = rows.stream()
                .filter(row -> row.text(Column.ID).isEmpty())
                .collect(Collectors.groupingBy(RecordIds::ofContent, Collectors.counting()));
        Map<String, Integer> occurrences = new HashMap<>();
        List<String> ids = new ArrayList<>();
        for (Row row : rows) {
            Optional<String> own = row.text(Column.ID);
            if (own.isPresent() && stated.add(own.get())) {
                ids.add(own.get());
            } else if (own.isEmpty() && alike.getOrDefault(ofContent(row), 0L) == 1) {
                ids.add(ofContent(row));
            } else {
                String timed = Keys.of("", ofContent(row), row.text(Column.TIME).orElse(""));
                String id = Keys.of(
                        own.map(taken -> taken + "~").orElse("m"),
                        timed,
                        occurrences.merge(timed, 1, Integer::sum).toString());
                own.ifPresent(taken -> problems.add(row.span().start(), Message.of("store.duplicateId", taken, id)));
                ids.add(id);
            }
        }
        return ids;
    }

    static boolean wasAloneWithoutId(Memory memory) {
        return memory.id().equals(Keys.of("m", memory.scope(), memory.text()));
    }

    private static String ofContent(Row row) {
        return Keys.of(
                "m",
                row.text(Column.SCOPE).orElse(Memory.DEFAULT_SCOPE),
                row.text(Column.TEXT).orElse(""));
    }
}
