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
    private static final int MOST_EDITS = 20;

    ProposalView(Story story, Navigator navigator) {
        setId("proposal");
        getStyleClass().addAll("column", "proposal");
        for (int i = 0; i < Math.min(story.edits().size(), MOST_EDITS); i++) {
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
        if (story.edits().size() > MOST_EDITS) {
            getChildren()
                    .add(Widgets.label(
                            Messages.text("ui.proposal.more", story.edits().size() - MOST_EDITS), "caption"));
        }
    }
}
