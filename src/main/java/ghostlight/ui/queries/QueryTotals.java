package ghostlight.ui.queries;

import ghostlight.i18n.Messages;
import ghostlight.ui.lists.Links;
import ghostlight.ui.shared.Widgets;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** How the queries about slots were answered, and where the wrong answers went wrong. Each total narrows the list. */
final class QueryTotals extends VBox {
    private final QueriesModel model;

    QueryTotals(QueriesModel model) {
        this.model = model;
        setId("query-totals");
        getStyleClass().addAll("foot", "column", "totals");
        setMinHeight(USE_PREF_SIZE);
        model.totals.subscribe(totals -> {
            getChildren().clear();
            add("screen.queries.answers", EnumSet.range(QueryFilter.STALE_ANSWERS, QueryFilter.UNANSWERED), totals);
            add("screen.queries.causes", EnumSet.range(QueryFilter.BANK, QueryFilter.LAYER_UNKNOWN), totals);
            Widgets.setShown(this, !getChildren().isEmpty());
        });
    }

    private void add(String headingKey, Set<QueryFilter> filters, Map<QueryFilter, Long> totals) {
        List<Hyperlink> links = filters.stream()
                .filter(filter -> totals.getOrDefault(filter, 0L) > 0)
                .map(filter -> Links.to(
                        Messages.text("screen.total", filter.label(), totals.getOrDefault(filter, 0L)),
                        () -> model.listing.showOnly(filter)))
                .toList();
        if (!links.isEmpty()) {
            FlowPane line = new FlowPane(Widgets.label(Messages.text(headingKey), "section-title"));
            line.getChildren().addAll(links);
            getChildren().add(Widgets.styled(line, "facts"));
        }
    }
}
