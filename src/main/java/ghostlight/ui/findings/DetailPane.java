package ghostlight.ui.findings;

import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The right-hand side. The story scrolls, while the diff stays beside the buttons: nobody approves an edit unseen. */
final class DetailPane extends BorderPane {
    private static final double DIFF_SHARE = 0.4;

    private final Queue queue;
    private final InboxModel model;
    private final Review review;
    private final Shell shell;
    private final Latest latest;
    private @Nullable Story story;

    DetailPane(Queue queue, InboxModel model, Review review, Shell shell) {
        this.queue = queue;
        this.model = model;
        this.review = review;
        this.shell = shell;
        latest = shell.latest();
        setMinSize(0, 0);
        Stream.<ObservableValue<?>>of(
                        model.selected,
                        model.rows,
                        model.loaded,
                        model.filter,
                        model.search,
                        model.showDecided,
                        shell.store().decisionsProperty())
                .forEach(input -> input.addListener((property, old, now) -> update()));
        review.rewording.subscribe((old, now) -> showFoot());
        update();
    }

    private void update() {
        List<Finding> findings = model.selectedFindings();
        Audit audit = shell.store().audit();
        Decision decision = findings.isEmpty()
                ? null
                : shell.store().decisions().get(findings.get(0).id());
        if (findings.size() == 1) {
            latest.run(progress -> Story.of(findings.get(0), decision, audit), this::show);
            return;
        }
        latest.cancel();
        story = null;
        setBottom(findings.isEmpty() ? null : new DecisionBar(queue, review, findings, decision));
        setCenter(findings.isEmpty() ? InboxEmpty.of(queue, model, shell) : InboxEmpty.ofMany(findings));
    }

    private void show(Story next) {
        if (!next.equals(story)) {
            story = next;
            setCenter(Widgets.scrolling(new StoryView(next, shell, side -> review.keep(next, side))));
            showFoot();
        }
    }

    private void showFoot() {
        if (story == null) {
            return;
        }
        Rewording rewording = review.rewording.get();
        if (rewording != null) {
            EditForm form = new EditForm(rewording, review::approveEdited, review::stopEditing);
            setBottom(foot(form, form.buttons()));
            // Later, or the E that asked for the form would be typed into it.
            Platform.runLater(form::focus);
            return;
        }
        DecisionBar bar = new DecisionBar(queue, review, List.of(story.finding()), story.decision());
        boolean quotedAbove = queue == Queue.QUESTIONS
                && story.decision() == null
                && story.edits().stream().allMatch(Edit::retires)
                && story.edits().size() == 1;
        setBottom(
                story.edits().isEmpty() || quotedAbove
                        ? Widgets.styled(new VBox(bar), "detail-foot")
                        : foot(new ProposalView(story, shell.navigator()), bar));
    }

    private VBox foot(Region content, Node buttons) {
        ScrollPane scroll = Widgets.scrolling(content);
        scroll.setMinHeight(0);
        // A scroll pane does not ask how high wrapped text is at its own width.
        Runnable fit =
                () -> scroll.setPrefHeight(Math.min(getHeight() * DIFF_SHARE, Math.ceil(content.getHeight()) + 1));
        content.heightProperty().subscribe(fit);
        VBox foot = Widgets.styled(new VBox(scroll, buttons), "detail-foot");
        foot.layoutYProperty().subscribe(fit);
        return foot;
    }
}
