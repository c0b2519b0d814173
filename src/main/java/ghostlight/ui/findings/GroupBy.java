package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Severity;
import ghostlight.ui.findings.Row.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the inbox is divided. Groups come in the order of their worst finding. */
enum GroupBy {
    NOTHING("ui.group.nothing"),
    RULE("ui.facet.rule"),
    SEVERITY("ui.facet.severity"),
    SCOPE("ui.facet.scope"),
    FILE("ui.facet.file");

    private final String nameKey;

    GroupBy(String nameKey) {
        this.nameKey = nameKey;
    }

    String title() {
        return Messages.text(nameKey);
    }

    List<Row> arrange(List<Item> items) {
        if (this == NOTHING) {
            return List.copyOf(items);
        }
        Map<String, List<Item>> groups =
                items.stream().collect(Collectors.groupingBy(this::keyOf, LinkedHashMap::new, Collectors.toList()));
        List<Row> rows = new ArrayList<>();
        groups.forEach((key, members) -> {
            rows.add(new Row.Heading(nameOf(key), members));
            rows.addAll(members);
        });
        return rows;
    }

    /** Severities stay in the order of the findings, worst first. */
    List<String> keysOf(List<Item> items) {
        Stream<String> keys =
                items.stream().map(this::keyOf).filter(key -> !key.isEmpty()).distinct();
        return (this == SEVERITY ? keys : keys.sorted()).toList();
    }

    private String keyOf(Item item) {
        return switch (this) {
            case NOTHING -> "";
            case RULE -> item.finding().rule();
            case SEVERITY -> item.finding().severity().name();
            case SCOPE -> item.finding().scope();
            case FILE -> item.file();
        };
    }

    String nameOf(String key) {
        return switch (this) {
            case RULE -> RuleNames.ofRule(key);
            case SEVERITY -> RuleNames.of(Severity.valueOf(key));
            case FILE -> key.isEmpty() ? Messages.text("ui.group.noFile") : key;
            case NOTHING, SCOPE -> key;
        };
    }
}
