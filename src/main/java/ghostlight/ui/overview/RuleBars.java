package ghostlight.ui.overview;

import ghostlight.i18n.Messages;
import ghostlight.i18n.RuleNames;
import ghostlight.report.Health;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Widgets;
import java.util.Map;
import javafx.geometry.HPos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** How many findings each rule has, as bars of comparable length. */
final class RuleBars extends GridPane {
    RuleBars(Health health, Navigator navigator) {
        getStyleClass().add("rule-bars");
        if (health.byRule().isEmpty()) {
            add(Widgets.paragraph(Messages.text("screen.byRule.none"), "muted"), 0, 0);
        }
        for (Map.Entry<String, Long> rule : health.byRule()) {
            Hyperlink name = Widgets.link(
                    RuleNames.ofRule(rule.getKey()),
                    () -> navigator.showFindings(FindingFilter.ALL.withRule(rule.getKey())));
            Label count = Widgets.label(Messages.text("screen.number", rule.getValue()), "strong");
            name.setAccessibleText(name.getText() + ": " + count.getText());
            count.setOnMouseClicked(event -> name.fire());
            ProgressBar bar = new ProgressBar(
                    (double) rule.getValue() / health.byRule().get(0).getValue());
            bar.setMaxWidth(Double.MAX_VALUE);
            bar.setAccessibleRole(AccessibleRole.NODE);
            setHgrow(bar, Priority.ALWAYS);
            setHalignment(count, HPos.RIGHT);
            addRow(getRowCount(), name, count, bar);
        }
    }
}
