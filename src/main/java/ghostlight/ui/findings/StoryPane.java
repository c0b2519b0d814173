package ghostlight.ui.findings;

import ghostlight.drawing.timeline.Timeline;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The story scrolls, while the diff stays beside the buttons, so that nobody approves an edit unseen. Where there is no
 * room for both, the diff scrolls too, and comes first.
 */
final class StoryPane extends BorderPane {
    private static final double DIFF_SHARE = 0.4;
    private static final int LINES_FOR_BOTH = 26;

    private final Queue queue;
    private final Review review;
    private final Shell shell;
    private final StoryView view;
    private final VBox page = new VBox();
    private final ScrollPane pageScroll = Widgets.scrolling(page);
    private final StackPane proposal = new StackPane();
    private final ScrollPane pinned = Widgets.scrolling(proposal);
    private final StackPane buttons = new StackPane();
    private final Label ruler = new Label();
    private @Nullable Story story;
    private DecisionBar.@Nullable Offer offered;

    StoryPane(Queue queue, Review review, Shell shell) {
        this.queue = queue;
        this.review = review;
        this.shell = shell;
        view = new StoryView(review, shell);
        page.getChildren().add(view);
        setMinSize(0, 0);
        ruler.setManaged(false);
        getChildren().add(ruler);
        pinned.setMinHeight(0);
        setCenter(pageScroll);
        setBottom(Widgets.styled(new VBox(pinned, buttons), "detail-foot"));
        review.rewording.subscribe((old, now) -> showProposal());
        // After this round of layout, which must not change the tree that it walks.
        Stream.<ObservableValue<?>>of(heightProperty(), proposal.heightProperty(), ruler.fontProperty())
                .forEach(input -> input.addListener((property, old, now) -> Platform.runLater(this::arrange)));
    }

    /** A new audit of the same finding keeps the reader's place, and their half-typed edit. */
    void show(Story next, @Nullable Timeline timeline) {
        Story before = story;
        if (next.equals(before)) {
            return;
        }
        story = next;
        boolean same =
                before != null && before.finding().id().equals(next.finding().id());
        double place = same ? pageScroll.getVvalue() : 0;
        view.show(next, timeline);
        pageScroll.setVvalue(place);
        if (!same || review.rewording.get() == null) {
            showProposal();
        }
    }

    private void showProposal() {
        if (story == null) {
            return;
        }
        Rewording rewording = review.rewording.get();
        if (rewording == null) {
            proposal.getChildren()
                    .setAll(story.needsDiff() ? List.of(new ProposalView(story, shell.navigator())) : List.of());
            DecisionBar.Offer offer = DecisionBar.Offer.of(List.of(story.finding()), story.decision(), review);
            // Most findings have the same buttons, and styling new ones is slow.
            if (!offer.equals(offered)) {
                buttons.getChildren().setAll(new DecisionBar(queue, review, offer));
            }
            offered = offer;
        } else {
            offered = null;
            EditForm form = new EditForm(rewording, review::approveEdited, review::stopEditing);
            proposal.getChildren().setAll(form);
            buttons.getChildren().setAll(form.buttons());
            // Later, or the E that asked for the form would be typed into it.
            Platform.runLater(form::focus);
        }
    }

    private void arrange() {
        boolean pin = getHeight() >= LINES_FOR_BOTH * ruler.getFont().getSize();
        if (pin && pinned.getContent() == null) {
            page.getChildren().remove(proposal);
            pinned.setContent(proposal);
        } else if (!pin && pinned.getContent() != null) {
            pinned.setContent(null);
            page.getChildren().add(0, proposal);
        }
        // A scroll pane does not ask how high wrapped text is at its own width.
        pinned.setPrefHeight(pin ? Math.min(getHeight() * DIFF_SHARE, Math.ceil(proposal.getHeight()) + 1) : 0);
    }
}
