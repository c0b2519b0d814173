package ghostlight.ui.overview;

import ghostlight.i18n.Messages;
import ghostlight.report.Health;
import ghostlight.ui.lists.Links;
import ghostlight.ui.lists.Summary;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Tag;
import ghostlight.ui.shared.Widgets;
import ghostlight.ui.slots.SlotWords;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;

/** The slots most likely to mislead the agent. */
final class RiskList extends VBox {
    private static final int LISTED = 5;

    RiskList(List<Health.Risk> risks, Navigator navigator) {
        getStyleClass().add("column");
        if (risks.isEmpty()) {
            getChildren().add(Widgets.paragraph(Messages.text("screen.riskiest.none"), "muted"));
        }
        for (Health.Risk risk : risks.subList(0, Math.min(LISTED, risks.size()))) {
            String slotId = risk.slot().id();
            Summary summary = SlotWords.summaryOf(risk.slot());
            Hyperlink name = Widgets.styled(Links.to(summary.title(), () -> navigator.showSlot(slotId)), "risk-name");
            Hyperlink findings = Widgets.link(
                    Messages.text("screen.findings", risk.findings().size()),
                    () -> navigator.showFindings(FindingFilter.ALL.withSlot(slotId)));
            findings.setMinWidth(USE_PREF_SIZE);
            findings.setAccessibleText(summary.title() + ": " + findings.getText());
            VBox words = Widgets.growing(new VBox(name, Widgets.label(summary.detail(), "caption")));
            words.setMinWidth(0);
            getChildren()
                    .add(Widgets.row(
                            words, Tag.of(risk.severity()).badge(), Widgets.styled(findings, "risk-findings")));
        }
    }
}
