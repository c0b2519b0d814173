package ghostlight.ui.queries;

import atlantafx.base.theme.Styles;
import ghostlight.i18n.Messages;
import ghostlight.ui.lists.Browser;
import ghostlight.ui.lists.ListingBar;
import ghostlight.ui.lists.ListingLink;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The list of queries beside the selected one's conversation. */
final class QueriesView extends Browser {
    private final QueriesModel model;
    private final ListingBar<Exchange> bar;

    QueriesView(Shell shell) {
        model = new QueriesModel(shell);
        ListView<Exchange> list =
                ListingLink.list(model.listing, Messages.text("screen.queries"), QueryWords::summaryOf);
        list.setId("queries-list");
        bar = new ListingBar<>("queries", Messages.text("screen.queries.search"), model.listing, list);
        VBox detail = new VBox();
        model.listing.selected.subscribe(exchange -> {
            detail.getChildren().clear();
            if (exchange != null) {
                detail.getChildren()
                        .addAll(
                                new QueryHeader(exchange, shell),
                                Widgets.growing(new ConversationView(exchange, shell)));
            }
        });
        arrange("queries", model.listing, new VBox(bar, list, new QueryTotals(model)), detail, 0.34, emptyState(shell));
    }

    @Override
    protected void reveal(Target target) {
        model.reveal(target);
    }

    @Override
    protected void focusSearch() {
        bar.focusSearch();
    }

    private Node emptyState(Shell shell) {
        String folder = Messages.text("screen.queries.addFolder");
        String files = Messages.text("ui.transcripts.addFiles");
        Runnable addFolder = () -> shell.dialogs().chooseFolder(folder, path -> model.addTranscripts(List.of(path)));
        return new EmptyState(
                Feather.MESSAGE_SQUARE,
                Messages.text("screen.queries.none"),
                Messages.text("screen.queries.none.hint"),
                Widgets.withId(
                        "queries-add-folder", Widgets.button(folder, Feather.FOLDER_PLUS, addFolder, Styles.ACCENT)),
                Widgets.button(files, null, () -> shell.dialogs().chooseFiles(files, model::addTranscripts)));
    }
}
