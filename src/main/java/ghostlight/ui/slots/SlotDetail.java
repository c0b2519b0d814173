package ghostlight.ui.slots;

import ghostlight.drawing.Part;
import ghostlight.ui.chain.ChainView;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.timeline.TimelineView;
import java.util.Optional;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A slot's timeline above its chain. What is selected in one is selected, and brought into view, in the other. */
final class SlotDetail extends VBox {
    /** Nobody reads a longer one, and laying it out would hold up the window. The timeline then takes its room. */
    private static final int LONGEST_CHAIN = 1000;

    private final SlotsModel model;
    private final TimelineView timeline;
    private final ChainView chain;

    SlotDetail(SlotsModel model, Shell shell) {
        this.model = model;
        timeline = new TimelineView(shell);
        chain = Widgets.growing(new ChainView(shell));
        timeline.selectedProperty().bindBidirectional(model.part);
        chain.selectedProperty().bindBidirectional(model.part);
        model.part.addListener((property, before, part) -> revealInOther(part));
        model.together.subscribe(on -> makeRoom());
        model.timeline.subscribe(laidOut -> Optional.ofNullable(laidOut).ifPresent(timeline::show));
        Optional.ofNullable(model.shown.get()).ifPresent(this::show);
        model.shown.addListener((property, before, shown) -> {
            // A new audit that leaves the slot as it was leaves the person's place in its chain too.
            if (shown != null && (before == null || !before.slot().equals(shown.slot()))) {
                show(shown);
            }
        });
        ScrollPane pictures = Widgets.scrolling(Widgets.styled(new VBox(timeline, chain), "pictures"));
        pictures.setFitToHeight(true);
        pictures.setMinHeight(0);
        Corrector corrector = new Corrector(shell);
        getChildren()
                .addAll(
                        new SlotHeader(model, corrector, shell),
                        Widgets.growing(pictures),
                        new PartBar(model.part, corrector, shell));
        visibleProperty().bind(model.shown.isNotNull());
    }

    private void show(SlotsModel.Shown shown) {
        makeRoom();
        if (!hasLongChain()) {
            chain.show(shown.chain(), shown.audit().analysis());
        }
        if (model.together.get() && model.part.get() == null) {
            timeline.reveal(shown.chain().values().get(0));
        }
    }

    private void makeRoom() {
        boolean alone = model.together.get() || hasLongChain();
        timeline.setSizedToContent(!alone);
        VBox.setVgrow(timeline, alone ? Priority.ALWAYS : Priority.NEVER);
        Widgets.setShown(chain, !alone);
    }

    private boolean hasLongChain() {
        SlotsModel.Shown shown = model.shown.get();
        return shown != null && shown.slot().periods().size() > LONGEST_CHAIN;
    }

    private void revealInOther(@Nullable Part part) {
        if (part != null) {
            (chain.isFocusWithin() ? timeline : chain).reveal(part);
        }
    }
}
