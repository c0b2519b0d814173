package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.ui.diff.ChangeView;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Widgets;
import javafx.scene.layout.VBox;

/** The exact edits that Approve would approve. */
final class ProposalView extends VBox {
    ProposalView(Story story, Navigator navigator) {
        setId("proposal");
        getStyleClass().addAll("column", "proposal");
        String shared = Messages.text("ui.proposal.shared", story.othersWithThisFix());
        boolean several = story.steps().size() > 1;
        if (several) {
            long files = story.edits().stream()
                    .map(edit -> edit.target().place().file())
                    .distinct()
                    .count();
            getChildren()
                    .add(Widgets.row(
                            Widgets.label(
                                    Messages.text(
                                            "ui.proposal.count", story.edits().size(), files),
                                    "section-title"),
                            Widgets.label(shared, "caption")));
        }
        story.steps().forEach(step -> getChildren().add(viewOf(step, several ? "" : shared, navigator)));
        int undrawn = story.edits().size()
                - story.steps().stream().mapToInt(Step::copies).sum();
        if (undrawn > 0) {
            getChildren().add(Widgets.label(Messages.text("ui.proposal.more", undrawn), "caption"));
        }
    }

    private static ChangeView viewOf(Step step, String note, Navigator navigator) {
        Memory target = step.edit().target();
        return new ChangeView(
                step.change(),
                Widgets.label(step.title(), "section-title"),
                Widgets.filling(Widgets.label(note, "caption")),
                step.edit().action() == Edit.Action.ADD
                        ? Widgets.label(target.place().file(), "caption")
                        : MemoryCard.placeLink(target, navigator));
    }
}
