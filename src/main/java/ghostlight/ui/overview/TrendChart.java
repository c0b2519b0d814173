package ghostlight.ui.overview;

import ghostlight.i18n.Messages;
import ghostlight.model.AuditSummary;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Navigator;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The findings of the latest audits as columns, each with its number. The solid foot of a column is its high findings. */
final class TrendChart extends VBox {
    private static final int MOST_AUDITS = 12;
    private static final double TALLEST_IN_EMS = 8;

    private final Navigator navigator;

    TrendChart(Navigator navigator) {
        this.navigator = navigator;
        setId("overview-trend");
        getStyleClass().addAll("column", "trend");
    }

    void show(List<AuditSummary> all) {
        List<AuditSummary> audits = all.subList(Math.max(0, all.size() - MOST_AUDITS), all.size());
        getChildren().setAll(Widgets.paragraph(sentenceAbout(audits)));
        if (audits.isEmpty()) {
            return;
        }
        int most = Math.max(
                1, audits.stream().mapToInt(AuditSummary::findings).max().orElse(0));
        HBox columns = Widgets.growing(Widgets.styled(new HBox(), "trend-columns"));
        for (int i = 0; i < audits.size(); i++) {
            columns.getChildren().add(columnOf(audits.get(i), most, i == audits.size() - 1));
        }
        String first = Names.day(audits.get(0).time());
        String last = Names.day(audits.get(audits.size() - 1).time());
        HBox foot = Widgets.row(
                Widgets.label(
                        first.equals(last) ? first : Messages.text("picture.value.between", first, last), "caption"),
                Widgets.spacer(),
                key("screen.tile.high", "trend-high"),
                key("screen.trend.others", "trend-others"));
        getChildren().addAll(columns, foot);
    }

    static String sentenceAbout(List<AuditSummary> audits) {
        if (audits.size() < 2) {
            return Messages.text("screen.trend.first");
        }
        int change = audits.get(audits.size() - 1).findings()
                - audits.get(audits.size() - 2).findings();
        if (change == 0) {
            return Messages.text("screen.trend.same");
        }
        return Messages.text(change < 0 ? "screen.trend.fewer" : "screen.trend.more", Math.abs(change));
    }

    /** Of earlier audits only the counts are kept, so only the latest leads anywhere. */
    private Node columnOf(AuditSummary audit, int most, boolean latest) {
        String words = Messages.text(
                "screen.trend.audit", Names.day(audit.time()), audit.findings(), audit.high(), audit.memories());
        String count = Messages.text("screen.number", audit.findings());
        Node number = Widgets.styled(
                latest ? Widgets.link(count, () -> navigator.showFindings(FindingFilter.ALL)) : Widgets.label(count),
                "caption");
        number.setAccessibleText(words);
        VBox column = new VBox(
                number,
                part("trend-others", audit.findings() - audit.high(), most),
                part("trend-high", audit.high(), most));
        Tooltip.install(column, new Tooltip(words));
        return Widgets.growing(Widgets.styled(column, "trend-column"));
    }

    private static Node part(String style, int count, int most) {
        Region part = Widgets.styled(new Region(), style);
        part.setStyle(String.format(Locale.ROOT, "-fx-pref-height: %.3fem", TALLEST_IN_EMS * count / most));
        Widgets.setShown(part, count > 0);
        return part;
    }

    private static Node key(String nameKey, String style) {
        Label key = Widgets.label(Messages.text(nameKey), "caption");
        key.setGraphic(Widgets.styled(new Region(), style, "trend-key"));
        return key;
    }
}
