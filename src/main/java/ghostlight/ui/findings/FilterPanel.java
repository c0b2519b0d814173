package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Severity;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** Filters by severity, rule, scope and file, and groups by any of them. It offers only what the findings have. */
final class FilterPanel extends GridPane {
    private static final String ANY = "";

    private final InboxModel model;
    private boolean following;

    FilterPanel(InboxModel model) {
        this.model = model;
        getStyleClass().add("form");
        facet(
                GroupBy.SEVERITY,
                filter -> filter.severity() == null ? null : filter.severity().name(),
                (filter, key) -> filter.withSeverity(key == null ? null : Severity.valueOf(key)));
        facet(GroupBy.RULE, FindingFilter::rule, FindingFilter::withRule);
        facet(GroupBy.SCOPE, FindingFilter::scope, FindingFilter::withScope);
        facet(GroupBy.FILE, FindingFilter::file, FindingFilter::withFile);
        ComboBox<GroupBy> grouping = Forms.choice(List.of(GroupBy.values()), GroupBy::title);
        grouping.valueProperty().bindBidirectional(model.groupBy);
        Forms.addRow(this, Messages.text("ui.group.by"), Widgets.withId("group-by", grouping));
    }

    private void facet(
            GroupBy facet,
            Function<FindingFilter, @Nullable String> read,
            BiFunction<FindingFilter, @Nullable String, FindingFilter> write) {
        ComboBox<String> box =
                Forms.choice(List.of(), key -> key.equals(ANY) ? Messages.text("ui.facet.any") : facet.nameOf(key));
        Runnable follow = () -> {
            following = true;
            box.setValue(Objects.requireNonNullElse(read.apply(model.filter.get()), ANY));
            following = false;
        };
        model.facets.subscribe(facets -> {
            following = true;
            box.getItems().setAll(ANY);
            box.getItems().addAll(facets.getOrDefault(facet, List.of()));
            follow.run();
        });
        model.filter.subscribe(follow);
        box.valueProperty().subscribe((old, key) -> {
            if (!following) {
                model.filter.set(write.apply(model.filter.get(), ANY.equals(key) ? null : key));
            }
        });
        box.setId("filter-" + facet.name().toLowerCase(Locale.ROOT));
        Forms.addRow(this, facet.title(), box);
    }
}
