package ghostlight.ui.memories;

import ghostlight.i18n.Messages;
import ghostlight.ui.lists.Browser;
import ghostlight.ui.lists.ListingBar;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The table of memories beside the selected one's detail. */
final class MemoriesView extends Browser {
    private final MemoriesModel model;
    private final ListingBar<MemoryRow> bar;

    MemoriesView(Shell shell, Editor editor) {
        model = new MemoriesModel(shell, editor);
        MemoryTable table = Widgets.growing(new MemoryTable(model.listing));
        Button add = Widgets.button(
                Messages.text("screen.care.add"),
                Feather.PLUS,
                () -> new MemoryCare(shell)
                        .add(Optional.ofNullable(model.listing.selected.get())
                                .map(MemoryRow::memory)
                                .orElse(null)));
        bar = new ListingBar<>(
                "memories",
                Messages.text("screen.memories.search"),
                model.listing,
                table,
                table.sortMenu(),
                Widgets.withId("memories-add", add));
        SourceView source = Widgets.growing(new SourceView(model.source));
        ScrollPane facts = Widgets.styled(Widgets.scrolling(new Region()), "memory-facts");

        VBox detail = new VBox(facts, new MemoryActions(model, shell), source);
        detail.visibleProperty().bind(model.listing.selected.isNotNull());
        model.listing.selected.subscribe(row -> {
            if (row != null) {
                MemoryFacts about = new MemoryFacts(row, shell);
                // A scroll pane does not ask how high wrapped text is at its own width.
                about.heightProperty()
                        .subscribe((old, height) ->
                                Platform.runLater(() -> facts.setPrefHeight(height.doubleValue() + 1)));
                facts.setContent(about);
            }
        });
        Node empty = new EmptyState(
                Feather.FILE_TEXT, Messages.text("screen.memories.none"), Messages.text("screen.memories.none.hint"));
        arrange("memories", model.listing, new VBox(bar, table), detail, 0.6, empty);
    }

    @Override
    protected void reveal(Target target) {
        model.reveal(target);
    }

    @Override
    protected void focusSearch() {
        bar.focusSearch();
    }
}
