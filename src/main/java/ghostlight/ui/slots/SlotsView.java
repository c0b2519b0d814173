package ghostlight.ui.slots;

import ghostlight.i18n.Messages;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Browser;
import ghostlight.ui.lists.ListingBar;
import ghostlight.ui.lists.ListingLink;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The list of slots beside the selected one's pictures. */
final class SlotsView extends Browser {
    private final SlotsModel model;
    private final ListingBar<Slot> bar;

    SlotsView(Shell shell) {
        model = new SlotsModel(shell);
        ListView<Slot> list = ListingLink.list(model.listing, Messages.text("screen.slots"), SlotWords::summaryOf);
        list.setId("slots-list");
        bar = new ListingBar<>("slots", Messages.text("screen.slots.search"), model.listing, list);
        CheckBox together = Widgets.withId("slots-together", new CheckBox(Messages.text("screen.slots.together")));
        together.selectedProperty().bindBidirectional(model.together);
        Node empty = new EmptyState(
                Feather.GIT_COMMIT,
                Messages.text("screen.slots.none"),
                Messages.text("screen.slots.none.hint"),
                Widgets.button(
                        Messages.text("screen.slots.browse"),
                        null,
                        () -> shell.navigator().showScreen(Target.MEMORIES)));
        VBox left = new VBox(bar, list, Widgets.styled(Widgets.row(together), "foot"));
        arrange("slots", model.listing, left, new SlotDetail(model, shell), 0.29, empty);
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
