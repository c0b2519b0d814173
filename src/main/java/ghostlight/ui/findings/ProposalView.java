package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.model.Edit;
import ghostlight.ui.diff.ChangeView;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The exact edits that Approve would approve. */
final class ProposalView extends VBox {

    ProposalView(Story story, Navigator navigator) {
        setId("proposal");
        getStyleClass().addAll("column", "proposal");
        if (story.edits().size() > 1) {
            long files = story.edits().stream()
                    .map(edit -> edit.target().place().file())
                    .distinct()
                    .count();
            getChildren()
                    .add(Widgets.label(
                            Messages.text("ui.proposal.count", story.edits().size(), files), "section-title"));
        }
        for (int i = 0; i < story.changes().size(); i++) {
            Edit edit = story.edits().get(i);
            Label action = Widgets.label(
                    Messages.text(
                            switch (edit.action()) {
                                case REWRITE -> "ui.proposal.rewrite";
                                case RETIRE -> "ui.proposal.retire";
                                case ADD -> "ui.proposal.add";
                                case REINSTATE -> "ui.proposal.reinstate";
                            }),
                    "section-title");
            Label shared = Widgets.label(
                    i == 0 ? Messages.text("ui.proposal.shared", story.othersWithThisFix()) : "", "caption");
            getChildren()
                    .add(new ChangeView(
                            story.changes().get(i),
                            action,
                            shared,
                            Widgets.spacer(),
                            edit.action() == Edit.Action.ADD
                                    ? Widgets.label(edit.target().place().file(), "caption")
                                    : MemoryCard.placeLink(edit.target(), navigator)));
        }
        if (story.edits().size() > story.changes().size()) {
            getChildren()
                    .add(Widgets.label(
                            Messages.text(
                                    "ui.proposal.more",
                                    story.edits().size() - story.changes().size()),
                            "caption"));
        }
    }
}
