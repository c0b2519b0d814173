package ghostlight.ui.since;

import ghostlight.i18n.Messages;
import ghostlight.model.SinceLastTime;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Widgets;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Above the inbox, while there is anything new since the last review. */
public final class SinceBar extends VBox {
    public SinceBar(Shell shell) {
        setId("since");
        getStyleClass().add("bar");
        Label day = Widgets.label("", "section-title");
        Hyperlink findings = Widgets.link("", () -> shell.navigator().showFindings(FindingFilter.ALL.withOnlyNew()));
        Hyperlink memories = Widgets.link("", () -> SinceView.show(shell));
        FlowPane links =
                new FlowPane(Widgets.withId("since-findings", findings), Widgets.withId("since-memories", memories));
        getChildren().addAll(day, Widgets.styled(links, "caption", "links"));
        Widgets.setShown(this, false);
        Latest counting = shell.latest();
        shell.store()
                .auditProperty()
                .subscribe(audit -> counting.run(progress -> SinceView.newFindingsIn(audit), fresh -> {
                    SinceLastTime since = audit.sinceLastTime();

                    int moved = since.added().size()
                            + since.changed().size()
                            + since.vanished().size();
                    Widgets.setShown(this, fresh + moved > 0);
                    day.setText(SinceView.titleOf(since));
                    findings.setText(Messages.text("ui.since.findings", fresh));
                    Widgets.setShown(findings, fresh > 0);
                    memories.setText(Messages.text("ui.since.memories", moved));
                    Widgets.setShown(memories, moved > 0);
                }));
    }
}
