package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.model.Slot;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.OpenStore;
import ghostlight.ui.shared.Widgets;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;

/** Above the list: the two tabs, the search field, and the filters when they are asked for or in force. */
final class InboxHeader extends VBox {
    private final TextField search =
            Widgets.withId("inbox-search", Widgets.searchField(Messages.text("screen.search")));

    InboxHeader(InboxModel model, OpenStore store) {
        getStyleClass().addAll("column", "bar");
        search.textProperty().bindBidirectional(model.search);
        ToggleButton filters =
                Widgets.withId("inbox-filters", Widgets.iconToggle(Feather.FILTER, Messages.text("ui.inbox.filters")));
        filters.setMaxHeight(Double.MAX_VALUE);
        FilterPanel panel = new FilterPanel(model);
        filters.selectedProperty().subscribe(open -> Widgets.setShown(panel, open));
        getChildren()
                .addAll(tabs(model), Widgets.row(Widgets.growing(search), filters), panel, filterNote(model, store));
    }

    TextField search() {
        return search;
    }

    private static SegmentedButton tabs(InboxModel model) {
        ToggleButton waiting = Widgets.withId("tab-waiting", new ToggleButton());
        ToggleButton decided = Widgets.withId("tab-decided", new ToggleButton());
        Runnable show = () -> {
            waiting.setText(Messages.text("ui.inbox.waiting", model.listed.get().count(false)));
            decided.setText(Messages.text("ui.inbox.decided", model.listed.get().count(true)));
            (model.showDecided.get() ? decided : waiting).setSelected(true);
        };
        SegmentedButton tabs = new SegmentedButton(waiting, decided);
        tabs.setFocusTraversable(false);
        tabs.getToggleGroup().selectedToggleProperty().subscribe((old, chosen) -> {
            if (chosen != null) {
                model.showDecided.set(chosen.equals(decided));
            }
        });
        waiting.setOnAction(event -> show.run());
        decided.setOnAction(event -> show.run());
        model.listed.subscribe(listed -> show.run());
        return tabs;
    }

    private static HBox filterNote(InboxModel model, OpenStore store) {
        Label summary = Widgets.label("", "caption");
        Hyperlink clear = Widgets.link(Messages.text("screen.showAll"), model::showAll);
        clear.setMinWidth(USE_PREF_SIZE);
        HBox note = Widgets.row(summary, Widgets.spacer(), Widgets.styled(clear, "caption"));
        model.filter.subscribe(filter -> {
            Widgets.setShown(note, !filter.equals(FindingFilter.ALL));
            Stream<String> parts = Stream.of(
                            Optional.of(Messages.text("ui.since.new")).filter(word -> filter.onlyNew()),
                            Optional.ofNullable(filter.severity()).map(RuleNames::of),
                            Optional.ofNullable(filter.rule()).map(RuleNames::ofRule),
                            Optional.ofNullable(filter.scope()),
                            Optional.ofNullable(filter.file()),
                            store.audit().analysis().findSlot(filter.slotId()).map(Slot::name))
                    .flatMap(Optional::stream);
            summary.setText(Messages.text("ui.inbox.only", parts.collect(Collectors.joining(" · "))));
        });
        return note;
    }
}
